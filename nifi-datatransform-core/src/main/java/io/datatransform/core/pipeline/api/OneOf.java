package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads an option that takes one of some words, in any letter case.
 *
 * @param advice for words that users may try, and that need another step
 */
public record OneOf<E>(Map<String, E> constants, Map<String, String> advice) implements Option.Reader<E> {
    public OneOf(Map<String, E> constants) {
        this(constants, Map.of());
    }

    public static <E extends Enum<E>> OneOf<E> of(Class<E> type) {
        Map<String, E> constants = new LinkedHashMap<>();
        Stream.of(type.getEnumConstants()).forEach(constant -> constants.put(Readers.spelling(constant), constant));
        return new OneOf<>(constants);
    }

    public OneOf<E> advising(String sentence, String... words) {
        Map<String, String> all = new HashMap<>(advice);
        Stream.of(words).forEach(word -> all.put(word, sentence));
        return new OneOf<>(constants, all);
    }

    @Override
    public E read(Value written, BuildContext context) {
        return Readers.parsed(this::named).read(written, context);
    }

    private E named(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
        E constant = constants.get(word);
        if (constant == null) {
            throw new ConfigException("There is no value " + Excerpts.quoted(text) + ". "
                    + advice.getOrDefault(word, UsualNames.advice(text, constants.keySet())));
        }
        return constant;
    }
}
