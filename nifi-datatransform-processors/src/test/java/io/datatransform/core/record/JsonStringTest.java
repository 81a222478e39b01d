package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.RandomJson;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JsonStringTest {
    private static final List<String> PARTS =
            List.of("a", ".", "/", "?", "u", "\"", "\\", "\n", "\0", "é", "우", "😀", "\uD83D", "\uDE00", "eight by");

    @Test
    void wordsGiveWhatCharactersWould() throws IOException {
        RandomJson random = new RandomJson(1);
        ObjectMapper jackson = new ObjectMapper();
        for (int i = 0; i < 20_000; i++) {
            List<String> parts = random.oneOf(List.of(PARTS, PARTS.subList(0, 3), List.of(".", "우", "eight by")));
            String text = Stream.generate(() -> random.oneOf(parts))
                    .limit(random.below(20))
                    .collect(Collectors.joining());
            String separator = random.oneOf(List.of("_", "", "__", "\"", "é"));
            JsonString string = JsonString.of(text);

            assertThat(jackson.readValue(string.toString(), String.class)).isEqualTo(text);
            assertThat(jackson.readValue(
                            string.replace('.', JsonString.of(separator)).toString(), String.class))
                    .isEqualTo(text.replace(".", separator));
            assertThat(string.isWrittenWith('.')).isEqualTo(text.contains("."));
            assertThat(string.isUnicode()).isEqualTo(UTF_8.newEncoder().canEncode(text));
        }
    }
}
