package io.datatransform.core.steps.duplicates;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Selection;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What makes one record the same as another. Concurrent runs share it. */
public final class RecordKey {
    private final List<Path> keyPaths;
    private final List<Path> ignoredPaths;
    private final List<Selection> selections;
    private final Selection ignored;

    /** @param keyPaths empty for the whole record */
    public RecordKey(List<Path> keyPaths, List<Path> ignoredPaths) {
        if (ignoredPaths.stream().anyMatch(Path::isRoot)) {
            throw new ConfigException(
                    "An ignored path is the whole record, so all records would be the same. Name a field.");
        }
        for (Path key : keyPaths) {
            if (ignoredPaths.stream()
                    .anyMatch(ignored -> Collections.indexOfSubList(key.segments(), ignored.segments()) == 0)) {
                throw new ConfigException(
                        "The key path " + Excerpts.quoted(key.text())
                                + " is ignored too, so records that differ there would be treated as duplicates. Remove it from one of the two lists.");
            }
        }
        this.keyPaths = keyPaths;
        this.ignoredPaths = ignoredPaths;
        this.selections = keyPaths.stream().map(Selection::of).toList();
        this.ignored = Selection.of(ignoredPaths);
    }

    List<Path> keyPaths() {
        return keyPaths;
    }

    List<Path> allPaths() {
        return Stream.concat(keyPaths.stream(), ignoredPaths.stream()).toList();
    }

    /** @return a value that is equal for records that are the same; null if the key is not known */
    @Nullable
    Value of(Value whole) {
        Value record = ignored.isEmpty() ? whole : without(ignored.in(whole), whole);
        if (keyPaths.isEmpty()) {
            return record;
        }
        Value key = keyOf(record);
        return hasKeyValue(record) ? key : null;
    }

    boolean matches(int keyPath, Value record) {
        return selections.get(keyPath).matchesIn(record);
    }

    private static Value without(Selection paths, Value value) {
        if (value instanceof JsonObject object && !paths.isEmpty()) {
            ObjectBuilder members = new ObjectBuilder(object.size());
            for (int i = 0; i < object.size(); i++) {
                Selection inner = paths.member(object.key(i));
                members.addIfPresent(object.key(i), inner.isMatch() ? null : without(inner, object.value(i)));
            }
            return members.build();
        }
        if (value instanceof JsonArray array && !paths.isEmpty()) {
            return JsonArray.of(IntStream.range(0, array.size())
                    .filter(i -> !paths.element(i, array.size()).isMatch())
                    .mapToObj(i -> without(paths.element(i, array.size()), array.get(i)))
                    .toList());
        }
        return value;
    }

    /** Whether it is spelt rightly as far as it goes, and then meets an empty array or a null. */
    static boolean endsInNothing(Path path, Value record) {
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
                    "The record has none of the " + Setting.KEY_PATHS + " "
                            + Excerpts.shortened(keyPaths.toString(), 200)
                            + ", so it cannot be compared with others. Check their spelling and letter case.");
        }
        return JsonArray.of(parts);
    }

    private static Value one(@Nullable Match match) {
        return match == null ? JsonArray.of() : JsonArray.of(Values.canonical(match.value(), match.at()));
    }

    private static Value all(Selection selection, Value record) {
        Value matches = matches(selection.in(record), record, Location.ROOT);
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
