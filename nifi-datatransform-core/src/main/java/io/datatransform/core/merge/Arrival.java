package io.datatransform.core.merge;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import org.jspecify.annotations.Nullable;

/** A part, with what decides its bin. */
public sealed interface Arrival<T> {
    T part();

    /** The parts with equal keys share a bin. */
    Object key();

    /** @param count null if this fragment does not tell */
    record Fragment<T>(
            T part, String key, long index, @Nullable Long count) implements Arrival<T> {
        /** @throws DataException if the attributes do not place it in a set */
        public static <T> Fragment<T> of(
                T part, @Nullable String identifier, @Nullable String index, @Nullable String count) {
            if (identifier == null || identifier.isBlank()) {
                throw missing("fragment.identifier");
            }
            if (index == null) {
                throw missing("fragment.index");
            }
            Long total = count == null || count.isBlank() ? null : number("fragment.count", count, 1);
            return new Fragment<>(part, identifier, number("fragment.index", index, 0), total);
        }

        private static long number(String attribute, String text, int least) {
            long number = text.strip().matches("[0-9]{1,18}") ? Long.parseLong(text.strip()) : -1;
            if (number < least) {
                throw new FatalDataException(
                        ErrorKind.FRAGMENTS,
                        "The attribute " + attribute + " is " + Excerpts.quoted(text) + " where a whole number from "
                                + least + " should be. Fix it where it is set.");
            }
            return number;
        }

        private static DataException missing(String attribute) {
            return new FatalDataException(
                    ErrorKind.FRAGMENTS,
                    "The fragment has no " + attribute
                            + ", which Defragment needs. Keep the attributes that were written when it was split, or choose another "
                            + Setting.MERGE_STRATEGY + ".");
        }
    }

    /** The sizes are those of the part as JSON Lines. */
    record Measured<T>(T part, Object key, long records, long bytes) implements Arrival<T> {}
}
