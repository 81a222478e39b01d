package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Meter;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptType;
import io.datatransform.core.script.value.Workspace;

/** Searching, splitting and replacing in a string, with the work counted. */
final class TextSearch {
    /** Java's search can take the text's length times the part's, and cannot be stopped. This much is always quick. */
    private static final int SHORT_PART = 32;

    private TextSearch() {}

    static int indexOf(String text, String part, int from, Meter meter) {
        int start = Math.max(from, 0);
        if (part.length() > SHORT_PART) {
            String beginning = part.substring(0, SHORT_PART);
            int at = indexOf(text, beginning, start, meter);
            while (at >= 0 && !standsAt(text, part, at, meter)) {
                at = indexOf(text, beginning, at + 1, meter);
            }
            return at;
        }
        int found = text.indexOf(part, start);
        meter.readText(Math.max((found < 0 ? text.length() : found) - start, 0));
        return found;
    }

    static int lastIndexOf(String text, String part, int from, Meter meter) {
        int start = Math.min(from, text.length() - part.length());
        int at = start;
        while (at >= 0 && !(part.isEmpty() || (text.charAt(at) == part.charAt(0) && standsAt(text, part, at, meter)))) {
            at--;
        }
        meter.readText(start - at);
        return Math.max(at, -1);
    }

    private static boolean standsAt(String text, String part, int at, Meter meter) {
        meter.readText(Byte.SIZE + part.length());
        return text.startsWith(part, at);
    }

    static String replace(String text, String target, String replacement, Meter meter) {
        if (target.isEmpty()) {
            meter.checkLength(text.length() + (text.length() + 1L) * replacement.length());
            meter.step(text.length());
            return text.replace(target, replacement);
        }
        int end = indexOf(text, target, 0, meter);
        if (end < 0) {
            return text;
        }
        StringBuilder replaced = new StringBuilder();
        int start = 0;
        while (end >= 0) {
            meter.step(1);
            meter.checkLength((long) replaced.length() + end - start + replacement.length());
            replaced.append(text, start, end).append(replacement);
            start = end + target.length();
            end = indexOf(text, target, start, meter);
        }
        return replaced.append(text, start, text.length()).toString();
    }

    /** @param limit the most parts, if it is above 0 */
    static ScriptList split(String text, String token, int limit, Workspace space) {
        ScriptList parts = new ScriptList(space);
        int start = 0;
        int end = token.isEmpty() ? -1 : indexOf(text, token, 0, space);
        while (end >= 0 && parts.size() + 1 != limit) {
            parts.add(text.substring(start, end));
            start = end + token.length();
            end = indexOf(text, token, start, space);
        }
        parts.add(text.substring(start));
        return parts.asArrayOf(ScriptType.STRING);
    }
}
