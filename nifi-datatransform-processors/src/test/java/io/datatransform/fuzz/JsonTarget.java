package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.JsonText;
import io.datatransform.core.io.Copied;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.record.Limits;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** JSON is read as Jackson reads it, wherever buffers end. */
public final class JsonTarget {
    private JsonTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        for (Limits limits : List.of(Limits.DEFAULT, new Limits(20))) {
            assertThat(read(input, input.length % 7, limits)).isEqualTo(read(input, input.length, limits));
        }
        // Between top-level values Jackson takes no byte-order mark, and wants a space after a number.
        compare(input, true);
        compare(ArrayUtils.add(ArrayUtils.insert(0, input, (byte) '['), (byte) ']'), false);
    }

    private static void compare(byte[] input, boolean mayAcceptMore) {
        Reading reading = read(input, input.length, Limits.DEFAULT);
        Optional<List<String>> expected = readByJackson(input);
        if (reading.error() != null && reading.error().contains("500 levels")) {
            return;
        }
        if (expected.isPresent()) {
            assertThat(reading).isEqualTo(new Reading(expected.get(), List.of(), null));
        } else if (!mayAcceptMore && reading.values().size() < 2) {
            assertThat(reading.isClean())
                    .as("accepted, though Jackson refuses it")
                    .isFalse();
        }
    }

    private static Reading read(byte[] input, int expectedSize, Limits limits) {
        return Reading.of(Copied.ofJson(input, expectedSize, limits, ErrorHandling.REJECT_RECORD));
    }

    /** Jackson lets some malformed UTF-8 through, so the JDK decodes for it. */
    private static Optional<List<String>> readByJackson(byte[] input) {
        try {
            return Optional.of(JsonText.values(
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(input)).toString()));
        } catch (CharacterCodingException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
