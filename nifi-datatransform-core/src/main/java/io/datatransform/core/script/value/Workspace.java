package io.datatransform.core.script.value;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the values of one run live. It makes the views of the record and the parameters, and no other run sees them. */
public final class Workspace extends Meter {
    private final boolean readOnly;
    private final KeyIndexes indexes;

    /** The strings that had a type when they were read, so that it follows them if they are moved. */
    private @Nullable IdentityHashMap<String, Value> typed;

    /** @param readOnly true for a condition */
    public Workspace(Limits limits, Value record, boolean readOnly, KeyIndexes indexes) {
        super(limits, record);
        this.readOnly = readOnly;
        this.indexes = indexes;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    KeyIndexes indexes() {
        return indexes;
    }

    /** @param place where it lies in the record, if it does */
    public @Nullable Object view(Value value, @Nullable Location place) {
        if (value instanceof JsonObject object) {
            return new ScriptMap(this, object, place);
        }
        return value instanceof JsonArray array ? new ScriptList(this, array, place) : scalar(value);
    }

    static boolean isContainer(Value value) {
        return value instanceof JsonObject || value instanceof JsonArray;
    }

    @Nullable
    Object scalar(Value value) {
        if (value instanceof JsonString string) {
            if (string.type() != null && !readOnly && !string.isEmpty()) {
                typed = typed == null ? new IdentityHashMap<>() : typed;
                typed.put(string.text(), string);
            }
            return string.text();
        }
        if (value instanceof JsonNumber number) {
            return Arithmetic.read(number, this);
        }
        return value.isNull() ? null : (Object) (value == JsonLiteral.TRUE);
    }

    /** Whether a script puts back the very string or whole number that it has read, which changes nothing. */
    boolean isSame(Value old, @Nullable Object value) {
        if (value instanceof String text) {
            readText(text.length());
            return old instanceof JsonString string
                    && string.byteLength() >= text.length()
                    && string.text().equals(text);
        }
        boolean comparable = value == null || value instanceof Integer || value instanceof Long;
        return comparable && (old instanceof JsonNumber || old.isNull()) && Objects.equals(scalar(old), value);
    }

    Value string(String text) {
        Value original = typed == null ? null : typed.get(text);
        return original == null ? JsonString.of(text) : original;
    }

    void checkWritable(@Nullable Location place) {
        if (readOnly && place != null) {
            throw ScriptError.of(
                    UnsupportedOperationException.class, "A condition only reads; change the record in a step.");
        }
    }
}
