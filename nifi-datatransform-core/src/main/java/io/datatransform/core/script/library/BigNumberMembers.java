package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** {@code BigInteger} and {@code BigDecimal}, within the limit on digits. */
final class BigNumberMembers {
    private static final int MAX_BITS = 2 * Arithmetic.MAX_DIGITS * 10 / 3;

    private BigNumberMembers() {}

    static void addTo(Table table) {
        table.costs(20, true);
        integers(table.type("BigInteger", BigInteger.class));
        decimals(table.type("BigDecimal", BigDecimal.class));
        table.type("RoundingMode", RoundingMode.class).constants(RoundingMode.values());
        table.type("MathContext", MathContext.class)
                .constant("DECIMAL32", MathContext.DECIMAL32)
                .constant("DECIMAL64", MathContext.DECIMAL64)
                .constant("DECIMAL128", MathContext.DECIMAL128)
                .constant("UNLIMITED", MathContext.UNLIMITED)
                .function(
                        "new(digits, [roundingMode])",
                        a -> new MathContext(digits(a, 0), a.has(1) ? mode(a, 1) : RoundingMode.HALF_UP));
    }

    private static void integers(Members<BigInteger> integers) {
        Map<String, BinaryOperator<BigInteger>> operations = new TreeMap<>(Map.of(
                "add",
                BigInteger::add,
                "subtract",
                BigInteger::subtract,
                "multiply",
                BigInteger::multiply,
                "divide",
                BigInteger::divide,
                "mod",
                BigInteger::mod,
                "remainder",
                BigInteger::remainder,
                "gcd",
                BigInteger::gcd,
                "min",
                BigInteger::min,
                "max",
                BigInteger::max));
        operations.putAll(Map.of(
                "and", BigInteger::and, "or", BigInteger::or, "xor", BigInteger::xor, "andNot", BigInteger::andNot));
        operations.forEach((name, operation) ->
                integers.method(name + "(other)", (n, a) -> counted(operation.apply(counted(n, a), whole(a, 0)), a)));
        integers.constant("ZERO", BigInteger.ZERO)
                .constant("ONE", BigInteger.ONE)
                .constant("TWO", BigInteger.TWO)
                .constant("TEN", BigInteger.TEN)
                .function("new(text, [radix])", a -> counted(new BigInteger(shortText(a), a.integer(1, 10)), a))
                .function("valueOf(number)", a -> whole(a, 0))
                .get("abs", BigInteger::abs)
                .get("negate", BigInteger::negate)
                .get("not", BigInteger::not)
                .get("signum", BigInteger::signum)
                .get("bitCount", BigInteger::bitCount)
                .get("bitLength", BigInteger::bitLength)
                .get("intValueExact", BigInteger::intValueExact)
                .get("longValueExact", BigInteger::longValueExact)
                .method("pow(exponent)", (n, a) -> counted(n.pow(exponent(n.bitLength(), a)), a))
                .method("shiftLeft(distance)", (n, a) -> counted(n.shiftLeft(exponent(1, a)), a))
                .method("shiftRight(distance)", (n, a) -> counted(n.shiftRight(exponent(1, a)), a))
                .method("testBit(position)", (n, a) -> n.testBit(a.integer(0)))
                .method("setBit(position)", (n, a) -> n.setBit(exponent(1, a)))
                .method("clearBit(position)", (n, a) -> n.clearBit(exponent(1, a)))
                .method("toString(radix)", (n, a) -> counted(n, a).toString(a.integer(0)))
                .method("toByteArray()", (n, a) -> Bytes.array(n.toByteArray(), a.space()));
    }

