package io.datatransform.core.path;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import org.jspecify.annotations.Nullable;

/** The functions match and search, whose patterns are I-Regexp (RFC 9485), and Jayway's {@code =~}. */
final class RegexTest {
    /** Java takes quadratic time to compile some patterns. */
    private static final int MAX_PATTERN_FROM_DATA = 1000;

    private RegexTest() {}

    /**
     * @param whole whether all of the text must match
     * @throws ConfigException if the pattern is written out and not valid, since it could never match
     */
    static Test of(Operand subject, Operand pattern, boolean whole) {
        if (pattern instanceof Literal literal && literal.value() instanceof JsonString written) {
            return of(subject, new BoundedRegex(inJavaSyntax(written.text())), whole);
        }
        return (current, evaluation) -> {
            BoundedRegex regex = fromData(pattern.valueFor(current, evaluation), evaluation);
            return regex != null && of(subject, regex, whole).holds(current, evaluation);
        };
    }

    static Test of(Operand subject, BoundedRegex regex, boolean whole) {
        return (current, evaluation) -> {
            if (!(subject.valueFor(current, evaluation) instanceof JsonString string)) {
                return false;
            }
            evaluation.spendOn(string);
            return regex.match(string.text(), matcher -> whole ? matcher.matches() : matcher.find());
        };
    }

    /** Null for what is no pattern, which by the RFC matches nothing. */
    private static @Nullable BoundedRegex fromData(@Nullable Value pattern, Evaluation evaluation) {
        if (!(pattern instanceof JsonString string)) {
            return null;
        }
        if (string.text().length() > MAX_PATTERN_FROM_DATA) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "A regular expression from the record may have at most " + MAX_PATTERN_FROM_DATA
                            + " characters. Write it in the path instead.");
        }
        evaluation.spend(string.byteLength());
        try {
            return new BoundedRegex(inJavaSyntax(string.text()));
        } catch (ConfigException e) {
            return null;
        }
    }

    /** Java's dot passes over fewer characters, its $ allows a last line break, and its classes have operators. */
    private static String inJavaSyntax(String pattern) {
        StringBuilder java = new StringBuilder();
        boolean inClass = false;
        boolean escaped = false;
        for (char c : pattern.toCharArray()) {
            if (escaped) {
                java.append(c);
            } else if (inClass) {
                java.append(c == '&' || c == '[' ? "\\" : "").append(c);
                inClass = c != ']';
            } else {
                java.append(c == '.' ? "[^\\n\\r]" : c == '$' ? "\\z" : String.valueOf(c));
                inClass = c == '[';
            }
            escaped = !escaped && c == '\\';
        }
        return java.toString();
    }
}
