package io.datatransform.core.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Utf8;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import io.datatransform.core.text.DecodedText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Each line that is not empty, as <code>{"message": "…"}</code>. With a pattern, a record goes on until a line matches it. */
public final class TextLineSource implements Source {
    private static final JsonString[] KEYS = {JsonString.of("message")};

    private static final byte[] MARK = "\uFEFF".getBytes(UTF_8);

    private final DecodedText text;
    private final @Nullable BoundedRegex firstLine;
    private final Limits limits;
    private final RunContext run;
    private byte[] buffer = new byte[8192];
    private int position;
    private int end;
    private boolean afterReturn;
    private long line;
    private long number;

    /** The first line of the next record, which had to be read to see that the last one ends. */
    private byte @Nullable [] waiting;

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
            byte[] first = waiting == null ? nextLine() : waiting;
            while (first != null && first.length == 0) {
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

    private Item record(byte[] lines, long start) {
        if (start == 1 && ArrayUtils.contains(lines, (byte) 0)) {
            throw DecodedText.invalidBytes(text.charset(), start);
        }
        JsonString message = JsonString.withoutEscapes(lines);
        if (message == null) {
            String decoded = new String(lines, UTF_8);
            int invalid = decoded.indexOf('\uFFFD') < 0 ? -1 : Arrays.mismatch(lines, decoded.getBytes(UTF_8));
            if (invalid >= 0) {
                return invalid(
                        lines,
                        start
                                + IntStream.range(0, invalid)
                                        .filter(i -> lines[i] == '\n')
                                        .count());
            }
            message = JsonString.of(decoded);
        }
        return new InputRecord(++number, JsonObject.of(KEYS, new Value[] {message}), false, () -> lines);
    }

    /** Only in UTF-8 are the bytes still those of the file, so that the rejects lose nothing. */
    private Item invalid(byte[] lines, long badLine) {
        if (!text.charset().equals(UTF_8)) {
            throw DecodedText.invalidBytes(text.charset(), badLine);
        }
        DataException error = new DataException(ErrorKind.MALFORMED, DecodedText.invalidBytesProblem(UTF_8, badLine));
        return new Item.Malformed(() -> lines, error.inRecord(++number));
    }

    /** Empty lines count inside a record, but not at its end. */
    private byte[] withFollowingLines(byte[] first, BoundedRegex pattern) {
        ByteArrayOutputStream lines = new ByteArrayOutputStream(first.length);
        lines.writeBytes(first);
        int length = first.length;
        long characters = Utf8.characters(first, 0, length);
        for (waiting = nextLine();
                waiting != null && (waiting.length == 0 || !matches(pattern, waiting));
                waiting = nextLine()) {
            characters += 1 + Utf8.characters(waiting, 0, waiting.length);
            if (isTooLarge(characters, 1L + lines.size() + waiting.length)) {
                throw limits.tooManyBytes()
                        .adding("Check that " + Setting.FIRST_LINE_PATTERN + " matches the first line of each record.");
            }
            lines.write('\n');
            lines.writeBytes(waiting);
            length = waiting.length == 0 ? length : lines.size();
        }
        if (number == 0 && waiting == null && length > first.length && !matches(pattern, first)) {
            run.warn(Setting.FIRST_LINE_PATTERN
                    + " matches no line, so all lines became one record. Check the pattern.");
        }
        return length == first.length ? first : Arrays.copyOf(lines.toByteArray(), length);
    }

    private static boolean matches(BoundedRegex pattern, byte[] line) {
        return pattern.match(new String(line, UTF_8), Matcher::find);
    }

    /** Unlike {@link java.io.BufferedReader#readLine} it refuses a line without end. */
    private byte @Nullable [] nextLine() {
        if (afterReturn && (position < end || fill()) && buffer[position] == '\n') {
            position++;
        }
        int length = 0;
        do {
            int at = position + length;
            while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
                at++;
            }
            length = at - position;
            if (length > limits.maxRecordBytes() && isTooLarge(Utf8.characters(buffer, position, at), length)) {
                throw limits.tooManyBytes();
            }
        } while (position + length == end && fill());
        line++;
        int from = position;
        int to = from + length;
        afterReturn = to < end && buffer[to] == '\r';
        position = Math.min(to + 1, end);
        // Files that were joined have a byte-order mark each, which would keep the pattern from matching.
        boolean marked = length >= MARK.length && Arrays.equals(buffer, from, from + MARK.length, MARK, 0, MARK.length);
        return from == end ? null : Arrays.copyOfRange(buffer, marked ? from + MARK.length : from, to);
    }

    /** Invalid bytes may count as no character at all. */
    private boolean isTooLarge(long characters, long bytes) {
        return characters > limits.maxRecordBytes() || bytes > 3L * limits.maxRecordBytes();
    }

    /** Keeps the bytes from the position on. */
    private boolean fill() {
        int kept = end - position;
        byte[] target =
                kept == buffer.length ? new byte[(int) Math.min(2L * kept, 3L * limits.maxRecordBytes() + 1)] : buffer;
        System.arraycopy(buffer, position, target, 0, kept);
        buffer = target;
        position = 0;
        try {
            end = kept + text.utf8().readNBytes(buffer, kept, buffer.length - kept);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return end > kept;
    }
}
