package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.path.Path;
import io.datatransform.core.record.JsonString;
import java.util.Optional;

/** A template works or is refused, as a value and as a field. Text without braces stays as it is. */
public final class TemplateTarget {
    private TemplateTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        JsonString string = JsonString.of(text);
        Optional<String> filled = Sample.through("[{\"set\":{\"field\":\"t\",\"value\":" + string + "}}]")
                .map(results -> Path.parse("t").valueIn(results.get(0)).text());
        if (!text.contains("{{")) {
            assertThat(filled).hasValue(text);
        }
        Sample.through("[{\"set\":{\"field\":" + string + ",\"value\":{" + string + ":1}}}]");
        Sample.through("[{\"remove\":{\"field\":" + string + "}}]");
    }
}
