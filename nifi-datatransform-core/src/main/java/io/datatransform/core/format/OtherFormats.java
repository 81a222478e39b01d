package io.datatransform.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Tool;
import java.util.Map;
import java.util.regex.Pattern;

/** Names content that is plainly in another format than the one that it would be read in. Nothing is read on that guess. */
final class OtherFormats {
    private static final String DECOMPRESS =
            "Decompress it first, with " + Tool.DECOMPRESS + "; only one layer of gzip is decompressed automatically.";

    /** The first bytes, as ISO 8859-1. */
    private static final Map<String, String> BINARY = Map.of(
            "PK\u0003\u0004", "a ZIP file or an Excel workbook. Extract the file from it, or save the sheet as CSV.",
            "PAR1\u0015", "Parquet. Set " + Setting.RECORD_READER + " to one that reads it.",
            "(\u00B5/\u00FD", "Zstandard. " + DECOMPRESS,
            "\u00FD7zXZ", "xz. " + DECOMPRESS,
            "\u001F\u008B", "gzip inside gzip. " + DECOMPRESS);

    private static final Pattern BZIP2 = Pattern.compile("BZh[1-9]1AY&SY");
    private static final Pattern JSON_OBJECT = Pattern.compile("[^\\x00-\\x7F]{0,3}[\\s\\[]*\\{\\s*\"[^\"]*\"\\s*:");
    private static final Pattern JSON_START = Pattern.compile("[^\\x00-\\x7F]{0,3}\\s*[{\\[]");
    private static final Pattern CONTROL = Pattern.compile("[\\x01-\\x08\\x0B\\x0C\\x0E-\\x1F]");
    private static final String BARE_AVRO =
            "Avro records without a header have no schema, so they cannot be read. Write them as a container file, with "
                    + Tool.AVRO_CONTAINER + ".";

    private OtherFormats() {}

    static void refuse(byte[] start, InputFormat format, Map<String, String> attributes) {
        if (start.length == 0 || (format == InputFormat.JSON && (start[0] == '{' || start[0] == '['))) {
            return;
        }
        String text = new String(start, ISO_8859_1);
        BINARY.forEach((magic, kind) -> {
            if (text.startsWith(magic)) {
                throw found("The content is " + kind);
            }
        });
        if (BZIP2.matcher(text).lookingAt()) {
            throw found("The content is bzip2. " + DECOMPRESS);
        }
        if (format == InputFormat.CSV && JSON_OBJECT.matcher(text).lookingAt()) {
            throw found(
                    "The content is JSON, and not CSV. Set " + Setting.INPUT_FORMAT.to(InputFormat.JSON.label()) + ".");
        }
        if (format == InputFormat.JSON && !JSON_START.matcher(text).lookingAt()) {
            // A short bare record can pass for a JSON number, or for white space.
            if (attributes.getOrDefault(AttributeNames.MIME_TYPE, "").contains("avro")) {
                throw found("Its mime.type says Avro, but the content has no Avro header. " + BARE_AVRO);
            }
            if (CONTROL.matcher(text).find() && text.charAt(0) < 0xFE && Character.isISOControl(text.charAt(0))) {
                throw found("The content is not valid JSON, and has no Avro header. " + BARE_AVRO);
            }
        }
    }

    private static FatalDataException found(String problem) {
        return new FatalDataException(ErrorKind.MALFORMED, problem);
    }
}
