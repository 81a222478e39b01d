package io.datatransform.core.steps.base64;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Stage;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Selection;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.DecodedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** Decodes the Base64 strings that some paths match. */
public final class Base64Decode implements Stage.Factory {
    private final List<Path> written;
    private final Selection paths;
    private final Charset charset;
    private final DecodeAs decodeAs;
    private final Limits limits;

    public Base64Decode(List<Path> paths, Charset charset, DecodeAs decodeAs, Limits limits) {
        this.written = paths;
        this.paths = Selection.of(paths);
        this.charset = charset;
        this.decodeAs = decodeAs;
        this.limits = limits;
    }

    @Override
    public Stage start(RunContext run) {
        return (record, out) -> {
            look(record.value(), run.unmatchedPaths());
            out.emit(apply(record.value(), run.budget()));
        };
    }

    Value apply(Value record) {
        return apply(record, new Budget(limits));
    }

    public Value apply(Value record, Budget budget) {
        return paths.replaceThroughArrays(
                record,
                (value, at) -> decode(value, at, budget),
                (element, at) -> element instanceof JsonString ? decode(element, at, budget) : element);
    }

    /** A path that ends at an array of objects decodes nothing, so it counts as one that does not match. */
    private void look(Value record, UnmatchedPaths unmatched) {
        for (int slot = 0; slot < written.size(); slot++) {
            if (!unmatched.hasMatched(slot)) {
                boolean[] found = {false};
                Selection.of(written.get(slot))
                        .forEach(
                                record,
                                Location.ROOT,
                                (value, at) -> found[0] |= !(value instanceof JsonArray array
                                        && array.size() > 0
                                        && array.elements().stream().allMatch(JsonObject.class::isInstance)));
                unmatched.note(slot, written.get(slot), found[0], record);
            }
        }
    }

    private Value decode(Value value, Location at, Budget budget) {
        if (value.isNull() || (value instanceof JsonString string && string.isEmpty())) {
            return value;
        }
        if (!(value instanceof JsonString string)) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "Found " + value.kind() + " where Base64 text should be."
                                    + " Make the path point to the strings themselves.")
                    .at(at);
        }
        try {
            LenientBase64 base64 = LenientBase64.decode(string);
            Value decoded = switch (decodeAs) {
                case TEXT -> string(base64);
                case JSON -> EmbeddedJson.parse(text(decompressed(base64.bytes())), at, limits);
                case HEX -> JsonString.of(HexFormat.of().formatHex(base64.bytes()));
            };
            budget.replace(value, decoded);
            return decoded;
        } catch (DataException e) {
            throw e.at(at);
        }
    }

    /** No text starts as gzip does, and that is how CloudWatch and Firehose send their records. */
    private byte[] decompressed(byte[] bytes) {
        if (!GzipCompressorInputStream.matches(bytes, bytes.length)) {
            return bytes;
        }
        int most = Math.max(limits.maxRecordBytes(), Limits.DEFAULT_RECORD_BYTES);
        try (InputStream gzip = GzipCompressorInputStream.builder()
                .setByteArray(bytes)
                .setDecompressConcatenated(true)
                .get()) {
            byte[] text = gzip.readNBytes(most + 1);
            if (text.length > most) {
                throw limits.exceeded("The gzip in this value holds more than " + Limits.size(most));
            }
            return text;
        } catch (IOException e) {
            throw new DataException(
                    ErrorKind.MALFORMED,
                    "The decoded bytes are gzip that is damaged or cut off. Check their source, or set "
                            + Setting.DECODE_AS.to("Hex") + " to keep them as they are.");
        }
    }

    private JsonString string(LenientBase64 base64) {
        JsonString unconverted = charset == UTF_8 ? base64.asPlainText() : null;
        return unconverted != null ? unconverted : JsonString.of(text(decompressed(base64.bytes())));
    }

    private String text(byte[] bytes) {
        try {
            return DecodedText.of(bytes, charset);
        } catch (IOException e) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The decoded bytes are not valid " + charset.name() + " text. Set " + Setting.CHARACTER_SET
                            + " to the one that they were written in, or " + Setting.DECODE_AS.to("Hex")
                            + " if they are binary.");
        }
    }
}
