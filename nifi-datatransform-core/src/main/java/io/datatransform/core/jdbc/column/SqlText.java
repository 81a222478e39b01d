package io.datatransform.core.jdbc.column;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.Base64;

/** Makes JSON values of the text that databases give. */
final class SqlText {
    private static final Limits ANY_SIZE = new Limits(Integer.MAX_VALUE);

    private SqlText() {}

    /** NaN and the infinities are strings. */
    static Value number(String text) {
        JsonNumber number = JsonNumber.parse(text);
        return number == null ? JsonString.of(text) : number;
    }

    /** A BOOLEAN of MySQL or SQLite holds other numbers too. */
    static Value flag(String text) {
        return text.equals("0") || text.equals("1") ? JsonLiteral.of(text.equals("1")) : number(text);
    }

    static Value binary(byte[] bytes) {
        return JsonString.of(Base64.getEncoder().encodeToString(bytes));
    }

    /** One row that holds something else, or is nested too deeply, must not stop the table: it stays a string. */
    static Value json(String text) {
        try {
            return EmbeddedJson.parse(text, Location.ROOT, ANY_SIZE);
        } catch (DataException e) {
            return JsonString.of(text);
        }
    }

    /** Turns "2024-03-01 10:00:00.120" into ISO 8601 without zeros at the end of its fraction. */
    static String time(String text) {
        int end = text.length();
        int point = text.indexOf('.');
        while (point >= 0 && end > point && (text.charAt(end - 1) == '0' || end - 1 == point)) {
            end--;
        }
        return text.substring(0, end).replace(' ', 'T');
    }
}
