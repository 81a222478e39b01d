package io.datatransform.core.time;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Suggestions;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes formats of what users write: a name or a pattern, or several with {@code ||} between them. */
final class DateFormats {

    private static final int MAX_PATTERN_LENGTH = 500;

    private DateFormats() {}

    static List<String> alternatives(String written) {
        // Elasticsearch 6 marked patterns of java.time with an 8, and later versions still pass over it.
        return List.of((written.startsWith("8") ? written.substring(1) : written).split("\\|\\|", -1));
    }

    /** @param otherNames what else the user may have meant */
    static DateFormat of(String written, Consumer<String> checkPattern, Collection<String> otherNames) {
        DateFormat named = NamedFormats.find(written);
        if (named != null) {
            return named;
        }
        if (written.isBlank() || written.length() > MAX_PATTERN_LENGTH) {
            throw new ConfigException("A date format must have 1 to " + MAX_PATTERN_LENGTH
                    + " characters, as ISO8601 and yyyy-MM-dd have.");
        }
        ForeignFormats.refuse(written);
        DateFormat pattern;
        try {
            pattern = PatternFormat.of(written);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw unknown(written, e.getMessage() + ". ", otherNames);
        } catch (ClassCastException e) {
            // The JDK's answer to a padded number that another follows at once, as in ppdMM.
            throw unknown(written, "", otherNames);
        }
        checkPattern.accept(written);
        return PlainPattern.orElse(written, pattern);
    }

    private static ConfigException unknown(String written, String reason, Collection<String> otherNames) {
        List<String> names = Stream.concat(otherNames.stream(), NamedFormats.names().stream())
                .toList();
        String advice = Suggestions.nearest(written, names)
                .orElse(reason + "Put literal letters in quotes, as in yyyy-MM-dd'T'HH:mm:ss.");
        return new ConfigException("The date format " + Excerpts.quoted(written)
                + " is neither a known name nor a valid pattern. " + advice);
    }
}
