package io.datatransform.core.report;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Value;

/** JSON with a space after each comma and colon, where a narrow panel can break the line. */
public final class SpacedJson {
    private SpacedJson() {}

    public static String of(Value value, int characters) {
        return of(Excerpts.shortened(value.toString(), characters));
    }

    static String of(String compact) {
        StringBuilder spaced = new StringBuilder();
        boolean inString = false;
        boolean escaped = false;
        for (char c : compact.toCharArray()) {
            spaced.append(c).append(!inString && (c == ',' || c == ':') ? " " : "");
            inString ^= c == '"' && !escaped;
            escaped = c == '\\' && !escaped;
        }
        return spaced.toString();
    }
}
