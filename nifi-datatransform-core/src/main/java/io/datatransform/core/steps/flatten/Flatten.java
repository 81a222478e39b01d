package io.datatransform.core.steps.flatten;

import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Stage;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.function.UnaryOperator;

/** Joins the keys of nested objects into one level, and renames keys. */
public final class Flatten implements Stage.Factory {
    public static final int ANY_DEPTH = Integer.MAX_VALUE;

    private static final int LONG_KEY_BYTES = 1024;

    private final JsonString separator;
    private final NestedObjects nestedObjects;
    private final ArrayHandling arrays;
    private final UnaryOperator<JsonString> firstPart;
    private final UnaryOperator<JsonString> laterPart;
    private final OnCollision onCollision;
    private final int maxDepth;
    private final Limits limits;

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
            FlatMembers members = new FlatMembers(2 * object.size());
            for (int i = 0; i < object.size(); i++) {
                JsonString key = object.key(i);
                add(members, firstPart.apply(spellable(key)), object.value(i), at.member(key), 1, levels);
            }
            return members.toObject(onCollision);
        }

        /** @param joined how many levels the key holds, of the {@code levels} that it may */
        private void add(FlatMembers members, JsonString key, Value value, Location at, int joined, int levels) {
            keyBytes += key.byteLength();
            limits.checkGrowth(keyBytes);
            boolean mayJoin = joined < levels;
            if (value instanceof JsonObject object && object.size() > 0) {
                if (mayJoin && nestedObjects == NestedObjects.FLATTEN) {
                    for (int i = 0; i < object.size(); i++) {
                        JsonString longer = JsonString.join(key, separator, laterPart.apply(spellable(object.key(i))));
                        add(members, longer, object.value(i), at.member(object.key(i)), joined + 1, levels);
                    }
                } else {
                    members.add(key, onItsOwn(object, at, mayJoin ? levels : 1), at);
                }
            } else if (value instanceof JsonArray array && (array.size() > 0 || arrays == ArrayHandling.JSON_STRING)) {
                addArray(members, key, array, at, joined, levels);
            } else {
                members.add(key, value, at);
            }
        }

        private void addArray(
                FlatMembers members, JsonString key, JsonArray array, Location at, int joined, int levels) {
            if (arrays == ArrayHandling.JSON_STRING) {
                members.add(key, JsonString.of(array.toString()), at);
            } else if (arrays == ArrayHandling.KEEP) {
                members.add(key, onItsOwn(array, at, levels), at);
            } else if (joined < levels) {
                for (int i = 0; i < array.size(); i++) {
                    JsonString longer = JsonString.join(key, separator, JsonString.of(Integer.toString(i)));
                    add(members, longer, array.get(i), at.element(i), joined + 1, levels);
                }
            } else {
                members.add(key, onItsOwn(array, at, 1), at);
            }
        }
    }
}
