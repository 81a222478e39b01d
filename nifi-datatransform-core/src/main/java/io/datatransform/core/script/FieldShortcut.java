package io.datatransform.core.script;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.stream.Stream;

/** Elasticsearch's {@code $('a.b', default)}, which never fails on a missing parent. */
final class FieldShortcut {
    private final String path;
    private final List<JsonString> names;

    private FieldShortcut(String path) {
        this.path = path;
        this.names = Stream.of(path.split("\\.", -1)).map(JsonString::of).toList();
    }

    static Term of(String source, String path, Term otherwise) {
        if (path.startsWith("_ingest.")) {
            throw new ConfigException(
                    "$ reads only the record. Write ctx." + Excerpts.shortened(path, 60) + " instead.");
        }
        FieldShortcut shortcut = new FieldShortcut(path);
        return Term.of(
                source, List.of(otherwise), document -> shortcut.read(document.record(), otherwise.evaluate(document)));
    }

    private Value read(Value record, Value otherwise) {
        if (!(record instanceof JsonObject object)) {
            return otherwise;
        }
        int level = 0;
        int offset = 0;
        while (level < names.size() - 1 && object.get(names.get(level)) instanceof JsonObject inner) {
            object = inner;
            offset += names.get(level++).text().length() + 1;
        }
        // Where the objects end, the rest of the path is one key with dots in it.
        Value found = object.get(level == names.size() - 1 ? names.get(level) : JsonString.of(path.substring(offset)));
        return found == null ? otherwise : found;
    }
}
