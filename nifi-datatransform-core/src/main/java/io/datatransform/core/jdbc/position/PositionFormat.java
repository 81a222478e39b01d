package io.datatransform.core.jdbc.position;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.nio.BufferUnderflowException;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** A position as processor state. Every later release must read each version of this. */
public final class PositionFormat {
    private static final String VERSION = "2";
    /** Version 1 is version 2 without "compared" and "awaited", which mean nothing when they are absent. */
    private static final List<String> READABLE = List.of("1", VERSION);

    /** A state's value holds 64 KB. */
    private static final int CHUNK = 60_000;

    private PositionFormat() {}

    public static Map<String, String> write(Position position, Origin origin) {
        Map<String, String> state = new TreeMap<>(describe(origin));
        state.put("version", VERSION);
        state.put("start", String.valueOf(position.start()));
        state.put("floor", String.valueOf(position.floor()));
        state.put("reached", JsonArray.of(position.reached()).toString());
        state.put(
                "marks",
                JsonArray.of(position.marks().stream()
                                .map(mark ->
                                        JsonArray.of(JsonString.of(mark.time().toString()), mark.cursor()))
                                .toList())
                        .toString());
        ComparedColumns compared = position.compared();
        Value comparedFrom = compared.from();
        if (comparedFrom != null) {
            state.put(
                    "compared",
                    JsonArray.of(comparedFrom, names(compared.names()), names(compared.unstable()))
                            .toString());
        }
        Awaited awaited = position.awaited();
        if (awaited != null) {
            state.put(
                    "awaited",
                    "[\"" + awaited.marksUpTo() + "\"," + awaited.belowNumber() + ","
                            + awaited.transactions().toString().replace(" ", "") + "]");
        }
        String prefix = position.delivered().isSketch() ? "sketch." : "rows.";
        String encoded = Base64.getEncoder().encodeToString(position.delivered().toBytes());
        for (int from = 0; from < encoded.length(); from += CHUNK) {
            state.put(prefix + from / CHUNK, encoded.substring(from, Math.min(from + CHUNK, encoded.length())));
        }
        return state;
    }

    /** @param initial where to start if the state is empty, or is that of another table or cursor */
    public static Position read(Map<String, String> state, Origin origin, @Nullable Value initial) {
        if (state.isEmpty()) {
            return Position.startingAt(initial);
        }
        if (!READABLE.contains(String.valueOf(state.get("version")))) {
            throw new ConfigException(
                    "The state has the format " + state.get("version") + ", and this release reads up to " + VERSION
                            + ". Install the release that wrote it, or clear the state to read the table from its start.");
        }
        Map<String, String> now = describe(origin);
        if (!Objects.equals(now.get("source"), state.get("source"))
                || !origin.cursor().equals(state.get("cursor"))) {
            return Position.startingAt(initial);
        }
        try {
            Position position = parse(state);
            if (Objects.equals(now.get("keys"), state.get("keys"))) {
                return position;
            }
            // Rows cannot be recognised by other keys than they were remembered by.
            position.repeatFromFloor(Instant.MIN);
            return position;
        } catch (DataException
                | IllegalArgumentException
                | DateTimeException
                | IndexOutOfBoundsException
                | BufferUnderflowException e) {
            throw new ConfigException("The state is damaged. Clear it, and set " + Setting.INITIAL_CURSOR_VALUE
                    + " to where the table should be read from.");
        }
    }

    private static Position parse(Map<String, String> state) {
        List<Position.Mark> marks = Values.asList(json(state, "marks")).stream()
                .map(Values::asList)
                .map(mark -> new Position.Mark(Instant.parse(mark.get(0).text()), mark.get(1)))
                .toList();
        boolean isSketch = state.containsKey("sketch.0");
        String prefix = isSketch ? "sketch." : "rows.";
        String encoded = Stream.iterate(0, i -> state.containsKey(prefix + i), i -> i + 1)
                .map(i -> state.get(prefix + i))
                .collect(Collectors.joining());
        Value start = json(state, "start");
        Value floor = json(state, "floor");
        Position position = new Position(
                start.isNull() ? null : start,
                floor.isNull() ? null : floor,
                Values.asList(json(state, "reached")),
                marks,
                RowSet.of(Base64.getDecoder().decode(encoded), isSketch));
        if (state.containsKey("compared")) {
            List<Value> parts = Values.asList(json(state, "compared"));
            position.compare(new ComparedColumns(texts(parts.get(1)), texts(parts.get(2)), parts.get(0)));
        }
        if (state.containsKey("awaited")) {
            List<Value> parts = Values.asList(json(state, "awaited"));
            position.await(new Awaited(
                    Instant.parse(parts.get(0).text()),
                    texts(parts.get(2)).stream().map(Integer::valueOf).toList(),
                    Long.parseLong(parts.get(1).text())));
        }
        return position;
    }

    private static JsonArray names(List<String> names) {
        return JsonArray.of(names.stream().map(JsonString::of).toList());
    }

    private static List<String> texts(Value array) {
        return Values.asList(array).stream().map(Value::text).toList();
    }

    /** A query may be long, and may hold what a viewer of the state should not see. */
    private static Map<String, String> describe(Origin origin) {
        return Map.of(
                "source", DigestUtils.sha256Hex(origin.catalog() + "\n" + origin.from()),
                "cursor", origin.cursor(),
                "keys", names(origin.keys()).toString());
    }

    private static Value json(Map<String, String> state, String key) {
        return EmbeddedJson.parse(state.getOrDefault(key, ""), Location.ROOT, Limits.DEFAULT);
    }
}
