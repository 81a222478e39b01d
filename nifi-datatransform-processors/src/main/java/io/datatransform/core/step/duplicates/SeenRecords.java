package io.datatransform.core.step.duplicates;

import io.datatransform.core.DataException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.Excerpts;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.NearSpelling;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Selection;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.value.JsonArray;
import io.datatransform.core.value.JsonNumber;
import io.datatransform.core.value.JsonObject;
import io.datatransform.core.value.JsonString;
import io.datatransform.core.value.Location;
import io.datatransform.core.value.ObjectBuilder;
import io.datatransform.core.value.Value;
import io.datatransform.core.value.Values;
import io.datatransform.core.value.Words;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Remembers the records of one content by a hash of their meaning. It is SHA-256, so no data can be made to collide. */
public final class SeenRecords {
    private final List<Path> keyPaths;
    private final List<Selection> selections;
    private final HashMemory.Claim memory;
    private final UnmatchedPaths unmatched;
    private final Fingerprints seen = new Fingerprints();
    private final MessageDigest digest = DigestUtils.getSha256Digest();

    private @Nullable Value firstDuplicate;

    /** @param keyPaths empty for the whole record */
    public SeenRecords(List<Path> keyPaths, HashMemory.Claim memory, UnmatchedPaths unmatched) {
        this.keyPaths = keyPaths;
        this.selections = keyPaths.stream().map(Selection::of).toList();
        this.memory = memory;
        this.unmatched = unmatched;
    }

    /** @return whether it is the first of its kind */
    public boolean add(Value record) {
        unmatched.look(keyPaths, record);
        Value key = keyPaths.isEmpty() ? Values.canonical(record, Location.ROOT) : keyOf(record);
        if (!keyPaths.isEmpty() && !hasKeyValue(record)) {
            return true;
        }
        byte[] hash = digest.digest(key.toJsonBytes());
        boolean first = seen.add(Words.at(hash, 0), Words.at(hash, Long.BYTES));
        if (first) {
            memory.addHash();
        } else if (firstDuplicate == null) {
            firstDuplicate = record;
        }
        return first;
    }

    /** @throws FatalDataException if records were taken for duplicates on a key of which a part matched nowhere */
    public void finish() {
        for (int i = 0; firstDuplicate != null && i < keyPaths.size(); i++) {
            if (!unmatched.hasMatched(i) && !endsInNothing(keyPaths.get(i), firstDuplicate)) {
                Path path = keyPaths.get(i);
                throw new FatalDataException(
                        ErrorKind.MISSING,
                        ("No record has " + Excerpts.quoted(path.text())
                                        + ", so records that differ there would be taken for duplicates. Check its spelling and letter case, or take it out of Key Paths. "
                                        + NearSpelling.of(path, firstDuplicate))
                                .strip());
            }
        }
    }

    /** Whether it is spelt rightly as far as it goes, and then meets an empty array or a null. */
    private static boolean endsInNothing(Path path, Value record) {
        boolean[] found = {false};
        for (int count = 1; count < path.segments().size(); count++) {
            Selection.of(path.first(count))
                    .forEach(
                            record,
                            Location.ROOT,
                            (value, at) -> found[0] |=
                                    value.isNull() || (value instanceof JsonArray array && array.size() == 0));
        }
        return found[0];
    }

    /** As in SQL, null says that the key is not known, and not that it is the same. */
    private boolean hasKeyValue(Value record) {
        boolean[] any = {false};
        for (int i = 0; !any[0] && i < selections.size(); i++) {
            selections.get(i).forEach(record, Location.ROOT, (value, at) -> any[0] |= !value.isNull());
        }
        return any[0];
    }

    /** For each path an array of what it matches, so that absent differs from null. */
    private Value keyOf(Value record) {
        List<Value> parts = new ArrayList<>();
        boolean any = false;
        for (int i = 0; i < keyPaths.size(); i++) {
            Path path = keyPaths.get(i);
            Value matches = path.isDefinite() ? one(path.matchIn(record)) : all(selections.get(i), record);
            any |= !Values.asList(matches).isEmpty();
            parts.add(matches);
        }
        if (!any) {
            throw new DataException(
                    ErrorKind.MISSING,
                    "The record has none of the Key Paths " + Excerpts.shortened(keyPaths.toString(), 200)
                            + ", so it cannot be told from others. Check their spelling and letter case.");
        }
        return JsonArray.of(parts);
    }

    private static Value one(@Nullable Match match) {
        return match == null ? JsonArray.of() : JsonArray.of(Values.canonical(match.value(), match.at()));
    }

    private static Value all(Selection selection, Value record) {
        Value matches = matches(selection, record, Location.ROOT);
        return matches == null ? JsonArray.of() : JsonArray.of(matches);
    }

    /**
     * Only the matches and the ways to them; null if there is none. A match stands alone in an array, and an element
     * follows its index. Keys are sorted, since their order must not matter.
     */
    private static @Nullable Value matches(Selection selection, Value value, Location at) {
        if (selection.isMatch()) {
            return JsonArray.of(Values.canonical(value, at));
        }
        if (value instanceof JsonObject object && !selection.isEmpty()) {
            ObjectBuilder members = new ObjectBuilder(0);
            for (int i = 0; i < object.size(); i++) {
                JsonString key = object.key(i);
                members.addIfPresent(key.canonical(), matches(selection.member(key), object.value(i), at.member(key)));
            }
            return members.size() == 0 ? null : members.build().sortedByKey();
        }
        List<Value> elements = new ArrayList<>();
        for (int i = 0; value instanceof JsonArray array && !selection.isEmpty() && i < array.size(); i++) {
            Value inner = matches(selection.element(i, array.size()), array.get(i), at.element(i));
            if (inner != null) {
                elements.add(JsonNumber.of(i));
                elements.add(inner);
            }
        }
        return elements.isEmpty() ? null : JsonArray.of(elements);
    }
}
