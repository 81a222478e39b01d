package io.datatransform.core.steps.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.path.Match;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.MurmurHash3;

public final class FingerprintStep {
    private static final Option<List<Field>> FIELDS =
            Option.required("fields", Readers::fields, "The paths of the values. Their order does not matter.");
    private static final Option<Field> TARGET_FIELD =
            Option.preset("target_field", "fingerprint", Readers::target, "Where the hash goes.");
    private static final Option<String> SALT =
            Option.optional("salt", Readers::text, "Text that is hashed before the values.");
    private static final Option<UnaryOperator<byte[]>> METHOD = Option.preset(
            "method",
            "SHA-1",
            Readers.parsed(FingerprintStep::method),
            "`MD5`, `SHA-1`, `SHA-256`, `SHA-512` or `MurmurHash3`.");
    private static final Option<Boolean> IGNORE_MISSING = Option.flag(
            "ignore_missing",
            false,
            "Whether to leave out fields that are absent or null. If all are, the step does nothing.");

    public static final StepType TYPE = new StepType(
                    "fingerprint",
                    "Hashes the values of some fields, and writes the hash in Base64. It is the hash that Elasticsearch makes"
                            + " of the same JSON.",
                    List.of(FIELDS, TARGET_FIELD, SALT, METHOD, IGNORE_MISSING),
                    FingerprintStep::build)
            .example(
                    "{fields: [email], target_field: email, method: SHA-256, salt: pepper}",
                    "{'email':'info@example.com'}",
                    "{'email':'39fwvUp6BuvHpope5kp6W1kbOBQHgPb7xXFfaAcfclc='}");

    private FingerprintStep() {}

    private static UnaryOperator<byte[]> method(String name) {
        return switch (name.toUpperCase(Locale.ROOT)) {
            case "MD5" -> DigestUtils::md5;
            case "SHA-1" -> DigestUtils::sha1;
            case "SHA-256" -> DigestUtils::sha256;
            case "SHA-512" -> DigestUtils::sha512;
            case "MURMURHASH3" ->
                bytes -> {
                    long[] halves = MurmurHash3.hash128x64(bytes);
                    return ByteBuffer.allocate(2 * Long.BYTES)
                            .putLong(halves[0])
                            .putLong(halves[1])
                            .array();
                };
            default ->
                throw new ConfigException("There is no method " + Excerpts.quoted(name) + ". "
                        + Suggestions.forName(name, List.of("MD5", "SHA-1", "SHA-256", "SHA-512", "MurmurHash3")));
        };
    }

    private static Step build(Options options) {
        List<Field> fields = options.get(FIELDS).stream()
                .sorted(Comparator.comparing(Field::toString))
                .toList();
        if (fields.isEmpty()) {
            throw new ConfigException("It needs at least one path in fields.");
        }
        Field target = options.get(TARGET_FIELD).requireDefinite("The option target_field");
        String written = options.find(SALT);
        byte[] salt = written == null || written.isBlank() ? new byte[0] : written.getBytes(UTF_8);
        UnaryOperator<byte[]> method = options.get(METHOD);
        boolean ignoreMissing = options.get(IGNORE_MISSING);
        return Step.of(document -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            bytes.writeBytes(salt);
            boolean found = false;
            for (Field field : fields) {
                for (Match match : field.find(document, ignoreMissing)) {
                    if (!match.value().isNull()) {
                        found = true;
                        write(match.value(), bytes);
                    } else if (!ignoreMissing) {
                        throw FieldChange.wrongKind(match.value(), "a value").at(match.at());
                    }
                }
            }
            return found
                    ? target.set(
                            document,
                            JsonString.of(Base64.getEncoder().encodeToString(method.apply(bytes.toByteArray()))))
                    : document;
        });
    }

    /** Each key and each plain value follows a zero byte. Members go in the order of their keys. */
    private static void write(Value value, ByteArrayOutputStream bytes) {
        if (value instanceof JsonArray array) {
            array.elements().forEach(element -> write(element, bytes));
        } else if (value instanceof JsonObject object) {
            IntStream.range(0, object.size())
                    .mapToObj(i -> Map.entry(object.key(i).text(), i))
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(member -> {
                        write(object.key(member.getValue()), bytes);
                        write(object.value(member.getValue()), bytes);
                    });
        } else {
            bytes.write(0);
            if (value instanceof JsonNumber number) {
                bytes.writeBytes(bytesOf(number));
            } else if (!(value instanceof JsonLiteral)) {
                bytes.writeBytes(value.text().getBytes(UTF_8));
            } else if (!value.isNull()) {
                bytes.write(value.equals(JsonLiteral.TRUE) ? 1 : 2);
            }
        }
    }

    /** As the int, long, float or double that Elasticsearch would hold. */
    private static byte[] bytesOf(JsonNumber number) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        if (number.width() == JsonNumber.Width.FLOAT) {
            return Arrays.copyOf(bytes.putFloat(Float.parseFloat(number.text())).array(), Float.BYTES);
        }
        if (!number.isPlainInteger()) {
            return bytes.putDouble(number.nearestDouble()).array();
        }
        Long whole = number.exactLong();
        if (whole == null) {
            // Elasticsearch has no hash for it, and a double would give many such numbers the same one.
            return number.text().getBytes(UTF_8);
        }
        boolean isInt = whole == whole.intValue() && number.width() != JsonNumber.Width.LONG;
        return Arrays.copyOf(bytes.putLong(whole).array(), isInt ? Integer.BYTES : Long.BYTES);
    }
}
