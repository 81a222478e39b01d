package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.record.JsonString;

/** A script is refused, fails on the record, or gives JSON; and the record that it was given stays as it was. */
public final class ScriptTarget {
    private ScriptTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String before = Sample.RECORD.toString();
        Sample.through("[{\"script\":{\"source\":" + JsonString.of(new String(input, UTF_8)) + "}}]");
        assertThat(Sample.RECORD).hasToString(before);
    }
}
