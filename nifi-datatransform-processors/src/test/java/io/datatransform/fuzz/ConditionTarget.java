package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.io.Copied;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.script.Condition;
import java.util.Map;
import java.util.Optional;

/** A condition is refused, fails on the record, or has a value, which its negation does not have. */
public final class ConditionTarget {
    private ConditionTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        value(text).ifPresent(truth -> assertThat(value("!(" + text + "\n)")).isNotEqualTo(Optional.of(truth)));
    }

    private static Optional<Boolean> value(String text) {
        Condition condition;
        try {
            condition = Condition.parse(text, Map.of("p", Sample.RECORD));
        } catch (ConfigException e) {
            return Optional.empty();
        }
        try {
            return Optional.of(condition.test(new Document(Sample.RECORD, Copied.newRun())));
        } catch (DataException e) {
            return Optional.empty();
        }
    }
}
