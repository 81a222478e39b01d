package io.datatransform.core.steps.base64;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.record.JsonString;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LenientBase64Test {
    @Test
    void decodesWhatTheJdkEncodes() {
        Random random = new Random(7);
        List<Base64.Encoder> encoders =
                List.of(Base64.getEncoder(), Base64.getUrlEncoder().withoutPadding(), Base64.getMimeEncoder());
        for (int i = 0; i < 3000; i++) {
            byte[] bytes = new byte[random.nextInt(200)];
            random.nextBytes(bytes);
            assertThat(LenientBase64.decode(JsonString.of(encoders.get(i % 3).encodeToString(bytes)))
                            .bytes())
                    .isEqualTo(bytes);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a", "abcde", "=", "====", "abcd=", "abc==", "ab===", "a===", "ab=c", "ab c", "abé", "ab==ab=="})
    void refusesAnythingElse(String text) {
        assertThatThrownBy(() -> LenientBase64.decode(JsonString.of(text))).hasMessageContaining("not Base64");
    }
}