    private static void decimals(Members<BigDecimal> decimals) {
        decimals.constant("ZERO", BigDecimal.ZERO)
                .constant("ONE", BigDecimal.ONE)
                .constant("TEN", BigDecimal.TEN)
                .function(
                        "new/valueOf(textOrNumber)",
                        a -> counted(a.value(0) instanceof Number ? a.exact(0) : new BigDecimal(shortText(a)), a))
                .method("add(other, [context])", (n, a) -> counted(n.add(a.exact(0), context(a, 1)), a))
                .method("subtract(other, [context])", (n, a) -> counted(n.subtract(a.exact(0), context(a, 1)), a))
                .method("multiply(other, [context])", (n, a) -> counted(n.multiply(a.exact(0), context(a, 1)), a))
                .method(
                        "divide(other, [contextOrRoundingMode])",
                        (n, a) -> counted(
                                a.last() instanceof RoundingMode mode
                                        ? n.divide(a.exact(0), mode)
                                        : counted(n, a).divide(a.exact(0), context(a, 1)),
                                a))
                .method(
                        "divide(other, scale, roundingMode)",
                        (n, a) -> counted(n.divide(a.exact(0), digits(a, 1), mode(a, 2)), a))
                .method("remainder(other)", (n, a) -> counted(counted(n, a).remainder(a.exact(0)), a))
                .method(
                        "pow(exponent)",
                        (n, a) -> counted(n.pow(exponent(n.unscaledValue().bitLength(), a)), a))
                .method("min(other)", (n, a) -> n.min(a.exact(0)))
                .method("max(other)", (n, a) -> n.max(a.exact(0)))
                .method("round(context)", (n, a) -> counted(n, a).round(context(a, 0)))
                .method(
                        "setScale(scale, [roundingMode])",
                        (n, a) ->
                                counted(n.setScale(digits(a, 0), a.has(1) ? mode(a, 1) : RoundingMode.UNNECESSARY), a))
                .method("movePointLeft(places)", (n, a) -> counted(n.movePointLeft(digits(a, 0)), a))
                .method("movePointRight(places)", (n, a) -> counted(n.movePointRight(digits(a, 0)), a))
                .method("scaleByPowerOfTen(exponent)", (n, a) -> counted(n.scaleByPowerOfTen(digits(a, 0)), a))
                .method("stripTrailingZeros()", (n, a) -> counted(n, a).stripTrailingZeros())
                .method("toPlainString()", (n, a) -> counted(n, a).toPlainString())
                .method("toBigInteger()", (n, a) -> counted(counted(n, a).toBigInteger(), a))
                .get("abs", n -> n.abs())
                .get("negate", n -> n.negate())
                .get("signum", BigDecimal::signum)
                .get("scale", BigDecimal::scale)
                .get("precision", BigDecimal::precision)
                .get("intValueExact", BigDecimal::intValueExact)
                .get("longValueExact", BigDecimal::longValueExact);
    }

    private static BigInteger counted(BigInteger number, Arguments a) {
        if (number.bitLength() > MAX_BITS) {
            throw Arithmetic.tooManyDigits();
        }
        a.space().step(number.bitLength());
        return number;
    }

    private static BigDecimal counted(BigDecimal number, Arguments a) {
        long digits = Arithmetic.bounded(number).precision() + (long) Math.abs(number.scale());
        a.space().step(digits * (1 + digits / 32));
        return number;
    }

    private static BigInteger whole(Arguments a, int index) {
        return a.value(index) instanceof BigInteger number ? counted(number, a) : BigInteger.valueOf(a.whole(index));
    }

    private static String shortText(Arguments a) {
        if (a.text(0).length() > 2 * Arithmetic.MAX_DIGITS) {
            throw Arithmetic.tooManyDigits();
        }
        return a.parsedText(0);
    }

    /** The first argument, by which so many bits are multiplied. */
    private static int exponent(int bits, Arguments a) {
        if (Math.abs((long) a.integer(0)) * Math.max(bits - 1, 1) > MAX_BITS) {
            throw Arithmetic.tooManyDigits();
        }
        return a.integer(0);
    }

    private static int digits(Arguments a, int index) {
        if (Math.abs((long) a.integer(index)) > 2 * Arithmetic.MAX_DIGITS) {
            throw Arithmetic.tooManyDigits();
        }
        return a.integer(index);
    }

    private static RoundingMode mode(Arguments a, int index) {
        return a.as(index, RoundingMode.class);
    }

    private static MathContext context(Arguments a, int index) {
        MathContext context = a.has(index) ? a.as(index, MathContext.class) : MathContext.UNLIMITED;
        a.space().step((long) context.getPrecision() * (1 + context.getPrecision() / 32));
        return context;
    }
}
