package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the source of a stored script: plain text, or what Elasticsearch's {@code _scripts} takes and gives. */
final class StoredScript {
    private StoredScript() {}

    /** Messages quote a script, and a property could name any file of the host. So the file must say that it is one. */
    static String read(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".painless")
                ? TextFiles.text(file).replaceFirst("^\uFEFF", "")
                : sourceOf(TextFiles.definition(file));
    }

    static String sourceOf(Definition definition) {
        Value root = definition.root();
        if (root instanceof JsonString source && !definition.isFromFile()) {
            return source.text();
        }
        Value script = root instanceof JsonObject outer ? outer.get(JsonString.of("script")) : null;
        if ((script == null && !definition.isFromFile() ? root : script) instanceof JsonObject map
                && map.get(JsonString.of("source")) instanceof JsonString source) {
            if (map.get(JsonString.of("lang")) instanceof JsonString lang
                    && !lang.text().equals("painless")) {
                throw new ConfigException("A stored script must be in Painless.").at(definition.placeOf(lang));
            }
            return source.text();
        }
        throw new ConfigException("This is no stored script. Write {\"script\": {\"source\": \"…\"}}, or put the script"
                        + " alone in a file whose name ends in .painless.")
                .at(definition.placeOf(root));
    }
}
