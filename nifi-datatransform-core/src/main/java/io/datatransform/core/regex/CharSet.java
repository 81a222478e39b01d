package io.datatransform.core.regex;

import java.util.BitSet;
import java.util.stream.IntStream;

/** The characters that something such as {@code \w} or {@code [^a-z]} matches. The library says which they are. */
final class CharSet {
    private static final int ASCII = 128;
    private static final int REMEMBERED = 256;

    /** By unsigned byte, and false for all that are not ASCII. */
    final boolean[] ascii = new boolean[256];

    private final Joni library;
    private final boolean hasAllWide;

    /** Recent answers, each a code point and one bit. Threads may race: an int is written whole. */
    private final int[] answers = new int[REMEMBERED];

    CharSet(String source) {
        library = new Joni(source);
        hasAllWide = source.equals(".") || source.equals("(?m).");
        for (int c = 0; c < ASCII; c++) {
            ascii[c] = library.matchesAtStartOf(c);
        }
    }

    /** The bytes that one of its characters may start with, and perhaps more. */
    BitSet firstBytes() {
        BitSet bytes = new BitSet();
        IntStream.range(0, ASCII).filter(c -> ascii[c]).forEach(bytes::set);
        bytes.set(0xC0, 0x100);
        return bytes;
    }

    /** How many bytes the character at the position has, or 0 if it is none of these. */
    int lengthAt(byte[] text, int at) {
        if (at >= text.length) {
            return 0;
        }
        int lead = text[at];
        if (lead >= 0) {
            return ascii[lead] ? 1 : 0;
        }
        int length = Integer.numberOfLeadingZeros(~lead << 24);
        int codePoint = lead & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            codePoint = codePoint << 6 | (text[at + i] & 0x3F);
        }
        return hasAllWide || hasWide(codePoint) ? length : 0;
    }

    boolean isBefore(byte[] text, int position) {
        int at = position - 1;
        while (at > 0 && (text[at] & 0xC0) == 0x80) {
            at--;
        }
        return at >= 0 && lengthAt(text, at) > 0;
    }

    private boolean hasWide(int codePoint) {
        int answer = answers[codePoint % REMEMBERED];
        if (answer >> 1 != codePoint) {
            answer = codePoint << 1 | (library.matchesAtStartOf(codePoint) ? 1 : 0);
            answers[codePoint % REMEMBERED] = answer;
        }
        return (answer & 1) == 1;
    }
}
