package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.config.PipelineConfig;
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
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads a pipeline, and the files that the flags give it. */
record PipelineFiles(Flags flags) {
    /** The files of all that {@link #read} reads. */
    List<Path> paths(String name) {
        Stream<Path> own = new File(name).exists() ? Stream.of(Path.of(name)) : Stream.empty();
        return Stream.concat(own, others().files().stream()).toList();
    }

    /** @param name a file, or the pipeline's own text as a processor takes it */
    Definitions read(String name) {
        Definition main = Definition.isInline(name) && !new File(name).exists()
                ? Definition.parse("--pipeline", name)
                : Definition.parse(name, text(name));
        return others().read().withMain(main);
    }

    private Sources others() {
        return new Sources(
                "[]",
                flags.text(PipelineConfig.SHARED_PIPELINES),
                flags.text(PipelineConfig.STORED_SCRIPTS),
                flags.text(PipelineConfig.GEOIP_DATABASES));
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
