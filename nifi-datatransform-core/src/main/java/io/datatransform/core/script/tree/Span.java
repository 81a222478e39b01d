package io.datatransform.core.script.tree;

import io.datatransform.core.record.Excerpts;
import org.apache.commons.lang3.StringUtils;

/**
 * A part of a script's text.
 *
 * @param focus where an error in it is reported
 */
public record Span(String source, int start, int end, int focus) {
    private static final int SHOWN_LENGTH = 80;

    /** Shortened, for messages. */
    public String text() {
        String text = source.substring(start, Math.min(end, start + 4 * SHOWN_LENGTH));
        return Excerpts.shortened(text.replaceAll("\\s*[\r\n]\\s*", " "), SHOWN_LENGTH);
    }

    public static String lineAndColumn(String source, int offset) {
        String before = source.substring(0, offset);
        return "line " + (StringUtils.countMatches(before, '\n') + 1) + ", column "
                + (source.codePointCount(before.lastIndexOf('\n') + 1, offset) + 1);
    }
}
