package io.datatransform.core.format.csv;

import io.datatransform.core.text.DecodedText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The CSV library knows no escape character. So an escaped character goes through it disguised as half a surrogate
 * pair, which no decoded text holds by itself.
 */
final class Escaping extends Reader {
    private static final char DISGUISE = Character.MIN_LOW_SURROGATE;
    private static final int DISGUISABLE = DecodedText.INVALID - DISGUISE;
    private static final Pattern DISGUISED = Pattern.compile("[\\x{DC00}-\\x{DFFE}]");

    private final BufferedReader text;
    private final char escape;
    private final String special;

    /** Before any other character the escape character is itself, as in C:\tmp and \N. */
    Escaping(Reader text, char escape, char quote, char separator) {
        this.text = new BufferedReader(text);
        this.escape = escape;
        this.special = "" + escape + quote + separator + "\r\n";
    }

    /** @param prefix goes before each character that was escaped */
    static String reveal(String text, String prefix) {
        return text.chars().noneMatch(c -> Character.isLowSurrogate((char) c))
                ? text
                : DISGUISED
                        .matcher(text)
                        .replaceAll(half -> Matcher.quoteReplacement(
                                prefix + (char) (half.group().charAt(0) - DISGUISE)));
    }

    @Override
    public int read(char[] chars, int from, int length) throws IOException {
        int count = text.read(chars, from, length);
        int to = from;
        for (int i = from; i < from + count; i++) {
            char c = chars[i];
            if (c == escape && i + 1 < from + count) {
                c = isSpecial(chars[i + 1]) ? (char) (DISGUISE + chars[++i]) : c;
            } else if (c == escape) {
                text.mark(1);
                int next = text.read();
                if (isSpecial(next)) {
                    c = (char) (DISGUISE + next);
                } else {
                    text.reset();
                }
            }
            chars[to++] = c;
        }
        return count < 0 ? count : to - from;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private boolean isSpecial(int c) {
        return c >= 0 && c < DISGUISABLE && special.indexOf(c) >= 0;
    }
}
