package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags for what a pipeline can use, and the reading of the pipeline itself. */
final class PipelineFlags {
    @Option(
            names = "--shared-pipelines",
            paramLabel = "PATH",
            order = 20,
            description =
                    "A file or a folder of pipelines that the pipeline step can call, each named after its file. May be repeated.")
    private List<String> sharedPipelines = new ArrayList<>();

    @Option(
            names = "--stored-scripts",
            paramLabel = "PATH",
            order = 21,
            description =
                    "A file or a folder of scripts that a script's id can name, each named after its file. May be repeated.")
    private List<String> storedScripts = new ArrayList<>();

    @Option(
            names = "--geoip-databases",
            paramLabel = "FOLDER",
            order = 22,
            description = "The folder with the .mmdb files for the steps geoip and ip_location.")
    private String geoIpDatabases = "";

    /** @param name a file, or the pipeline's own text as a processor takes it */
    Definitions read(String name) {
        Definition main = Definition.isInline(name) && !new File(name).exists()
                ? Definition.parse("--pipeline", name)
                : Definition.parse(name, text(name));
        return new Sources("[]", String.join("\n", sharedPipelines), String.join("\n", storedScripts), geoIpDatabases)
                .read()
                .withMain(main);
    }

    /** The file is the user's own, so unlike a processor this lets messages quote it, and reads pipes too. */
    private static String text(String name) {
        try (InputStream in = Files.newInputStream(InputFiles.readable(name))) {
            byte[] bytes = in.readNBytes(Definition.MAX_CHARACTERS + 1);
            if (bytes.length > Definition.MAX_CHARACTERS) {
                throw Definition.tooLong(name);
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw new ConfigException("It is not UTF-8 text. Save it as UTF-8.").at(name);
        } catch (IOException e) {
            throw new ConfigException(Errors.reason(e) + ".").at(name);
        }
    }
}
