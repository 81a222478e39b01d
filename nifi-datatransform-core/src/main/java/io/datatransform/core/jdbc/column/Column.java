package io.datatransform.core.jdbc.column;

import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One column of a source, and how its values become JSON.
 *
 * @param quoted its name as SQL
 * @param expression what to select for it: some types are exact only if the server turns them into text
 * @param placeholder how a value that it is compared with stands in SQL
 * @param maxBytes the most that its type holds
 * @param type null if its values have no one type, as those of JSON
 */
public record Column(
        String name,
        String quoted,
        String expression,
        String placeholder,
        long maxBytes,
        Kind kind,
        Reader reader,
        @Nullable ColumnType type) {
    /** What its values are when they go back to the database to be compared. */
    public enum Kind {
        NUMBER,
        TEXT,
        DATE,
        TIMESTAMP,
        INSTANT,
        /** They would not come back exactly, or would not compare as they sort. */
        UNORDERED;

        public boolean isTime() {
            return this == DATE || this == TIMESTAMP || this == INSTANT;
        }
    }

    public interface Reader {
        Value read(ResultSet row, int index) throws SQLException;

        static Reader ofText(Function<String, Value> conversion) {
            return (row, index) -> {
                String text = row.getString(index);
                return text == null ? JsonLiteral.NULL : conversion.apply(text);
            };
        }
    }

    Column as(Kind newKind, Reader newReader) {
        return new Column(name, quoted, expression, placeholder, maxBytes, newKind, newReader, type);
    }

    Column selecting(String before, String after) {
        return new Column(name, quoted, before + quoted + after, placeholder, maxBytes, kind, reader, type);
    }

    Column typed(@Nullable ColumnType newType) {
        return new Column(name, quoted, expression, placeholder, maxBytes, kind, reader, newType);
    }

    Column comparedWith(String newPlaceholder) {
        return new Column(name, quoted, expression, newPlaceholder, maxBytes, kind, reader, type);
    }
}
