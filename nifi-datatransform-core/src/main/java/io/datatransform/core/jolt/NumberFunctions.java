package io.datatransform.core.jolt;

import io.datatransform.core.record.JsonNumber;
import io.joltcommunity.jolt.common.Optional;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/** Jolt's functions on numbers, in exact decimals. Its own wrap at 32 or 64 bits, and round to doubles. */
final class NumberFunctions {
    /** A quotient that never ends gets a double's digits, or more if it needs them to have these places. */
    private static final int QUOTIENT_PLACES = 6;

    private static final int MAX_PLACES = 1000;

    private NumberFunctions() {}

    static void addTo(Map<String, JoltFunction> functions) {
        for (String size : List.of("int", "long")) {
            functions.put(size + "Sum", call -> sum(call, true));
            functions.put(size + "Subtract", call -> subtract(call, true));
        }
        functions.put("doubleSum", call -> sum(call, false));
        functions.put("doubleSubtract", call -> subtract(call, false));
        functions.put("toInteger", call -> eachNumber(call, number -> whole(exactlyWhole(call, number))));
        functions.put("toLong", functions.get("toInteger"));
        functions.put("toDouble", call -> eachNumber(call, NumberFunctions::withPoint));
        functions.put("abs", call -> eachNumber(call, NumberFunctions::withoutSign));
        functions.put("min", call -> first(call, Comparator.naturalOrder()));
        functions.put("max", call -> first(call, Comparator.reverseOrder()));
        functions.put("avg", NumberFunctions::average);
        functions.put("multiply", NumberFunctions::multiply);
        functions.put("divide", NumberFunctions::divide);
        functions.put("multiplyAndRound", call -> round(call, false));
        functions.put("divideAndRound", call -> round(call, true));
    }

    static BigDecimal decimal(Number number) {
        return JsonNumber.ofCheckedJson(number.toString()).decimal();
    }

    private static Optional<Object> eachNumber(Call call, Function<JsonNumber, Number> change) {
        return call.each(value -> {
            JsonNumber number = numberIn(call, value);
            return number == null ? null : change.apply(number);
        });
    }

    private static Optional<Object> sum(Call call, boolean ofWholes) {
        if (call.isEmpty() || isOneOfAnotherKind(call)) {
            return Optional.empty();
        }
        BigDecimal sum = BigDecimal.ZERO;
        for (JsonNumber number : numbers(call, call.values())) {
            sum = sum.add(ofWholes ? exactlyWhole(call, number) : number.decimal());
        }
        return Optional.of(ofWholes ? whole(sum) : fraction(sum));
    }

    private static boolean isOneOfAnotherKind(Call call) {
        return call.arguments().size() == 1
                && !(call.arguments().get(0) instanceof List)
                && numbers(call, call.values()).isEmpty();
    }

    private static Optional<Object> subtract(Call call, boolean ofWholes) {
        List<JsonNumber> pair = pair(call, call.values());
        if (pair.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                ofWholes
                        ? whole(exactlyWhole(call, pair.get(0)).subtract(exactlyWhole(call, pair.get(1))))
                        : fraction(pair.get(0).decimal().subtract(pair.get(1).decimal())));
    }

