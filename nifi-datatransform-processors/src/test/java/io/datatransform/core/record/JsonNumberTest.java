package io.datatransform.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.RandomJson;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JsonNumberTest {
    @Test
    void shortcutsAgreeWithTheJdk() {
        RandomJson random = new RandomJson(1);
        for (int i = 0; i < 50_000; i++) {
            String text = random.oneOf(List.of("", "-"))
                    + random.oneOf(List.of("0", 1 + random.below(9) + digits(random, 20)))
                    + random.oneOf(List.of("", ".0" + digits(random, 12), ".5" + digits(random, 20)))
                    + random.oneOf(List.of("", "", "e2", "E-3"));
            JsonNumber number = JsonNumber.ofCheckedJson(text);
            BigDecimal least = new BigDecimal(text).stripTrailingZeros();
            String[] parts = (least.abs().toPlainString() + ".").split("\\.", -1);

            assertThat(number.nearestDouble()).as(text).isEqualTo(Double.parseDouble(text));
            assertThat(number.canonical()).as(text).hasToString(least.toPlainString());
            assertThat(number.digits().whole()).as(text).isEqualTo(parts[0].equals("0") ? 0 : parts[0].length());
            assertThat(number.digits().fraction()).as(text).isEqualTo(parts[1].length());
            assertThat(number.exactLong())
                    .as(text)
                    .isEqualTo(
                            least.scale() <= 0 && least.toBigInteger().bitLength() < 64
                                    ? (Long) least.longValue()
                                    : null);
        }
    }

    private static String digits(RandomJson random, int bound) {
        return Stream.generate(() -> random.oneOf(List.of("0", "0", "1", "7", "9")))
                .limit(random.below(bound))
                .collect(Collectors.joining());
    }
}
