package io.datatransform.core.time;

import io.datatransform.core.record.JsonString;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One way to spell a moment. */
interface DateFormat {

    /**
     * @param zone for a text that has none of its own
     * @return null if the text is not in this format
     */
    @Nullable
    Instant parse(String text, ZoneId zone, Locale locale);

    /**
     * Takes a closer look at a text that no format could read.
     *
     * @throws UnclearDate if it finds the cause
     */
    default void explain(String text, ZoneId zone, Locale locale) {}

    String format(ZonedDateTime date);

    default JsonString formatAsJson(ZonedDateTime date) {
        return JsonString.of(format(date));
    }
}
