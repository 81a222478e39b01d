package io.datatransform.core.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Utf8Test {
    /** The bytes on both sides of each boundary that UTF-8 or JSON has. */
    private static final byte[] EDGES =
            HexFormat.of().parseHex("001f20225c7f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f3f4f5ff");

    private static final int[] CHARACTERS = {' ', 'a', 0x80, 0x7FF, 0x800, 0xD7FF, 0xE000, 0xFFFF, 0x10000, 0x10FFFF};

    @Test
    void stopsWhereTheJdkFindsAFaultOrJsonNeedsAnEscape() {
        Random random = new Random(1);
        for (int round = 0; round < 100_000; round++) {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            for (int i = random.nextInt(10); i > 0; i--) {
                text.writeBytes(Character.toString(CHARACTERS[random.nextInt(CHARACTERS.length)])
                        .getBytes(UTF_8));
            }
            for (int i = random.nextInt(5); i > 0; i--) {
                text.write(EDGES[random.nextInt(EDGES.length)]);
            }
            byte[] padded = Arrays.copyOf(text.toByteArray(), text.size() + Long.BYTES);

            assertThat(Utf8.skipText(padded, 0))
                    .as(() -> HexFormat.of().formatHex(padded))
                    .isEqualTo(firstStop(padded));
        }
    }

    @Test
    void findsAFaultAtAnyPlaceInLongText() {
        for (String inserted : new String[] {"ed959c", "ed95", "95", "eda080", "f09f9880", "f09f98"}) {
            byte[] bytes = HexFormat.of().parseHex(inserted);
            boolean valid = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
            for (int at = 0; at <= 800 - bytes.length; at++) {
                byte[] text = "a".repeat(800).getBytes(UTF_8);
                System.arraycopy(bytes, 0, text, at, bytes.length);

                assertThat(Utf8.isValid(text, 0, text.length))
                        .as("%s at %d", inserted, at)
                        .isEqualTo(valid);
            }
        }
    }

    private static int firstStop(byte[] text) {
        ByteBuffer bytes = ByteBuffer.wrap(text);
        UTF_8.newDecoder().decode(bytes, CharBuffer.allocate(text.length), true);
        int at = 0;
        while (at < bytes.position() && (text[at] & 0xFF) >= ' ' && text[at] != '"' && text[at] != '\\') {
            at++;
        }
        return at;
    }
}
