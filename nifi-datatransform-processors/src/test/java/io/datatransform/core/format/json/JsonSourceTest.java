package io.datatransform.core.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.JsonText;
import io.datatransform.RandomJson;
import io.datatransform.core.io.Copied;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.record.Limits;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JsonSourceTest {
    /** One byte a character. The last ones start or continue UTF-8 sequences, or may stand in none. */
    private static final String DAMAGE = "{}[]\",:\\ \n\r\t01-+.eEun/'\0\u001F\u0080\u00A0\u00C0\u00ED\u00F4\u00FF";

    @Test
    void onlyWhiteSpaceBetweenTokensChanges() {
        for (int seed = 0; seed < 1000; seed++) {
            RandomJson random = new RandomJson(seed);
            String compact = seed % 2 == 0
                    ? random.value(4) + "\n" + random.object(3) + "\n"
                    : random.object(3) + "\n" + random.value(4) + "\n";
            String input = random.compactOrPretty(compact);

            assertThat(JsonText.values(input)).as("seed %d", seed).isEqualTo(JsonText.values(compact));
            assertThat(read(input.getBytes(UTF_8))).as("seed %d", seed).isEqualTo(new Copied(compact, "", null));
        }
    }

    @Test
    void acceptsAndRefusesWhatJacksonDoes() {
        int accepted = 0;
        for (int seed = 0; seed < 5000; seed++) {
            RandomJson random = new RandomJson(seed);
            // The first bracket stays: Jackson wants a space after a top-level number, and we take 1[2] as two values.
            byte[] input = damaged(random, random.compactOrPretty(random.array(2, () -> random.value(3))), 1);

            Copied result = read(input);

            assertThat(result.error() == null ? Optional.of(JsonText.values(result.output())) : Optional.empty())
                    .as("seed %d: %s gave %s", seed, new String(input, UTF_8), result)
                    .isEqualTo(readByJackson(input));
            accepted += result.error() == null ? 1 : 0;
        }
        assertThat(accepted).as("both outcomes are common").isBetween(500, 4500);
    }

    @Test
    void outputRejectsAndMessagesDoNotDependOnWhereBuffersEnd() {
        List<Copied> results = new ArrayList<>();
        for (int seed = 0; seed < 600; seed++) {
            RandomJson random = new RandomJson(seed);
            String lineEnd = random.oneOf(List.of("\n", "\r\n", "\r", " \n\n", "\n\uFEFF"));
            String text = random.object(2)
                    + lineEnd
                    + random.compactOrPretty(random.value(3))
                    + lineEnd
                    + random.object(2)
                    + lineEnd;
            byte[] input = damaged(random, text, 0);
            Limits limits = seed % 4 == 0 ? new Limits(60) : Limits.DEFAULT;

            Copied atOnce = read(input, input.length, limits, ErrorHandling.REJECT_RECORD);

            for (int expectedSize : new int[] {0, 1, 2, 6, 7, 30, 64, random.below(input.length)}) {
                assertThat(read(input, expectedSize, limits, ErrorHandling.REJECT_RECORD))
                        .as("seed %d, expected size %d", seed, expectedSize)
                        .isEqualTo(atOnce);
            }
            results.add(atOnce);
        }
        assertThat(results)
                .anyMatch(result -> !result.rejected().isEmpty())
                .anyMatch(result -> result.error() != null)
                .anyMatch(result -> result.error() == null && result.rejected().isEmpty());
    }

    /** Inserts, removes or replaces one byte, at or after {@code from}. */
    private static byte[] damaged(RandomJson random, String json, int from) {
        StringBuilder bytes = new StringBuilder(new String(json.getBytes(UTF_8), ISO_8859_1));
        int at = from + random.below(bytes.length() - from);
        String inserted = random.below(4) == 0 ? "" : String.valueOf(DAMAGE.charAt(random.below(DAMAGE.length())));
        return bytes.replace(at, at + random.below(2), inserted).toString().getBytes(ISO_8859_1);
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

    private static Copied read(byte[] input) {
        return read(input, input.length, Limits.DEFAULT, ErrorHandling.FAIL_FLOWFILE);
    }

    private static Copied read(byte[] input, int expectedSize, Limits limits, ErrorHandling handling) {
        return Copied.ofJson(input, expectedSize, limits, handling);
    }
}
