package io.datatransform.core.time;

import io.datatransform.core.record.Excerpts;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the names of locales. */
public final class Locales {

    /** English names, with Britain's weeks, which are those of ISO 8601. */
    public static final Locale DEFAULT = Locale.forLanguageTag("en-u-rg-gbzzzz");

    private static final Pattern TAG =
            Pattern.compile("[a-zA-Z]{2,3}(-[a-zA-Z]{4})?(-[a-zA-Z]{2}|-[0-9]{3})?(-POSIX)?");

    private Locales() {}

    /** Loaded only for a pipeline that names a locale. */
    private static final class Known {
        static final Set<String> LANGUAGES = Stream.of(Locale.getAvailableLocales())
                .map(Locale::getLanguage)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** @param error makes the exception for an unknown name, which is a fault of the set-up or of a record */
    public static Locale parse(String name, Function<String, RuntimeException> error) {
        String tag = name.strip().replace('_', '-');
        if (tag.equalsIgnoreCase("ENGLISH") || tag.equalsIgnoreCase("ROOT")) {
            return DEFAULT;
        }
        Locale locale = TAG.matcher(tag).matches() ? Locale.forLanguageTag(tag) : Locale.ROOT;
        if (locale.getLanguage().isEmpty() || !Known.LANGUAGES.contains(locale.getLanguage())) {
            throw error.apply(
                    "There is no locale " + Excerpts.quoted(name) + ". Write a language tag such as de, ko or en-US.");
        }
        return locale;
    }
}
