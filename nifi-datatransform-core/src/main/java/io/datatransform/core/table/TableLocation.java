package io.datatransform.core.table;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import java.util.List;
import java.util.regex.Pattern;

/** The locations that a catalog takes, and reads as they are written. */
final class TableLocation {
    private static final List<Mistake> MISTAKES = List.of(
            new Mistake("(?i)^(arn|https?):", "is an ARN or a web address"),
            new Mistake("^(?!/|[A-Za-z][A-Za-z0-9+.-]*:/)", "has no scheme and does not start with /"),
            new Mistake("[*?\\[\\]{}]", "has a wildcard, but all files in the folder belong to the table"),
            new Mistake("[\\p{Cntrl}\\\\]|\\s$", "has a backslash, a control character, or a space at its end"),
            new Mistake("[^:/]//|////|/\\.\\.?(/|$)", "has an empty folder name, . or .., which engines remove"),
            new Mistake("(?i)^s3[an]?:(?!//[a-z0-9][\\w.-]*(/|$))", "has no bucket name after s3://"),
            new Mistake("(?i)^s3[an]?://[^/]*\\.amazon(aws)?\\.com(/|$)", "has a host instead of a bucket name"),
            new Mistake("(?i)\\.(parquet|csv|json|gz)$", "is a file"));

    private record Mistake(Pattern pattern, String description) {
        Mistake(String pattern, String description) {
            this(Pattern.compile(pattern), description);
        }
    }

    private TableLocation() {}

    /** @throws ConfigException if it is no folder that a catalog takes */
    static void check(String location) {
        for (Mistake mistake : MISTAKES) {
            if (mistake.pattern().matcher(location).find()) {
                throw new ConfigException(Setting.TABLE_LOCATION + " " + Excerpts.quoted(location) + " "
                        + mistake.description() + ". Give the table's folder, as in s3://bucket/sales/.");
            }
        }
    }
}
