package io.datatransform.core.format.json;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.Selection;
import io.datatransform.core.record.ArrayElements;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a record that is too large to hold, in two passes. The first keeps an outline: the values that are asked for,
 * with an empty stand-in for each array that is to be streamed. The second reads those arrays, an element at a time.
 */
final class LargeRecordReader implements ArrayElements {
    /** What a child of an outlined container is estimated to take, beside its text. */
    private static final int CHILD_BYTES = 8;

    private static final Value ANY_STRING = JsonString.of("");
    private static final Value ANY_NUMBER = JsonNumber.of(0);

    private final Selection arrays;
    private final Selection kept;
    private final Supplier<InputStream> contentAgain;
    private final long contentSize;
    private final Limits limits;
    private final Map<JsonArray, JsonCursor.Place> standIns = new IdentityHashMap<>();
    private final Set<Value> incomplete = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable JsonCursor secondPass;
    private long outlineBytes;

    LargeRecordReader(
            Selection arrays, Selection kept, Supplier<InputStream> contentAgain, long contentSize, Limits limits) {
        this.arrays = arrays;
        this.kept = kept;
        this.contentAgain = contentAgain;
        this.contentSize = contentSize;
        this.limits = limits;
    }

    /** The stand-ins of one outline must be asked for in their order, and once each. */
    @Override
    public void forEach(JsonArray array, Location at, Visitor visitor) {
        JsonCursor.Place place = standIns.isEmpty() ? null : standIns.remove(array);
        if (place == null) {
            IN_MEMORY.forEach(array, at, visitor);
            return;
        }
        if (secondPass == null) {
            secondPass = new JsonCursor(contentAgain.get(), contentSize, limits);
        }
        secondPass.moveTo(place);
        secondPass.nextToken();
        readElements(secondPass, at, visitor);
    }

    @Override
    public boolean isWhole(Value value) {
        return incomplete.isEmpty() || !incomplete.contains(value);
    }

    Value outline(JsonCursor cursor) {
        standIns.clear();
        incomplete.clear();
        outlineBytes = 0;
        return outline(cursor, Location.ROOT, arrays, kept);
    }

    private Value outline(JsonCursor cursor, Location at, Selection toArrays, Selection toKept) {
        if (!toKept.isMatch()) {
            return inPart(cursor, at, toArrays, toKept);
        }
        try {
            return copy(cursor, at);
        } catch (Limits.TooLargeException e) {
            // Likely it holds the array and only a wildcard asks for it, which leaves it out of the rows.
            Value part = inPart(cursor, at, toArrays, toKept);
            incomplete.add(part);
            return part;
        }
    }

    private Value inPart(JsonCursor cursor, Location at, Selection toArrays, Selection toKept) {
        int first = cursor.nextToken();
        if (toArrays.isMatch() && first == '[') {
            JsonArray standIn = JsonArray.of();
            standIns.put(standIn, cursor.place());
            readElements(cursor, at, (element, index) -> {});
            return standIn;
        }
        if (toArrays.isMatch()) {
            return copy(cursor, at);
        }
        if (first != '{' && first != '[') {
            // Only its place and its kind matter, and the value itself would hold on to all the bytes around it.
            Value scalar = whole(cursor, at);
            return scalar instanceof JsonString ? ANY_STRING : scalar instanceof JsonNumber ? ANY_NUMBER : scalar;
        }
        if (at.depth() >= Limits.MAX_DEPTH) {
            throw Limits.tooDeep();
        }
        return first == '{' ? outlineObject(cursor, at, toArrays, toKept) : outlineArray(cursor, at, toArrays, toKept);
    }

    private Value outlineObject(JsonCursor cursor, Location at, Selection toArrays, Selection toKept) {
        ObjectBuilder members = new ObjectBuilder(0);
        for (boolean more = cursor.enter('}'); more; more = cursor.nextChild('}', at)) {
            JsonString key = cursor.key(at);
            Selection memberToArrays = toArrays.member(key);
            Selection memberToKept = toKept.member(key);
            Value value = outline(cursor, at.member(key), memberToArrays, memberToKept);
            if (!memberToArrays.isEmpty() || !memberToKept.isEmpty()) {
                spend(CHILD_BYTES + key.byteLength());
                members.add(JsonString.of(key.text()), value);
            }
        }
        return members.build();
    }

    private Value outlineArray(JsonCursor cursor, Location at, Selection toArrays, Selection toKept) {
        List<Value> elements = new ArrayList<>();
        boolean wanted = !toArrays.isEmpty() || !toKept.isEmpty();
        long index = 0;
        for (boolean more = cursor.enter(']'); more; more = cursor.nextChild(']', at)) {
            Value value = outline(
                    cursor,
                    at.element(index),
                    toArrays.element(index, Selection.UNKNOWN_SIZE),
                    toKept.element(index, Selection.UNKNOWN_SIZE));
            index++;
            if (wanted) {
                spend(CHILD_BYTES);
                elements.add(value);
            }
        }
        return JsonArray.of(elements);
    }

    private static void readElements(JsonCursor cursor, Location array, Visitor visitor) {
        long index = 0;
        for (boolean more = cursor.enter(']'); more; more = cursor.nextChild(']', array)) {
            visitor.visit(whole(cursor, array.element(index)), index++);
        }
    }

    /** The value itself would hold on to all the bytes around it. */
    private Value copy(JsonCursor cursor, Location at) {
        String json = whole(cursor, at).toString();
        spend(json.length());
        return EmbeddedJson.parse(json, at, limits);
    }

    private static Value whole(JsonCursor cursor, Location at) {
        try {
            return cursor.value(at);
        } catch (Limits.TooLargeException e) {
            throw e.at(at);
        }
    }

    private void spend(long bytes) {
        outlineBytes += bytes;
        if (outlineBytes > Math.max(limits.maxRecordBytes(), Limits.DEFAULT_RECORD_BYTES)) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "Its parent fields and the objects around its arrays are together larger than "
                            + Setting.MAX_RECORD_SIZE + ". Raise that, or split the outer array first.");
        }
    }
}
