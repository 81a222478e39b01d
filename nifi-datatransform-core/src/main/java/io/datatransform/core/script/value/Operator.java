package io.datatransform.core.script.value;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operators that make a value of two others. Those on bits work as in Java, on 32 or 64 of them. */
public enum Operator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    AND("&"),
    OR("|"),
    XOR("^"),
    LEFT("<<"),
    RIGHT(">>"),
    UNSIGNED_RIGHT(">>>");

    private final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public static @Nullable Operator spelled(String symbol) {
        return Stream.of(values())
                .filter(each -> each.symbol.equals(symbol))
                .findFirst()
                .orElse(null);
    }

    public Object apply(@Nullable Object a, @Nullable Object b, Meter meter) {
        if (this == ADD && (a instanceof String || b instanceof String)) {
            String first = Printing.text(a, meter);
            String second = Printing.text(b, meter);
            meter.newText((long) first.length() + second.length());
            return first.concat(second);
        }
        return switch (this) {
            case AND, OR, XOR -> logical(a, b);
            case LEFT, RIGHT, UNSIGNED_RIGHT -> shifted(bits(a, 0), bits(b, 1).intValue());
            default ->
                Arithmetic.calculate(
                        Arithmetic.operand(a, 0, symbol), symbol.charAt(0), Arithmetic.operand(b, 1, symbol), meter);
        };
    }

    private Object logical(@Nullable Object a, @Nullable Object b) {
        if (a instanceof Boolean x && b instanceof Boolean y) {
            return combined(x ? 1 : 0, y ? 1 : 0) != 0;
        }
        Number x = bits(a, 0);
        Number y = bits(b, 1);
        long result = combined(x.longValue(), y.longValue());
        return x instanceof Integer && y instanceof Integer ? (Object) (int) result : (Object) result;
    }

    private long combined(long a, long b) {
        return this == AND ? a & b : this == OR ? a | b : a ^ b;
    }

    private Object shifted(Number number, int distance) {
        if (number instanceof Integer small) {
            return this == LEFT ? small << distance : this == RIGHT ? small >> distance : small >>> distance;
        }
        long wide = number.longValue();
        return this == LEFT ? wide << distance : this == RIGHT ? wide >> distance : wide >>> distance;
    }

    private Number bits(@Nullable Object value, int position) {
        Number number = Arithmetic.operand(value, position, symbol);
        if (!Arithmetic.isWhole(number)) {
            throw ScriptError.unfit(position, value, "but " + symbol + " needs whole numbers. Cast it with (long).");
        }
        return number;
    }
}
