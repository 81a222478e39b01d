package io.datatransform.core.record;

import java.util.HexFormat;

/** JSON's backslash escapes. Half a surrogate pair has no UTF-8 form, so it is escaped too and survives. */
public final class Escapes {
    private static final String LETTERS = "\"\\nrtbf";
    private static final String MEANINGS = "\"\\\n\r\t\b\f";

    private Escapes() {}

    static String escape(String text) {
        return escape(text, true);
    }

    /** For text that is already JSON, and is about to become UTF-8. */
    public static String escapeHalfPairs(String json) {
        return escape(json, false);
    }

    private static String escape(String text, boolean all) {
        StringBuilder escaped = null;
        int copied = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((all && (c < ' ' || c == '"' || c == '\\')) || (Character.isSurrogate(c) && !isPaired(text, i))) {
                escaped = escaped == null ? new StringBuilder(text.length() + 16) : escaped;
                escaped.append(text, copied, i).append('\\');
                int known = MEANINGS.indexOf(c);
                if (known >= 0) {
                    escaped.append(LETTERS.charAt(known));
                } else {
                    escaped.append('u').append(HexFormat.of().toHexDigits(c));
                }
                copied = i + 1;
            }
        }
        return escaped == null
                ? text
                : escaped.append(text, copied, text.length()).toString();
    }

    /** The escapes have been checked. */
    static String unescape(String escaped) {
        char[] chars = escaped.toCharArray();
        int length = 0;
        int i = 0;
        while (i < chars.length) {
            char c = chars[i++];
            if (c == '\\') {
                c = chars[i++];
                if (c == 'u') {
                    c = (char) HexFormat.fromHexDigits(escaped, i, i + 4);
                    i += 4;
                } else {
                    c = meaningOf(c);
                }
            }
            chars[length++] = c;
        }
        return new String(chars, 0, length);
    }

    /** Of what follows a backslash, unless that is a u. */
    static char meaningOf(char letter) {
        return letter == '/' ? letter : MEANINGS.charAt(LETTERS.indexOf(letter));
    }

    private static boolean isPaired(String text, int index) {
        return Character.isHighSurrogate(text.charAt(index))
                ? index + 1 < text.length() && Character.isLowSurrogate(text.charAt(index + 1))
                : index > 0 && Character.isHighSurrogate(text.charAt(index - 1));
    }
}
