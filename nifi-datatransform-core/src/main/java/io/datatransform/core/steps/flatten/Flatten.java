package io.datatransform.core.steps.flatten;

import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Stage;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.KeyList;
import io.datatransform.core.record.KeyListCache;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Joins the keys of nested objects into one level, and renames keys. */
public final class Flatten implements Stage.Factory {
    public static final int ANY_DEPTH = Integer.MAX_VALUE;

    private static final int LONG_KEY_BYTES = 1024;
    private static final int MAX_KNOWN_KEY_BYTES = 32 * 1024;

    private final JsonString separator;
    private final NestedObjects nestedObjects;
    private final ArrayHandling arrays;
    private final UnaryOperator<JsonString> firstPart;
    private final UnaryOperator<JsonString> laterPart;
    private final OnCollision onCollision;
    private final int maxDepth;
    private final Limits limits;
    private final Outline.Joining joining;
    private final KeyListCache<Known> known = new KeyListCache<>();

    /**
     * The flat keys of each object with this outline, and what making them counts towards the limit.
     *
     * @param starts the keys at the top, spelt; they also serve an object that differs only further in
     */
    private record Known(Outline outline, JsonString[] starts, KeyList flatKeys, long keyBytes) {}

    /** @param maxDepth how many levels are joined into one key */
    public Flatten(
            String separator,
            NestedObjects nestedObjects,
            ArrayHandling arrays,
            KeyStyle keyStyle,
            OnCollision onCollision,
            int maxDepth,
            Limits limits) {
        this.separator = JsonString.of(separator);
        this.nestedObjects = nestedObjects;
        this.arrays = arrays;
        this.firstPart = keyStyle.speller(this.separator, true);
        this.laterPart = keyStyle.speller(this.separator, false);
        this.onCollision = onCollision;
        this.maxDepth = maxDepth;
        this.limits = limits;
        this.joining = (value, joined) -> joins(value, joined, maxDepth);
    }

    @Override
    public Stage start(RunContext run) {
        return (record, out) -> out.emit(apply(record.value(), Location.ROOT));
    }

    public Value apply(Value part, Location at) {
        return new Pass().onItsOwn(part, at, maxDepth);
    }

    /** A dot may become the separator, and a plus sign a word. */
    private JsonString spellable(JsonString key) {
        if (key.byteLength() > LONG_KEY_BYTES) {
            long signs = key.text().chars().filter(c -> c == '.' || c == '+').count();
            limits.checkNewText(key.text().length() + signs * Math.max(separator.byteLength(), "_plus".length()));
        }
        return key;
    }

    /** @param joined how many levels the key of the value holds, of the {@code levels} that it may */
    private boolean joins(Value value, int joined, int levels) {
        if (value instanceof JsonObject object) {
            return nestedObjects == NestedObjects.FLATTEN && joined < levels && object.size() > 0;
        }
        return value instanceof JsonArray array && arrays == ArrayHandling.INDEX && joined < levels && array.size() > 0;
    }

    private Known toKeep(JsonObject object, JsonObject flat, long keyBytes) {
        Outline outline = new Outline(object, 1, joining);
        JsonString[] starts = new JsonString[object.size()];
        Arrays.setAll(starts, i -> firstPart.apply(outline.key(i)));
        return new Known(outline, starts, new KeyList(flat), keyBytes);
    }

    /** The work on one record. */
    private final class Pass {
        /** A long key above many children is repeated for each, so keys can far outgrow their record. */
        private long keyBytes;

        /** Handles a value whose keys are not joined to those above it. */
        Value onItsOwn(Value value, Location at, int levels) {
            if (value instanceof JsonArray array) {
                return array.mapElements(i -> onItsOwn(array.get(i), at.element(i), levels));
            }
            if (!(value instanceof JsonObject object)) {
                return value;
            }
            Known same = levels == maxDepth ? known.find(object) : null;
            if (same == null || !same.outline().fitsInside(object, 1, joining)) {
                return withNewKeys(object, same, at, levels);
            }
            countKeyBytes(same.keyBytes());
            Value[] values = new Value[same.flatKeys().size()];
            gather(object, at, 1, values, 0);
            return same.flatKeys().with(values);
        }

        /** @return the next free place among the values */
        private int gather(JsonObject object, Location at, int joined, Value[] values, int first) {
            int next = first;
            for (int i = 0; i < object.size(); i++) {
                Value value = object.value(i);
                if (value instanceof JsonObject inner && joins(inner, joined, maxDepth)) {
                    next = gather(inner, at.member(object.key(i)), joined + 1, values, next);
                } else if (value instanceof JsonObject || value instanceof JsonArray) {
                    values[next++] = unjoined(value, at.member(object.key(i)), joined, maxDepth);
                } else {
                    values[next++] = value;
                }
            }
            return next;
        }

        private JsonObject withNewKeys(JsonObject object, @Nullable Known similar, Location at, int levels) {
            FlatMembers members = new FlatMembers(2 * object.size());
            for (int i = 0; i < object.size(); i++) {
                JsonString key = object.key(i);
                JsonString start = similar == null ? firstPart.apply(spellable(key)) : similar.starts()[i];
                add(members, start, object.value(i), at.member(key), 1, levels);
            }
            JsonObject flat = members.toObject(onCollision);
            boolean keptAll = flat.size() == members.size();
            if (levels == maxDepth && keptAll && !members.hasIndexes() && members.keyBytes() <= MAX_KNOWN_KEY_BYTES) {
                known.offer(object, () -> toKeep(object, flat, members.keyBytes()));
            }
            return flat;
        }

        private void add(FlatMembers members, JsonString key, Value value, Location at, int joined, int levels) {
            members.countKey(key, at);
            countKeyBytes(key.byteLength());
            if (!joins(value, joined, levels)) {
                members.add(key, unjoined(value, at, joined, levels), at);
            } else if (value instanceof JsonObject object) {
                for (int i = 0; i < object.size(); i++) {
                    JsonString longer = JsonString.join(key, separator, laterPart.apply(spellable(object.key(i))));
                    add(members, longer, object.value(i), at.member(object.key(i)), joined + 1, levels);
                }
            } else if (value instanceof JsonArray array) {
                for (int i = 0; i < array.size(); i++) {
                    JsonString longer = JsonString.join(key, separator, JsonString.of(Integer.toString(i)));
                    add(members, longer, array.get(i), at.element(i), joined + 1, levels);
                }
            }
        }

        /** What a value becomes that stays one member. */
        private Value unjoined(Value value, Location at, int joined, int levels) {
            if (value instanceof JsonObject object && object.size() > 0) {
                return onItsOwn(object, at, joined < levels ? levels : 1);
            }
            if (value instanceof JsonArray array) {
                return arrays == ArrayHandling.JSON_STRING
                        ? JsonString.of(array.toString())
                        : onItsOwn(array, at, arrays == ArrayHandling.KEEP ? levels : 1);
            }
            return value;
        }

        private void countKeyBytes(long more) {
            keyBytes += more;
            limits.checkGrowth(keyBytes);
        }
    }
}
