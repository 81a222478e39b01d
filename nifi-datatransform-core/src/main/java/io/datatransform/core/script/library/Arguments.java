package io.datatransform.core.script.library;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Bytes;
import io.datatransform.core.script.value.Equality;
import io.datatransform.core.script.value.Kinds;
import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.Workspace;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The arguments of one call, each checked for its type as it is asked for. In an error, operand 0 is the receiver. */
final class Arguments {
    private final String name;
    private final Workspace space;
    private final @Nullable Object[] values;

    Arguments(String name, Workspace space, @Nullable Object[] values) {
        this.name = name;
        this.space = space;
        this.values = values;
    }

    Workspace space() {
        return space;
    }

    int count() {
        return values.length;
    }

    boolean has(int index) {
        return index < values.length;
    }

    @Nullable
    Object value(int index) {
        return values[index];
    }

    @Nullable
    Object last() {
        return values[values.length - 1];
    }

    List<Object> all() {
        return Arrays.asList(values);
    }

    /** The elements of an only argument that is an array, as Painless passes several; otherwise the arguments. */
    Collection<Object> spread() {
        return values.length == 1 && values[0] instanceof List ? collection(0) : all();
    }

    <T> T as(int index, Class<T> type) {
        if (!type.isInstance(values[index])) {
            throw needs(index, "the type " + type.getSimpleName() + ".");
        }
        return type.cast(values[index]);
    }

    String text(int index) {
        if (values[index] instanceof CharSequence text) {
            space.readText(text.length());
            return text.toString();
        }
        throw needs(index, "a string. Test it first with instanceof String.");
    }

    /** For a text whose reading costs several steps a character, such as a pattern or a date. */
    String parsedText(int index) {
        String text = text(index);
        space.step(8L * text.length());
        return text;
    }

    String printed(int index) {
        return Printing.text(values[index], space);
    }

    Number number(int index) {
        return Arithmetic.operand(values[index], index + 1, name);
    }

    BigDecimal exact(int index) {
        BigDecimal exact = Arithmetic.exact(number(index));
        space.step(exact.precision() + Math.abs(exact.scale()));
        return exact;
    }

    double real(int index) {
        return number(index).doubleValue();
    }

    long whole(int index) {
        Number number = Arithmetic.asNumber(values[index]);
        if (number instanceof Integer || number instanceof Long) {
            return number.longValue();
        }
        throw needs(index, "a whole number. Test it first with instanceof Number, and cast it with (long).");
    }

    int integer(int index) {
        Number number = Arithmetic.asNumber(values[index]);
        if (number instanceof Integer || (number instanceof Long && number.longValue() == number.intValue())) {
            return number.intValue();
        }
        throw needs(index, "a whole number. Test it first with instanceof Integer.");
    }

    int integer(int index, int otherwise) {
        return has(index) ? integer(index) : otherwise;
    }

    /** A place in a string. */
    int position(int index, int least, int most) {
        int position = integer(index);
        if (position < least || position > most) {
            throw ScriptError.of(
                    StringIndexOutOfBoundsException.class,
                    "The position " + position + " is out of range for " + name + ". Test the value's length() first.");
        }
        return position;
    }

    char character(int index) {
        return values[index] instanceof String text && text.length() == 1 ? text.charAt(0) : (char) integer(index);
    }

    boolean truth(int index) {
        return as(index, Boolean.class);
    }

    Locale locale(int index, Locale otherwise) {
        return has(index) ? as(index, Locale.class) : otherwise;
    }

    byte[] bytes(int index) {
        return Bytes.of(list(index), space);
    }

    @SuppressWarnings("unchecked") // A script's collections hold any value.
    Collection<Object> collection(int index) {
        if (values[index] instanceof Collection<?> elements) {
            space.step(elements.size());
            return (Collection<Object>) elements;
        }
        throw needs(index, "an array. Test it first with instanceof List; splitOnToken(',') makes one of a string.");
    }

    List<Object> list(int index) {
        if (collection(index) instanceof List<Object> list) {
            return list;
        }
        throw needs(index, "a list. Make one with new ArrayList(…).");
    }

    @SuppressWarnings("unchecked") // A script's maps hold any value.
    Map<Object, Object> map(int index) {
        if (values[index] instanceof Map<?, ?> map) {
            return (Map<Object, Object>) map;
        }
        throw needs(index, "a map. Test it first with instanceof Map.");
    }

    Lambda lambda(int index) {
        if (values[index] instanceof Lambda lambda) {
            return lambda;
        }
        throw needs(index, "a function, such as x -> x != null.");
    }

    Predicate<Object> predicate(int index) {
        Lambda lambda = lambda(index);
        return value -> isTrue(lambda.apply(value));
    }

    /** For the result of a lambda. */
    boolean isTrue(@Nullable Object result) {
        if (result instanceof Boolean truth) {
            return truth;
        }
        throw badResult(result, "true or false");
    }

    /** The natural order, if the argument is null or left out. */
    Comparator<Object> comparator(int index) {
        if (!has(index) || values[index] == null) {
            return this::compare;
        }
        Lambda lambda = lambda(index);
        return (one, other) -> sign(lambda.call(one, other));
    }

    int sign(@Nullable Object result) {
        if (result instanceof Number number) {
            return Arithmetic.compare(number, 0);
        }
        throw badResult(result, "a number");
    }

    int compare(@Nullable Object one, @Nullable Object other) {
        return Equality.compare(one, other, space);
    }

    boolean equal(@Nullable Object one, @Nullable Object other) {
        return Equality.equal(one, other, space);
    }

    ScriptList newList(Iterable<?> elements) {
        return ScriptList.of(space, elements);
    }

    /** Each element costs a step as it passes. */
    Stream<Object> newStream(Stream<?> elements) {
        return elements.map(element -> {
            space.step(2);
            return element;
        });
    }

    ScriptError needs(int index, String what) {
        return ScriptError.unfit(index + 1, values[index], "but " + name + " needs " + what);
    }

    /** For a string that is no number. */
    ScriptError unreadable(int index, String wanted) {
        String text = String.valueOf(values[index]);
        return ScriptError.unfit(
                        NumberFormatException.class,
                        index + 1,
                        values[index],
                        "but " + name + " needs the digits of " + wanted
                                + (values[index] == null ? "" : ", not " + Excerpts.quoted(text))
                                + ". Fix the value, or test it first with ==~.")
                .withJavaMessage("For input string: \"" + text + "\"");
    }

    private ScriptError badResult(@Nullable Object result, String wanted) {
        return ScriptError.of(
                result == null ? NullPointerException.class : ClassCastException.class,
                "The result of the function in " + name + " is " + Kinds.of(result) + ", where " + wanted
                        + " is needed.");
    }
}
