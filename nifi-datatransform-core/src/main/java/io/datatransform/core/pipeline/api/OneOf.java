package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Value;
import java.util.Locale;
import java.util.Map;

/** Reads an option that takes one of some words, in any letter case. */
public record OneOf<E>(Map<String, E> constants) implements Option.Reader<E> {
    @Override
    public E read(Value written, BuildContext context) {
        return Readers.parsed(this::named).read(written, context);
    }

    private E named(String text) {
        E constant = constants.get(text.strip().toLowerCase(Locale.ROOT).replace(' ', '_'));
        if (constant == null) {
            throw new ConfigException("There is no value " + Excerpts.quoted(text) + ". "
                    + UsualNames.advice(text, constants.keySet()));
        }
        return constant;
    }
}
