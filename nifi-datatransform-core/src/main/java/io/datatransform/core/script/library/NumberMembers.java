package io.datatransform.core.script.library;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Decimal;
import io.datatransform.core.script.value.ScriptType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The number classes and {@code Math}. As in Painless, {@code abs}, {@code min} and {@code max} give a double. */
final class NumberMembers {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private NumberMembers() {}

    static void addTo(Table table) {
        table.costs(2, true);
        table.type("Number", Number.class)
                .get("byteValue", ScriptType.BYTE::cast)
                .get("shortValue", ScriptType.SHORT::cast)
                .get("intValue", Number::intValue)
                .get("longValue", Number::longValue)
                .get("floatValue/doubleValue", Arithmetic::fraction)
                .get("isNaN", Arithmetic::isNaN)
                .get("isInfinite", NumberMembers::isInfinite)
                .method("compareTo(other)", (number, a) -> Arithmetic.compare(number, a.number(0)));
        whole(table.boxed("Byte", ScriptType.BYTE, Byte.class), "Byte", ScriptType.BYTE, Byte.SIZE);
        whole(table.boxed("Short", ScriptType.SHORT, Short.class), "Short", ScriptType.SHORT, Short.SIZE);
        integers(whole(table.boxed("Integer", ScriptType.INT, Integer.class), "Int", ScriptType.INT, Integer.SIZE));
        longs(whole(table.boxed("Long", ScriptType.LONG, Long.class), "Long", ScriptType.LONG, Long.SIZE));
        table.costs(8, true);
        fractions(table.boxed("Float", ScriptType.FLOAT, Float.class), "Float")
                .constant("MAX_VALUE", requireNonNull(ScriptType.FLOAT.cast(Float.MAX_VALUE)))
                .constant("MIN_VALUE", requireNonNull(ScriptType.FLOAT.cast(Float.MIN_VALUE)))
                .function("intBitsToFloat(bits)", a -> ScriptType.FLOAT.cast(Float.intBitsToFloat(a.integer(0))))
                .function(
                        "floatToIntBits(number)",
                        a -> Float.floatToIntBits(a.number(0).floatValue()));
        fractions(table.boxed("Double", ScriptType.DOUBLE, Decimal.class), "Double")
                .constant("MAX_VALUE", Decimal.of(Double.MAX_VALUE))
                .constant("MIN_VALUE", Decimal.of(Double.MIN_VALUE))
                .function("longBitsToDouble(bits)", a -> Decimal.of(Double.longBitsToDouble(a.whole(0))))
                .function("doubleToLongBits(number)", a -> Double.doubleToLongBits(a.real(0)));
        exactMath(table.statics("Math StrictMath"));
        roundedMath(table.statics("Math StrictMath").costing(20));
    }

    private static Members<?> whole(Members<?> members, String word, ScriptType type, int bits) {
        return members.constant("MIN_VALUE", requireNonNull(type.cast(-1L << bits - 1)))
                .constant("MAX_VALUE", requireNonNull(type.cast(~(-1L << bits - 1))))
                .constant("SIZE", bits)
                .constant("BYTES", bits / Byte.SIZE)
                .function(
                        "parse" + word + "(text, [radix])",
                        a -> parse(a, type, bits, text -> Long.parseLong(text, a.integer(1, 10))))
                .function(
                        "valueOf(textOrNumber, [radix])",
                        a -> a.value(0) instanceof Number number
                                ? type.convert(number)
                                : parse(a, type, bits, text -> Long.parseLong(text, a.integer(1, 10))))
                .function("decode(text)", a -> parse(a, type, bits, Long::decode))
                .function("toString(number, [radix])", a -> Long.toString(a.whole(0), a.integer(1, 10)))
                .function("compare(one, other)", a -> Long.compare(a.whole(0), a.whole(1)))
                .function("min(one, other)", a -> type.convert(Math.min(a.whole(0), a.whole(1))))
                .function("max(one, other)", a -> type.convert(Math.max(a.whole(0), a.whole(1))))
                .function("sum(one, other)", a -> Arithmetic.calculate(a.whole(0), '+', a.whole(1), a.space()))
                .function("signum(number)", a -> Long.signum(a.whole(0)))
                .function("toUnsignedInt(number)", a -> (int) (a.whole(0) & -1L >>> Long.SIZE - bits))
                .function("toUnsignedLong(number)", a -> a.whole(0) & -1L >>> Long.SIZE - bits);
    }

