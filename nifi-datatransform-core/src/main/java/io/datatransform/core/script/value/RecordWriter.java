package io.datatransform.core.script.value;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes JSON of a script's value. Whatever is as it was read is the very value that was read, with its bytes and type. */
public final class RecordWriter {
    /** As Elasticsearch writes a time into a document. */
    private static final class Times {
        static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
                .appendPattern("uuuu-MM-dd'T'HH:mm:ss")
                .appendFraction(ChronoField.NANO_OF_SECOND, 3, 9, true)
                .appendPattern("[XXX]")
                .toFormatter(Locale.ROOT);
    }

    private final Workspace space;

    /** The keys and positions that lead to the value being written. They become a place only for an error. */
    private final List<Object> way = new ArrayList<>();

    private RecordWriter(Workspace space) {
        this.space = space;
    }

    public static Value write(@Nullable Object value, Workspace space) {
        return new RecordWriter(space).write(value);
    }

    private Value write(@Nullable Object value) {
        space.step(1);
        if (value instanceof String text) {
            space.allocate(text.length());
            return space.string(text);
        } else if (value instanceof ScriptMap map) {
            return map.isUntouched() ? unchanged(map.source, map.place()) : object(map);
        } else if (value instanceof ScriptList list) {
            return list(list);
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof Boolean truth) {
            return JsonLiteral.of(truth);
        }
        return value == null ? JsonLiteral.NULL : rare(value);
    }

    private Value child(Object step, @Nullable Object value) {
        if (way.size() >= Limits.MAX_DEPTH) {
            throw Meter.nestedTooDeep();
        }
        way.add(step);
        Value written = write(value);
        way.remove(way.size() - 1);
        return written;
    }

    /** A part that has moved down may now be too deep. */
    private Value unchanged(Value value, @Nullable Location readAt) {
        if (way.size() + Values.count(value) > Limits.MAX_DEPTH && (readAt == null || way.size() > readAt.depth())) {
            checkDepth(value, way.size() + 1);
        }
        return value;
    }

    private void checkDepth(Value value, int depth) {
        if (value instanceof JsonObject object) {
            space.visit(depth);
            for (int i = 0; i < object.size(); i++) {
                checkDepth(object.value(i), depth + 1);
            }
        } else if (value instanceof JsonArray array) {
            space.visit(depth);
            array.elements().forEach(element -> checkDepth(element, depth + 1));
        }
        space.step(1);
    }

    private Value object(ScriptMap map) {
        JsonObject source = map.source;
        JsonString[] keys = new JsonString[map.size()];
        Value[] values = new Value[keys.length];
        boolean same = keys.length == source.size() && map.slots() == keys.length;
        boolean printedKeys = false;
        space.step(map.slots() / 4);
        for (int slot = 0, next = 0; slot < map.slots(); slot++) {
            if (!map.isLive(slot)) {
                continue;
            }
            boolean read = slot < source.size();
            printedKeys |= !read && !(map.keyAt(slot) instanceof String);
            keys[next] = read ? source.key(slot) : key(map.keyAt(slot));
            values[next] = map.isUntouched(slot) ? source.value(slot) : child(keys[next], map.valueAt(slot));
            same = same && values[next] == source.value(slot);
            next++;
        }
        if (same) {
            return unchanged(source, map.place());
        }
        space.holdElements(1 + keys.length - Math.min(source.size(), keys.length) * 7L / 8);
        JsonObject object = JsonObject.of(keys, values);
        if (printedKeys) {
            object.requireUniqueKeys(place());
        }
        return source.size() == 0 ? object : unchanged(object, map.place());
    }

    private Value list(ScriptList list) {
        JsonArray source = list.source;
        if (source != null && list.isUntouched()) {
            return unchanged(source, list.place());
        }
        if (list.elementType() == ScriptType.BYTE) {
            return write(Base64.getEncoder().encodeToString(Bytes.of(list, space)));
        }
        space.holdElements(1 + (source == null ? list.size() : list.size() / 8));
        Value[] elements = new Value[list.size()];
        boolean same = source != null && source.size() == elements.length;
        for (int i = 0; i < elements.length; i++) {
            Object item = list.itemAt(i);
            elements[i] = item instanceof Value own ? own : child(i, item);
            same = same && source != null && elements[i] == source.get(i);
        }
        return source == null
                ? JsonArray.of(elements)
                : unchanged(same ? source : JsonArray.of(elements), list.place());
    }

    private JsonString key(@Nullable Object key) {
        if (key == null || key instanceof Map || key instanceof Collection) {
            throw unwritable("A key is " + Kinds.of(key)
                    + ", but a record's keys are strings. Test it before you use it as a key.");
        }
        String text = Printing.text(key, space);
        space.allocate(text.length());
        return JsonString.of(text);
    }

    private Value number(Number number) {
        if (number instanceof Double) {
            throw unwritable(
                    "The number is " + number + ", which JSON cannot hold. Test it first with Double.isFinite.");
        }
        JsonNumber written =
                number instanceof Decimal decimal ? decimal.written() : JsonNumber.ofCheckedJson(number.toString());
        space.step(written.byteSize() / 2);
        return number instanceof Long ? written.withWidth(JsonNumber.Width.LONG) : written;
    }

    private Value rare(Object value) {
        if (value instanceof Map<?, ?> sorted) {
            ScriptMap members = new ScriptMap(space);
            members.putAll(sorted);
            return write(members);
        } else if (value instanceof Collection<?> elements) {
            return write(ScriptList.of(space, elements));
        } else if (value instanceof Date date) {
            return rare(date.toInstant());
        } else if (value instanceof Instant instant) {
            return rare(instant.atOffset(ZoneOffset.UTC));
        } else if (value instanceof ZonedDateTime
                || value instanceof OffsetDateTime
                || value instanceof LocalDateTime) {
            return write(Times.FORMAT.format((TemporalAccessor) value));
        } else if (Printing.hasText(value)) {
            return write(value.toString());
        }
        throw unwritable("The value is " + Kinds.of(value)
                + ", which a record cannot hold. Make a string, a list or a map of it.");
    }

    private ScriptError unwritable(String problem) {
        return ScriptError.of(IllegalArgumentException.class, problem).in(place());
    }

    private Location place() {
        Location place = Location.ROOT;
        for (Object step : way) {
            place = step instanceof JsonString key ? place.member(key) : place.element((Integer) step);
        }
        return place;
    }
}
