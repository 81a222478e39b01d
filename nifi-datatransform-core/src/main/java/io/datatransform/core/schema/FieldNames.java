package io.datatransform.core.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.KeyListCache;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * Finds the field for each key of an object. Of two keys that would have one name, one gets a checksum of its spelling
 * after the name. A counter would depend on the order of the keys. With a checksum, the table's columns alone tell where
 * that key belongs in every later file, even if it comes without the other.
 */
final class FieldNames {
    /** A struct that grows is a new one, so most of those remembered are of no more use by then. */
    private static final int REMEMBERED_STRUCTS = 500;

    private final DriftRules rules;
    private final ColumnNames spelling = new ColumnNames(ColumnNames::field);
    private final Map<Struct, KeyListCache<JsonString[]>> known = new IdentityHashMap<>();

    FieldNames(DriftRules rules) {
        this.rules = rules;
    }

    /** @return a different name for each key, in their order */
    JsonString[] of(JsonObject object, Struct struct, Location at) {
        if (known.size() > REMEMBERED_STRUCTS) {
            known.clear();
        }
        KeyListCache<JsonString[]> cache = known.computeIfAbsent(struct, absent -> new KeyListCache<>());
        JsonString[] same = cache.find(object);
        if (same != null) {
            return same;
        }
        object.requireUniqueKeys(at);
        JsonString[] names = rules.renames()
                ? renamed(object, struct, at)
                : IntStream.range(0, object.size())
                        .mapToObj(i -> object.key(i).detached())
                        .toArray(JsonString[]::new);
        cache.offer(object, () -> names);
        return names;
    }

    private JsonString[] renamed(JsonObject object, Struct struct, Location at) {
        JsonString[] names = new JsonString[object.size()];
        Map<JsonString, JsonString> keysByName = new HashMap<>();
        // A key that needs no new name comes first, wherever it stands.
        for (int i = 0; i < names.length; i++) {
            JsonString key = object.key(i);
            if (struct.get(key) != null || key.equals(plainName(key, struct))) {
                keysByName.put(key, key);
                names[i] = key.detached();
            }
        }
        for (int i = 0; i < names.length; i++) {
            if (names[i] == null) {
                names[i] = freeName(object.key(i), struct, keysByName, at);
                keysByName.put(names[i], object.key(i));
            }
        }
        return names;
    }

    private JsonString freeName(JsonString key, Struct struct, Map<JsonString, JsonString> keysByName, Location at) {
        JsonString name = plainName(key, struct);
        JsonString marked = withChecksum(spelling.of(key), key);
        boolean wasMarked = struct.get(marked) != null;
        if (wasMarked || (rules.addsColumns() && keysByName.containsKey(name))) {
            name = marked;
        }
        JsonString other = keysByName.get(name);
        if (other != null) {
            throw new DataException(
                            ErrorKind.COLLISION,
                            "The keys " + Excerpts.quoted(other.text()) + " and " + Excerpts.quoted(key.text())
                                    + " would both be the column " + Excerpts.quoted(name.text())
                                    + ". Rename one in a pipeline"
                                    + (rules.addsColumns()
                                            ? "."
                                            : ", or set " + Setting.ON_TYPE_CONFLICT.to("Add Column") + "."))
                    .at(at.member(key));
        }
        return name;
    }

    /** A table that was begun with other rules may have the name with capitals. */
    private JsonString plainName(JsonString key, Struct struct) {
        JsonString name = spelling.of(key);
        JsonString inTable = struct.spellingOf(name);
        return inTable == null ? name : inTable;
    }

    /** Tables hold these names, so the checksum must never change. */
    private static JsonString withChecksum(JsonString name, JsonString key) {
        CRC32 checksum = new CRC32();
        checksum.update(key.text().getBytes(UTF_8));
        return JsonString.of(name.text() + "__" + HexFormat.of().toHexDigits((int) checksum.getValue()));
    }
}
