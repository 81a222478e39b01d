package io.datatransform.core.record;

/**
 * What one record may cost. Memory follows a record's bytes, the number of its values and what steps make of it, so
 * each has a bound, and all rise with the one that users set.
 */
public record Limits(int maxRecordBytes) {
    public static final int MAX_DEPTH = 500;
    public static final int MEGABYTE = 1 << 20;
    public static final int DEFAULT_RECORD_BYTES = 32 * MEGABYTE;
    public static final Limits DEFAULT = new Limits(DEFAULT_RECORD_BYTES);

    /** In memory a value takes some 100 bytes, and a step may hold it three times: as read, as it finds it, and changed. */
    private static final int BYTES_PER_VALUE = 16;

    private static final String STREAM_IT = " If it holds a long array that is not inside a string, "
            + Tool.STREAM_ARRAY + " streams that when " + Setting.ARRAY_PATH + " names it.";

    public int maxValues() {
        return Math.max(maxRecordBytes, DEFAULT_RECORD_BYTES) / BYTES_PER_VALUE;
    }

    /** The most new text that a step may make of one record. */
    public long maxGrownBytes() {
        return Math.max(maxRecordBytes, DEFAULT_RECORD_BYTES) * 4L;
    }

    public TooLargeException tooManyBytes() {
        return new TooLargeException("It is larger than " + Setting.MAX_RECORD_SIZE + " (" + size(maxRecordBytes)
                + "). Raise that." + STREAM_IT);
    }

    public TooLargeException tooManyValues() {
        return new TooLargeException("It holds more than " + maxValues() + " values, the limit at this "
                + Setting.MAX_RECORD_SIZE + ". Raise that above " + size(maxGrownBytes() / 4) + "." + STREAM_IT);
    }

    public void checkGrowth(long bytes) {
        if (bytes > maxGrownBytes()) {
            throw exceeded("The result would be larger than " + size(maxGrownBytes()));
        }
    }

    /** For a string that is being put together. Java may hold it in two bytes a character, and with room to spare. */
    public void checkNewText(long characters) {
        if (characters > maxGrownBytes() / 2) {
            throw exceeded("A new string could be longer than " + maxGrownBytes() / 2 + " characters");
        }
    }

    /** @param problem the start of a sentence, which ends in the limit */
    public FatalDataException exceeded(String problem) {
        return new FatalDataException(
                ErrorKind.LIMIT,
                problem + ", the limit at this " + Setting.MAX_RECORD_SIZE + ". Raise that above "
                        + size(maxGrownBytes() / 4) + ", or split the record first.");
    }

    public static FatalDataException tooDeep() {
        return new FatalDataException(
                ErrorKind.LIMIT,
                "It is nested more than " + MAX_DEPTH
                        + " levels deep, which is the limit. Look for brackets that are never closed.");
    }

    public static String size(long bytes) {
        if (bytes % MEGABYTE == 0) {
            return bytes / MEGABYTE + " MB";
        }
        return bytes % 1024 == 0 ? bytes / 1024 + " KB" : bytes + " B";
    }

    /** A value cannot be held in memory whole. Code that can stream it instead catches this. */
    public static final class TooLargeException extends FatalDataException {
        private static final long serialVersionUID = 1;

        private TooLargeException(String problem) {
            super(ErrorKind.LIMIT, problem);
        }
    }
}
