package io.datatransform.core.record;

import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Something is wrong with the data. Thrown as it is, it is the fault of one record, which may be rejected alone. Each
 * layer that it passes adds what that layer knows: the place, the step, the record's number.
 */
public class DataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorKind kind;
    private String problem;
    private transient @Nullable Location location;

    /** Which keys of the place a log may show. A step may have made the others of values. */
    private transient Predicate<String> isLoggable = key -> true;

    private transient UnaryOperator<String> mask = UnaryOperator.identity();

    private @Nullable String step;
    private long record;

    /** @param problem what was found and what would fix it, in whole sentences */
    public DataException(ErrorKind kind, String problem) {
        // No stack trace: a FlowFile may hold millions of bad records, and none of them is a fault of the code.
        super(null, null, false, false);
        this.kind = kind;
        this.problem = problem;
    }

    /** The same error, for a subclass that knows more of it. */
    protected DataException(DataException known) {
        this(known.kind, known.problem);
        location = known.location;
        isLoggable = known.isLoggable;
        mask = known.mask;
        step = known.step;
        record = known.record;
    }

    /** Names the place anew if it lies in a value that was only standing in for the real one. */
    public final DataException movedFrom(Location standIn, Location real) {
        if (location != null && standIn.contains(location)) {
            location = location.movedFrom(standIn, real);
        }
        return this;
    }

    /** Names the place, unless a deeper layer already has. */
    public final DataException at(Location place) {
        if (location == null) {
            location = place;
        }
        return this;
    }

    public final DataException adding(String sentence) {
        problem += " " + sentence;
        return this;
    }

    /** For an error whose words and place could show a secret. */
    public final DataException withheld(String reason) {
        problem = "The step failed. " + reason;
        location = null;
        return this;
    }

    /** Keeps the keys that fail the test out of the {@link #summary}. */
    public final DataException logging(Predicate<String> keys) {
        isLoggable = isLoggable.and(keys);
        return this;
    }

    /** Takes secrets out of all its words. */
    public final DataException masked(UnaryOperator<String> withoutSecrets) {
        problem = withoutSecrets.apply(problem);
        mask = withoutSecrets;
        return this;
    }

    public final DataException inStep(String name) {
        if (step == null) {
            step = name;
        }
        return this;
    }

    public final DataException inRecord(long number) {
        if (record == 0) {
            record = number;
        }
        return this;
    }

    /** Names the settings and tools that this front end knows. */
    public final DataException worded(Wording wording) {
        problem = wording.apply(problem);
        return this;
    }

    /** It may hold references, as {@link Wording} explains. */
    public final String problem() {
        return problem;
    }

    public final @Nullable String path() {
        return location == null ? null : mask.apply(location.toString());
    }

    public final @Nullable String step() {
        return step;
    }

    /** Counted from 1; 0 if no single record is at fault. */
    public final long record() {
        return record;
    }

    public final ErrorKind kind() {
        return kind;
    }

    /** The record, the place and the kind of error. Unlike the message it quotes no value, so it may go into a log. */
    public final String summary() {
        return StringUtils.capitalize(
                place(location == null ? null : mask.apply(location.toString(isLoggable))) + kind.words() + ".");
    }

    @Override
    public final String getMessage() {
        return place(path()) + Wording.PLAIN.apply(problem);
    }

    private String place(@Nullable String path) {
        StringJoiner place = new StringJoiner(", ", "", ": ").setEmptyValue("");
        if (record > 0) {
            place.add("Record " + record);
        }
        if (step != null) {
            place.add("step " + step);
        }
        if (path != null) {
            place.add("at " + path);
        }
        return place.toString();
    }
}
