package io.datatransform.core.record;

import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Gives values the same SHA-256 if they are {@link Values#equal}. One thread uses it.
 *
 * <p>What it hashes can be read in only one way. A scalar is its canonical JSON, and a comma follows each child of a
 * container. An object starts with a hash of its sorted keys, which is calculated once for all objects that have them.
 */
public final class ValueHasher {
    /** As many as are kept of the hash of a record. */
    private static final int KEYS_HASH_BYTES = 16;

    private record SortedKeys(int[] order, byte[] hash) {}

    private final KeyListCache<SortedKeys> known = new KeyListCache<>();
    private final Digest ofValue = new Digest();
    private final Digest ofKeys = new Digest();

    private static final class Digest {
        private final MessageDigest sha256 = DigestUtils.getSha256Digest();
        private final JsonOutput out = JsonOutput.to(new DigestOutputStream(OutputStream.nullOutputStream(), sha256));

        byte[] finish() {
            out.flush();
            return sha256.digest();
        }
    }

    /** @throws DataException for a number that is too long to compare */
    public byte[] hash(Value value) {
        try {
            write(value, Location.ROOT, ofValue.out);
        } catch (DataException e) {
            // What was written must not count for the next value.
            ofValue.finish();
            throw e;
        }
        return ofValue.finish();
    }

    private void write(Value value, Location at, JsonOutput out) {
        if (value instanceof JsonObject object) {
            SortedKeys keys = sortedKeys(object);
            out.write('{');
            out.write(keys.hash(), 0, KEYS_HASH_BYTES);
            for (int i : keys.order()) {
                Value member = object.value(i);
                write(member, needsPlace(member) ? at.member(object.key(i)) : at, out);
                out.write(',');
            }
        } else if (value instanceof JsonArray array) {
            out.write('[');
            for (int i = 0; i < array.size(); i++) {
                write(array.get(i), needsPlace(array.get(i)) ? at.element(i) : at, out);
                out.write(',');
            }
            out.write(']');
        } else {
            Values.canonicalScalar(value, at).writeTo(out);
        }
    }

    /** Most values can cause no error. */
    private static boolean needsPlace(Value value) {
        return value instanceof Container || (value instanceof JsonNumber number && !number.isShort());
    }

    private SortedKeys sortedKeys(JsonObject object) {
        SortedKeys found = known.find(object);
        if (found != null) {
            return found;
        }
        int[] order = Values.canonicalOrder(object);
        for (int i : order) {
            object.key(i).canonical().writeTo(ofKeys.out);
        }
        SortedKeys sorted = new SortedKeys(order, ofKeys.finish());
        known.offer(object, () -> sorted);
        return sorted;
    }
}