    private static Optional<Object> first(Call call, Comparator<BigDecimal> order) {
        List<JsonNumber> numbers = numbers(call, call.values());
        return numbers.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        WrittenNumber.of(Collections.min(numbers, Comparator.comparing(JsonNumber::decimal, order))));
    }

    private static Optional<Object> average(Call call) {
        List<JsonNumber> numbers = numbers(call, call.values());
        BigDecimal sum = numbers.stream().map(JsonNumber::decimal).reduce(BigDecimal.ZERO, BigDecimal::add);
        return numbers.isEmpty()
                ? Optional.empty()
                : Optional.of(fraction(quotient(sum, BigDecimal.valueOf(numbers.size()))));
    }

    private static Optional<Object> multiply(Call call) {
        List<JsonNumber> pair = pair(call, call.values());
        return pair.isEmpty() ? Optional.empty() : Optional.of(like(pair, product(pair)));
    }

    private static Optional<Object> divide(Call call) {
        List<JsonNumber> pair = pair(call, call.values());
        return pair.isEmpty() || dividesByZero(call, pair)
                ? Optional.empty()
                : Optional.of(
                        fraction(quotient(pair.get(0).decimal(), pair.get(1).decimal())));
    }

    private static Optional<Object> round(Call call, boolean divides) {
        List<?> values = call.values();
        RoundingMode mode = values.size() == 4 && values.get(1) instanceof String name
                ? EnumUtils.getEnum(RoundingMode.class, name.toUpperCase(Locale.ROOT))
                : values.size() == 3 ? RoundingMode.HALF_UP : null;
        if (mode == null
                || mode == RoundingMode.UNNECESSARY
                || !(values.get(0) instanceof Integer places)
                || Math.abs((long) places) > MAX_PLACES) {
            return call.refuseArguments("the places, a mode such as 'HALF_EVEN' or none, and two numbers");
        }
        List<JsonNumber> pair = pair(call, values.subList(values.size() - 2, values.size()));
        if (pair.isEmpty() || (divides && dividesByZero(call, pair))) {
            return Optional.empty();
        }
        return Optional.of(
                divides
                        ? fraction(pair.get(0).decimal().divide(pair.get(1).decimal(), places, mode))
                        : like(pair, product(pair).setScale(places, mode)));
    }

    private static BigDecimal product(List<JsonNumber> pair) {
        return pair.get(0).decimal().multiply(pair.get(1).decimal());
    }

    private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        // A quotient that ends has no more digits than this.
        BigDecimal exact = dividend.divide(divisor, new MathContext(dividend.precision() + 4 * divisor.precision()));
        if (exact.multiply(divisor).compareTo(dividend) == 0) {
            return exact;
        }
        int wholeDigits = exact.precision() - exact.scale();
        int digits = Math.max(MathContext.DECIMAL64.getPrecision(), wholeDigits + QUOTIENT_PLACES);
        return dividend.divide(divisor, new MathContext(digits));
    }

    private static boolean dividesByZero(Call call, List<JsonNumber> pair) {
        boolean byZero = pair.get(1).decimal().signum() == 0;
        if (byZero) {
            call.refuse("cannot divide by zero.");
        }
        return byZero;
    }

    /** Empty unless they are two numbers. */
    private static List<JsonNumber> pair(Call call, List<?> values) {
        if (values.size() != 2) {
            call.refuseArguments("two numbers");
            return List.of();
        }
        List<JsonNumber> numbers = numbers(call, values);
        return numbers.size() == 2 ? numbers : List.of();
    }

    private static List<JsonNumber> numbers(Call call, List<?> values) {
        List<JsonNumber> numbers = new ArrayList<>(values.size());
        for (Object value : values) {
            JsonNumber number = numberIn(call, value);
            if (number != null) {
                numbers.add(number);
            }
        }
        return numbers;
    }

    private static @Nullable JsonNumber numberIn(Call call, @Nullable Object value) {
        JsonNumber number = value instanceof Number || value instanceof String
                ? JsonNumber.parse(value.toString().strip())
                : null;
        if (number == null) {
            call.refuse(value, "a number");
        }
        return number;
    }

    /** No fallback takes this error: under {@code ["=toInteger", 0]}, 12.5 must not become 0. */
    private static BigDecimal exactlyWhole(Call call, JsonNumber number) {
        BigDecimal value = number.decimal();
        if (value.scale() > 0 && value.stripTrailingZeros().scale() > 0) {
            throw call.misfit("would cut the fraction off " + Call.described(WrittenNumber.of(number))
                    + ". Keep it with toDouble, doubleSum or doubleSubtract, or round first, as in"
                    + " =divideAndRound(0,'DOWN',@(1,n),1).");
        }
        return value;
    }

    private static Number withPoint(JsonNumber number) {
        return new WrittenNumber(number.isPlainInteger() ? number + ".0" : number.toString());
    }

    private static Number withoutSign(JsonNumber number) {
        return WrittenNumber.of(JsonNumber.ofCheckedJson(number.toString().replaceFirst("^-", "")));
    }

    private static Number like(List<JsonNumber> operands, BigDecimal result) {
        return operands.stream().allMatch(JsonNumber::isPlainInteger) ? whole(result) : fraction(result);
    }

    private static Number whole(BigDecimal value) {
        return WrittenNumber.of(JsonNumber.ofCheckedJson(value.toBigInteger().toString()));
    }

    /** With a point, as Jolt's doubles have, so that readers who infer types see the same one in each record. */
    private static Number fraction(BigDecimal value) {
        return withPoint(JsonNumber.ofCheckedJson(value.stripTrailingZeros().toPlainString()));
    }
}
