package io.datatransform.core.script.value;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Location;
import java.util.ConcurrentModificationException;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Stops a script, and is what its {@code catch} sees. It has no stack trace, since scripts use errors to choose. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int SHOWN_LENGTH = 300;
    private static final int NONE = -1;

    /** The exception that Painless would throw. Null if no {@code catch} may take it. */
    private final @Nullable Class<?> type;

    private final ErrorKind kind;
    private String problem;
    private @Nullable String javaMessage;
    private int operand = NONE;
    private int offset = NONE;
    private transient @Nullable Location location;

    private ScriptError(@Nullable Class<?> type, ErrorKind kind, String problem) {
        super(null, null, false, false);
        this.type = type;
        this.kind = kind;
        this.problem = problem;
        this.javaMessage = problem;
    }

    public static ScriptError of(Class<? extends Exception> type, String problem) {
        return new ScriptError(type, ErrorKind.BAD_VALUE, problem);
    }

    public static ScriptError limit(String problem) {
        return new ScriptError(null, ErrorKind.LIMIT, problem);
    }

    /** An exception that a script or Java's library has made. */
    public static ScriptError thrown(Class<?> type, @Nullable String message) {
        String shown = message == null ? "" : ": " + Excerpts.shortened(message, SHOWN_LENGTH);
        return new ScriptError(
                        type, ErrorKind.BAD_VALUE, type.getSimpleName() + shown + (shown.endsWith(".") ? "" : "."))
                .withJavaMessage(message);
    }

    /**
     * @param operand which operand or argument is at fault, from 0
     * @param why the rest of the sentence "x is a string, …", and the remedy
     */
    public static ScriptError unfit(int operand, @Nullable Object found, String why) {
        return unfit(found == null ? NullPointerException.class : ClassCastException.class, operand, found, why);
    }

    public static ScriptError unfit(Class<? extends Exception> type, int operand, @Nullable Object found, String why) {
        ScriptError error = of(type, "is " + Kinds.of(found) + ", " + why);
        error.operand = operand;
        return error;
    }

    /** @throws CancellationException as it is, since that is no fault of the script */
    public static ScriptError from(RuntimeException cause) {
        if (cause instanceof ScriptError error) {
            return error;
        }
        if (cause instanceof CancellationException) {
            throw cause;
        }
        if (cause instanceof DataException data) {
            boolean catchable = data.kind() != ErrorKind.LIMIT && data.kind() != ErrorKind.COLLISION;
            return new ScriptError(catchable ? IllegalArgumentException.class : null, data.kind(), data.problem());
        }
        if (cause instanceof ConcurrentModificationException) {
            return of(
                    ConcurrentModificationException.class,
                    "A map or a list is changed while a loop goes through it. Use removeIf, or loop over a copy, as in new ArrayList(map.keySet()).");
        }
        return thrown(cause.getClass(), cause.getMessage());
    }

    /** What {@code getMessage()} gives a script, where that is not the problem. */
    public ScriptError withJavaMessage(@Nullable String message) {
        javaMessage = message;
        return this;
    }

    public @Nullable String javaMessage() {
        return javaMessage;
    }

    public boolean is(Class<?> wanted) {
        return type != null && wanted.isAssignableFrom(type);
    }

    public boolean isPlaced() {
        return offset != NONE;
    }

    /** Negative unless one operand is at fault. */
    public int operand() {
        return operand;
    }

    /**
     * Names the place in the script and in the record, unless a deeper part already has.
     *
     * @param subject the text of the operand at fault, if one is
     */
    public ScriptError at(int sourceOffset, String subject, @Nullable Location place) {
        if (!isPlaced()) {
            offset = sourceOffset;
            location = place;
            if (operand != NONE) {
                String sentence = subject + " " + problem;
                javaMessage = problem.equals(javaMessage) ? sentence : javaMessage;
                problem = sentence;
            }
        }
        return this;
    }

    /** For an error that has a place in the record, but none in the script. */
    ScriptError in(Location place) {
        location = place;
        return this;
    }

    /** @param introduction gives the words before the problem, for an offset in the script or -1 */
    public DataException forRecord(IntFunction<String> introduction) {
        DataException error = new DataException(kind, introduction.apply(offset) + problem);
        return location == null ? error : error.at(location);
    }

    @Override
    public String toString() {
        return (type == null ? "" : type.getName()) + (javaMessage == null ? "" : ": " + javaMessage);
    }
}