    private static void integers(Members<?> integers) {
        integers.function(
                        "parseUnsignedInt(text, [radix])",
                        a -> parse(a, ScriptType.INT, Integer.SIZE, text ->
                                (long) Integer.parseUnsignedInt(text, a.integer(1, 10))))
                .function(
                        "toUnsignedString(number, [radix])",
                        a -> Integer.toUnsignedString(a.integer(0), a.integer(1, 10)))
                .function("toHexString(number)", a -> Integer.toHexString(a.integer(0)))
                .function("toOctalString(number)", a -> Integer.toOctalString(a.integer(0)))
                .function("toBinaryString(number)", a -> Integer.toBinaryString(a.integer(0)))
                .function("bitCount(number)", a -> Integer.bitCount(a.integer(0)))
                .function("highestOneBit(number)", a -> Integer.highestOneBit(a.integer(0)))
                .function("lowestOneBit(number)", a -> Integer.lowestOneBit(a.integer(0)))
                .function("numberOfLeadingZeros(number)", a -> Integer.numberOfLeadingZeros(a.integer(0)))
                .function("numberOfTrailingZeros(number)", a -> Integer.numberOfTrailingZeros(a.integer(0)))
                .function("reverse(number)", a -> Integer.reverse(a.integer(0)))
                .function("reverseBytes(number)", a -> Integer.reverseBytes(a.integer(0)))
                .function("rotateLeft(number, distance)", a -> Integer.rotateLeft(a.integer(0), a.integer(1)))
                .function("rotateRight(number, distance)", a -> Integer.rotateRight(a.integer(0), a.integer(1)));
    }

    private static void longs(Members<?> longs) {
        longs.function(
                        "parseUnsignedLong(text, [radix])",
                        a -> parse(
                                a, ScriptType.LONG, Long.SIZE, text -> Long.parseUnsignedLong(text, a.integer(1, 10))))
                .function("toUnsignedString(number, [radix])", a -> Long.toUnsignedString(a.whole(0), a.integer(1, 10)))
                .function("compareUnsigned(one, other)", a -> Long.compareUnsigned(a.whole(0), a.whole(1)))
                .function("divideUnsigned(number, divisor)", a -> Long.divideUnsigned(a.whole(0), a.whole(1)))
                .function("remainderUnsigned(number, divisor)", a -> Long.remainderUnsigned(a.whole(0), a.whole(1)))
                .function("toHexString(number)", a -> Long.toHexString(a.whole(0)))
                .function("toOctalString(number)", a -> Long.toOctalString(a.whole(0)))
                .function("toBinaryString(number)", a -> Long.toBinaryString(a.whole(0)))
                .function("bitCount(number)", a -> Long.bitCount(a.whole(0)))
                .function("highestOneBit(number)", a -> Long.highestOneBit(a.whole(0)))
                .function("lowestOneBit(number)", a -> Long.lowestOneBit(a.whole(0)))
                .function("numberOfLeadingZeros(number)", a -> Long.numberOfLeadingZeros(a.whole(0)))
                .function("numberOfTrailingZeros(number)", a -> Long.numberOfTrailingZeros(a.whole(0)))
                .function("reverse(number)", a -> Long.reverse(a.whole(0)))
                .function("reverseBytes(number)", a -> Long.reverseBytes(a.whole(0)))
                .function("rotateLeft(number, distance)", a -> Long.rotateLeft(a.whole(0), a.integer(1)))
                .function("rotateRight(number, distance)", a -> Long.rotateRight(a.whole(0), a.integer(1)));
    }

    private static Members<?> fractions(Members<?> members, String word) {
        return members.constant("NaN", Double.NaN)
                .constant("POSITIVE_INFINITY", Double.POSITIVE_INFINITY)
                .constant("NEGATIVE_INFINITY", Double.NEGATIVE_INFINITY)
                .function("parse" + word + "(text)", NumberMembers::parseFraction)
                .function(
                        "valueOf(textOrNumber)",
                        a -> a.value(0) instanceof Number number ? Arithmetic.fraction(number) : parseFraction(a))
                .function(
                        "toString(number)",
                        a -> Arithmetic.fraction(a.number(0)).toString())
                .function("isNaN(number)", a -> Arithmetic.isNaN(a.number(0)))
                .function("isInfinite(number)", a -> isInfinite(a.number(0)))
                .function("isFinite(number)", a -> !(a.number(0) instanceof Double))
                .function("compare(one, other)", a -> Arithmetic.compare(a.number(0), a.number(1)))
                .function("min(one, other)", a -> extreme(a, -1))
                .function("max(one, other)", a -> extreme(a, 1))
                .function(
                        "sum(one, other)",
                        a -> Arithmetic.fraction(Arithmetic.calculate(a.number(0), '+', a.number(1), a.space())));
    }

