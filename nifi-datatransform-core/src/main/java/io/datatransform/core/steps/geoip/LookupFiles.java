package io.datatransform.core.steps.geoip;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that users bring for look-ups. A pipeline can name only those in the one folder. */
public final class LookupFiles {
    private LookupFiles() {}

    public static Path find(String name, BuildContext context) {
        Path folder = context.geoIpDatabases();
        if (folder == null) {
            throw new ConfigException("It needs the file " + Excerpts.quoted(name) + ", and nothing is downloaded. Set "
                    + Setting.GEOIP_DATABASES + " to the folder that holds it.");
        }
        List<String> names;
        try (Stream<Path> files = Files.list(folder)) {
            names = files.filter(Files::isRegularFile)
                    .map(file -> file.getFileName().toString())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new ConfigException(
                    "The folder " + folder + " cannot be read. Check " + Setting.GEOIP_DATABASES + ".");
        }
        if (!names.contains(name)) {
            throw new ConfigException("There is no file " + Excerpts.quoted(name) + " in " + folder + ". "
                    + Suggestions.nearest(name, names).orElse("Put it there; nothing is downloaded."));
        }
        return folder.resolve(name);
    }
}
