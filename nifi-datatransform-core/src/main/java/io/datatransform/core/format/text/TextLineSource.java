package io.datatransform.core.format.text;

import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import io.datatransform.core.text.DecodedText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Each line that is not empty, as <code>{"message": "…"}</code>. With a pattern, a record goes on until a line matches it. */
public final class TextLineSource implements Source {
    private static final JsonString[] KEYS = {JsonString.of("message")};

    private final DecodedText text;
    private final @Nullable BoundedRegex firstLine;
    private final Limits limits;
    private final RunContext run;
    private final char[] buffer = new char[8192];
    private int position;
    private int end;
    private boolean afterReturn;
    private long line;
    private long number;

    /** The first line of the next record, which had to be read to see that the last one ends. */
    private @Nullable String waiting;

    /** @param firstLine null if each line is a record */
    public TextLineSource(InputStream content, Charset charset, @Nullable BoundedRegex firstLine, RunContext run) {
        this.text = DecodedText.open(content, charset);
        this.firstLine = firstLine;
        this.limits = run.limits();
        this.run = run;
    }

    @Override
    public @Nullable Item next() {
        try {
            String first = waiting == null ? nextLine() : waiting;
            while (first != null && first.isEmpty()) {
                first = nextLine();
            }
            if (first == null) {
                return null;
            }
            long start = line;
            return record(firstLine == null ? first : withFollowingLines(first, firstLine), start);
        } catch (DataException e) {
            throw (e instanceof FatalDataException ? e : new FatalDataException(e.kind(), e.problem()))
                    .inRecord(number + 1);
        }
    }

    private Item record(String lines, long start) {
        JsonString message = JsonString.of(lines);
        if (!message.isUnicode() || (start == 1 && lines.indexOf(0) >= 0)) {
            throw DecodedText.invalidBytes(
                    text.charset(),
                    message.isUnicode()
                            ? start
                            : start
                                    + lines.lines()
                                            .takeWhile(
                                                    each -> JsonString.of(each).isUnicode())
                                            .count());
        }
        return new InputRecord(++number, JsonObject.of(KEYS, new Value[] {message}), false, message::utf8);
    }

    /** Empty lines count inside a record, but not at its end. */
    private String withFollowingLines(String first, BoundedRegex pattern) {
        StringBuilder lines = new StringBuilder(first);
        int length = lines.length();
        for (waiting = nextLine();
                waiting != null && (waiting.isEmpty() || !pattern.match(waiting, Matcher::find));
                waiting = nextLine()) {
            if (lines.append('\n').append(waiting).length() > limits.maxRecordBytes()) {
                throw limits.tooManyBytes()
                        .adding("Check that " + Setting.FIRST_LINE_PATTERN + " matches the first line of each record.");
            }
            length = waiting.isEmpty() ? length : lines.length();
        }
        if (number == 0 && waiting == null && length > first.length() && !pattern.match(first, Matcher::find)) {
            run.warn(Setting.FIRST_LINE_PATTERN
                    + " matches no line, so all lines became one record. Check the pattern.");
        }
        return lines.substring(0, length);
    }

    /** Files that were joined have a byte-order mark each, which would keep the pattern from matching. */
    private @Nullable String nextLine() {
        String read = readLine();
        return read != null && read.startsWith("\uFEFF") ? read.substring(1) : read;
    }

    /** Unlike {@link BufferedReader#readLine} it refuses a line without end. */
    private @Nullable String readLine() {
        StringBuilder start = null;
        while (position < end || fill()) {
            if (afterReturn && buffer[position] == '\n') {
                position++;
            }
            afterReturn = false;
            int from = position;
            while (position < end && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            if (position - from + (start == null ? 0 : start.length()) > limits.maxRecordBytes()) {
                throw limits.tooManyBytes();
            }
            if (position < end) {
                afterReturn = buffer[position] == '\r';
                int length = position++ - from;
                line++;
                return start == null
                        ? new String(buffer, from, length)
                        : start.append(buffer, from, length).toString();
            }
            start = (start == null ? new StringBuilder() : start).append(buffer, from, end - from);
        }
        line++;
        return start == null ? null : start.toString();
    }

    private boolean fill() {
        try {
            position = 0;
            end = Math.max(text.reader().read(buffer), 0);
            return end > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