    private static void exactMath(Members<Void> math) {
        math.constant("PI", Decimal.of(Math.PI))
                .constant("E", Decimal.of(Math.E))
                .function(
                        "abs(number)",
                        a -> Arithmetic.fraction(
                                Arithmetic.compare(a.number(0), 0) < 0
                                        ? Arithmetic.negated(a.number(0), a.space())
                                        : a.number(0)))
                .function("min(one, other)", a -> extreme(a, -1))
                .function("max(one, other)", a -> extreme(a, 1))
                .function("signum(number)", a -> Decimal.of(Math.signum(a.real(0))))
                .function("floor(number)", a -> rounded(a, RoundingMode.FLOOR))
                .function("ceil(number)", a -> rounded(a, RoundingMode.CEILING))
                .function("rint(number)", a -> rounded(a, RoundingMode.HALF_EVEN))
                .function("round(number)", NumberMembers::round)
                .function("floorDiv(number, divisor)", a -> Math.floorDiv(a.whole(0), a.whole(1)))
                .function("floorMod(number, divisor)", a -> Math.floorMod(a.whole(0), a.whole(1)))
                .function("toIntExact(number)", a -> Math.toIntExact(a.whole(0)));
    }

    private static void roundedMath(Members<Void> math) {
        Map<String, DoubleUnaryOperator> functions = new TreeMap<>(Map.of(
                "sqrt",
                Math::sqrt,
                "cbrt",
                Math::cbrt,
                "exp",
                Math::exp,
                "expm1",
                Math::expm1,
                "log",
                Math::log,
                "log10",
                Math::log10,
                "log1p",
                Math::log1p,
                "toDegrees",
                Math::toDegrees,
                "toRadians",
                Math::toRadians));
        functions.putAll(Map.of(
                "sin",
                Math::sin,
                "cos",
                Math::cos,
                "tan",
                Math::tan,
                "asin",
                Math::asin,
                "acos",
                Math::acos,
                "atan",
                Math::atan,
                "sinh",
                Math::sinh,
                "cosh",
                Math::cosh,
                "tanh",
                Math::tanh));
        functions.forEach((name, function) ->
                math.function(name + "(number)", a -> Decimal.of(function.applyAsDouble(a.real(0)))));
        math.function("pow(base, exponent)", NumberMembers::power)
                .function("atan2(y, x)", a -> Decimal.of(Math.atan2(a.real(0), a.real(1))))
                .function("hypot(x, y)", a -> Decimal.of(Math.hypot(a.real(0), a.real(1))))
                .function(
                        "random()", a -> Decimal.of(ThreadLocalRandom.current().nextDouble()));
    }

    /** Java prints 2 to the power of 62 with too few digits to be exact, and scripts make masks and factors so. */
    private static Object power(Arguments a) {
        double power = Math.pow(a.real(0), a.real(1));
        boolean whole = Math.abs(power) >= 1e15 && Math.abs(power) < 1e40 && a.real(0) % 1 == 0 && a.real(1) % 1 == 0;
        return whole ? Decimal.of(a.exact(0).pow(a.number(1).intValue())) : Decimal.of(power);
    }

    private static @Nullable Object parse(Arguments a, ScriptType type, int bits, Function<String, Long> parser) {
        try {
            long number = parser.apply(a.value(0) == null ? "" : a.text(0));
            if (number == number << Long.SIZE - bits >> Long.SIZE - bits) {
                return type.cast(number);
            }
        } catch (NumberFormatException e) {
            throw a.unreadable(0, "a whole number of " + bits + " bits");
        }
        throw a.unreadable(0, "a whole number of " + bits + " bits");
    }

    private static Object parseFraction(Arguments a) {
        String text = a.parsedText(0).trim();
        JsonNumber number = JsonNumber.parse(text);
        if (number == null) {
            throw a.unreadable(0, "a number");
        }
        return Decimal.of(number);
    }

    private static boolean isInfinite(Number number) {
        return number instanceof Double special && special.isInfinite();
    }

    private static Object extreme(Arguments a, int sign) {
        Number one = a.number(0);
        Number other = a.number(1);
        boolean first =
                Arithmetic.isNaN(one) || (!Arithmetic.isNaN(other) && Arithmetic.compare(one, other) * sign >= 0);
        return Arithmetic.fraction(first ? one : other);
    }

    private static Object rounded(Arguments a, RoundingMode mode) {
        return a.number(0) instanceof Double
                ? a.number(0)
                : Decimal.of(a.exact(0).setScale(0, mode));
    }

    private static Object round(Arguments a) {
        if (a.number(0) instanceof Double special) {
            return Math.round(special);
        }
        BigInteger whole = a.exact(0).add(HALF).setScale(0, RoundingMode.FLOOR).toBigInteger();
        return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
    }
}
