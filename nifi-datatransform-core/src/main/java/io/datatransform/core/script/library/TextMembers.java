package io.datatransform.core.script.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Bytes;
import io.datatransform.core.script.value.Decimal;
import io.datatransform.core.script.value.Operator;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptType;
import java.nio.charset.Charset;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Strings, what builds them, and characters. */
final class TextMembers {
    /** The width and the precision in a format, which could ask for any amount of text. */
    private static final Pattern FORMAT_SIZES = Pattern.compile("%(?:\\d++\\$)?[-#+ 0,(<]*+(\\d*+)(?:\\.(\\d++))?");

    private TextMembers() {}

    static void addTo(Table table) {
        searches(table.type("String", String.class));
        changes(table.type("String", String.class));
        builders(table);
        table.type("CharSequence", CharSequence.class)
                .get("length", CharSequence::length)
                .get("isEmpty", CharSequence::isEmpty)
                .method("charAt(position)", (text, a) -> text.charAt(a.position(0, 0, text.length() - 1)))
                .method("substring/subSequence(begin, [end])", TextMembers::substring)
                .linear()
                .method(
                        "chars()",
                        (text, a) -> a.newStream(text.toString().chars().boxed()))
                .method(
                        "codePoints()",
                        (text, a) -> a.newStream(text.toString().codePoints().boxed()))
                .method("replaceAll(regex, replacement)", (text, a) -> RegexMembers.replace(text.toString(), a, true))
                .method(
                        "replaceFirst(regex, replacement)",
                        (text, a) -> RegexMembers.replace(text.toString(), a, false));
        table.type("StringTokenizer", StringTokenizer.class)
                .function("new(text, [delimiters], [returnDelimiters])", TextMembers::tokenizer)
                .get("hasMoreTokens/hasMoreElements", StringTokenizer::hasMoreTokens)
                .method(
                        "nextToken/nextElement([delimiters])",
                        (tokens, a) -> a.has(0) ? tokens.nextToken(a.text(0)) : tokens.nextToken())
                .method("countTokens()", (tokens, a) -> {
                    int count = tokens.countTokens();
                    a.space().step(count);
                    return count;
                });
        characters(table.boxed("Character", ScriptType.CHAR, Character.class));
    }

    private static void searches(Members<String> string) {
        string.function("new([characters])", a -> a.has(0) ? newString(a) : "")
                .function("new(bytes, charset)", a -> new String(a.bytes(0), charset(a, 1)))
                .function("valueOf(value)", a -> a.printed(0))
                .function("copyValueOf(characters)", TextMembers::newString)
                .function("join(separator, values)", a -> Printing.joined(a.collection(1), a.text(0), a.space()))
                .function("format([locale], format, values)", TextMembers::format)
                .method("contains(part)", (text, a) -> TextSearch.indexOf(text, a.text(0), 0, a.space()) >= 0)
                .method(
                        "indexOf(part, [from])",
                        (text, a) -> TextSearch.indexOf(text, a.text(0), a.integer(1, 0), a.space()))
                .method(
                        "lastIndexOf(part, [from])",
                        (text, a) -> TextSearch.lastIndexOf(text, a.text(0), a.integer(1, text.length()), a.space()))
                .method("startsWith(part, [from])", (text, a) -> text.startsWith(a.text(0), a.integer(1, 0)))
                .method("endsWith(part)", (text, a) -> text.endsWith(a.text(0)))
                .method("equalsIgnoreCase(other)", (text, a) -> a.value(0) != null && text.equalsIgnoreCase(a.text(0)))
                .method("contentEquals(other)", (text, a) -> text.equals(a.text(0)))
                .method("compareToIgnoreCase(other)", (text, a) -> text.compareToIgnoreCase(a.text(0)))
                .method(
                        "regionMatches(ignoreCase, from, other, otherFrom, length)",
                        (text, a) ->
                                text.regionMatches(a.truth(0), a.integer(1), a.text(2), a.integer(3), a.integer(4)))
                .method(
                        "regionMatches(from, other, otherFrom, length)",
                        (text, a) -> text.regionMatches(a.integer(0), a.text(1), a.integer(2), a.integer(3)))
                .method("codePointAt(position)", (text, a) -> text.codePointAt(a.integer(0)))
                .method("codePointBefore(position)", (text, a) -> text.codePointBefore(a.integer(0)))
                .linear()
                .method("codePointCount(begin, end)", (text, a) -> text.codePointCount(a.integer(0), a.integer(1)))
                .method(
                        "offsetByCodePoints(position, count)",
                        (text, a) -> text.offsetByCodePoints(a.integer(0), a.integer(1)))
                .get("isBlank", String::isBlank);
    }

    private static void changes(Members<String> string) {
        string.method("concat(other)", (text, a) -> Operator.ADD.apply(text, a.text(0), a.space()))
                .method(
                        "replace(part, replacement)",
                        (text, a) -> TextSearch.replace(text, a.text(0), a.text(1), a.space()))
                .method(
                        "splitOnToken(token, [mostParts])",
                        (text, a) -> TextSearch.split(text, a.text(0), a.integer(1, 0), a.space()))
                .method("repeat(count)", (text, a) -> {
                    a.space().checkLength((long) text.length() * a.integer(0));
                    return text.repeat(a.integer(0));
                })
                .linear()
                .get("trim", String::trim)
                .get("strip", String::strip)
                .get("stripLeading", String::stripLeading)
                .get("stripTrailing", String::stripTrailing)
                .method("toLowerCase([locale])", (text, a) -> text.toLowerCase(a.locale(0, Locale.ROOT)))
                .method("toUpperCase([locale])", (text, a) -> text.toUpperCase(a.locale(0, Locale.ROOT)))
                .method("toCharArray()", TextMembers::characterArray)
                .method("getBytes([charset])", (text, a) -> Bytes.array(text.getBytes(charset(a, 0)), a.space()))
                .get("encodeBase64", text -> Base64.getEncoder().encodeToString(text.getBytes(UTF_8)))
                .get("decodeBase64", text -> new String(Base64.getDecoder().decode(text.getBytes(UTF_8)), UTF_8))
                .costing(20)
                .get("sha1", text -> DigestUtils.sha1Hex(text))
                .get("sha256", text -> DigestUtils.sha256Hex(text))
                .get("sha512", text -> DigestUtils.sha512Hex(text));
    }

    private static void builders(Table table) {
        table.type("StringBuilder StringBuffer", StringBuilder.class)
                .function(
                        "new([text])",
                        a -> a.has(0) && !(a.value(0) instanceof Integer)
                                ? new StringBuilder(added(0, a.text(0), a))
                                : new StringBuilder())
                .method("append(value)", (text, a) -> text.append(added(text.length(), a.printed(0), a)))
                .method(
                        "append(text, begin, end)",
                        (text, a) ->
                                text.append(added(text.length(), a.text(0).substring(a.integer(1), a.integer(2)), a)))
                .method(
                        "appendCodePoint(code)",
                        (text, a) -> text.append(added(text.length(), Character.toString(a.integer(0)), a)))
                .action("setCharAt(position, character)", (text, a) -> text.setCharAt(a.integer(0), a.character(1)))
                .action("setLength(length)", (text, a) -> {
                    grow(text.length(), Math.max(a.integer(0) - (long) text.length(), 0), a);
                    text.setLength(a.integer(0));
                })
                .method("codePointAt(position)", (text, a) -> text.codePointAt(a.integer(0)))
                .linear()
                .method(
                        "insert(position, value)",
                        (text, a) -> text.insert(a.integer(0), added(text.length(), a.printed(1), a)))
                .method(
                        "replace(begin, end, text)",
                        (text, a) -> text.replace(a.integer(0), a.integer(1), added(text.length(), a.text(2), a)))
                .method("delete(begin, end)", (text, a) -> text.delete(a.integer(0), a.integer(1)))
                .method("deleteCharAt(position)", (text, a) -> text.deleteCharAt(a.integer(0)))
                .method(
                        "indexOf(part, [from])",
                        (text, a) -> TextSearch.indexOf(text.toString(), a.text(0), a.integer(1, 0), a.space()))
                .method(
                        "lastIndexOf(part, [from])",
                        (text, a) -> TextSearch.lastIndexOf(
                                text.toString(), a.text(0), a.integer(1, text.length()), a.space()))
                .get("reverse", StringBuilder::reverse);
        table.type("StringJoiner", StringJoiner.class)
                .function("new(separator)", a -> new StringJoiner(a.text(0)))
                .function("new(separator, prefix, suffix)", a -> new StringJoiner(a.text(0), a.text(1), a.text(2)))
                .method("add(text)", (joiner, a) -> {
                    int before = joiner.length();
                    a.space().holdElements(1);
                    grow(before, joiner.add(a.printed(0)).length() - (long) before, a);
                    return joiner;
                })
                .method("setEmptyValue(text)", (joiner, a) -> joiner.setEmptyValue(a.text(0)))
                .get("length", StringJoiner::length);
    }

    private static void characters(Members<Character> character) {
        Map<String, IntPredicate> tests = new TreeMap<>(Map.of(
                "isDigit",
                Character::isDigit,
                "isLetter",
                Character::isLetter,
                "isLetterOrDigit",
                Character::isLetterOrDigit,
                "isAlphabetic",
                Character::isAlphabetic,
                "isUpperCase",
                Character::isUpperCase,
                "isLowerCase",
                Character::isLowerCase,
                "isWhitespace",
                Character::isWhitespace,
                "isSpaceChar",
                Character::isSpaceChar,
                "isISOControl",
                Character::isISOControl,
                "isDefined",
                Character::isDefined));
        tests.forEach((name, test) -> character.function(name + "(character)", a -> test.test(a.integer(0))));
        character
                .constant("MIN_VALUE", Character.MIN_VALUE)
                .constant("MAX_VALUE", Character.MAX_VALUE)
                .constant("MIN_RADIX", Character.MIN_RADIX)
                .constant("MAX_RADIX", Character.MAX_RADIX)
                .function("isHighSurrogate(character)", a -> Character.isHighSurrogate(a.character(0)))
                .function("isLowSurrogate(character)", a -> Character.isLowSurrogate(a.character(0)))
                .function("toLowerCase(character)", a -> Character.toLowerCase(a.character(0)))
                .function("toUpperCase(character)", a -> Character.toUpperCase(a.character(0)))
                .function("digit(character, radix)", a -> Character.digit(a.integer(0), a.integer(1)))
                .function("forDigit(digit, radix)", a -> Character.forDigit(a.integer(0), a.integer(1)))
                .function("getNumericValue(character)", a -> Character.getNumericValue(a.integer(0)))
                .function("charCount(code)", a -> Character.charCount(a.integer(0)))
                .function("toChars(code)", a -> characterArray(Character.toString(a.integer(0)), a))
                .function("compare(one, other)", a -> Character.compare(a.character(0), a.character(1)))
                .function("toString(character)", a -> String.valueOf(a.character(0)))
                .function("valueOf(character)", a -> a.character(0))
                .get("charValue", value -> value);
    }

    private static Object substring(CharSequence text, Arguments a) {
        int begin = a.position(0, 0, text.length());
        return text.subSequence(begin, a.has(1) ? a.position(1, begin, text.length()) : text.length())
                .toString();
    }

    private static Object tokenizer(Arguments a) {
        String text = a.text(0);
        String delimiters = a.has(1) ? a.text(1) : " \t\n\r\f";
        a.space().readText((long) text.length() * delimiters.length());
        return new StringTokenizer(text, delimiters, a.has(2) && a.truth(2));
    }

    private static Object characterArray(String text, Arguments a) {
        ScriptList array = ScriptList.array(a.space(), ScriptType.CHAR, text.length());
        for (int i = 0; i < text.length(); i++) {
            array.set(i, text.charAt(i));
        }
        return array;
    }

    private static String newString(Arguments a) {
        if (a.value(0) instanceof ScriptList array) {
            return array.elementType() == ScriptType.BYTE
                    ? new String(a.bytes(0), UTF_8)
                    : Printing.joined(array, "", a.space());
        }
        return a.text(0);
    }

    private static Charset charset(Arguments a, int index) {
        if (!a.has(index)) {
            return UTF_8;
        }
        return a.value(index) instanceof Charset charset ? charset : Charset.forName(a.text(index));
    }

    /** Counts a text that a builder of this length is about to take. */
    static String added(int length, String more, Arguments a) {
        grow(length, more.length(), a);
        return more;
    }

    static void grow(int length, long more, Arguments a) {
        a.space().checkLength(length + more);
        a.space().copyText(more);
        a.space().allocate(more * Character.BYTES);
    }

    private static Object format(Arguments a) {
        int at = a.count() - 2;
        String format = a.parsedText(at);
        Collection<Object> given =
                a.last() instanceof List ? a.collection(at + 1) : Collections.singletonList(a.last());
        List<Object> values = new ArrayList<>();
        long longest = 0;
        long all = 0;
        for (Object value : given) {
            boolean own = value instanceof Number
                    || value instanceof Character
                    || value instanceof Boolean
                    || value instanceof TemporalAccessor;
            Object plain = own || value == null ? value : Printing.text(value, a.space());
            values.add(plain instanceof Decimal decimal ? Arithmetic.bounded(decimal.printed()) : plain);
            longest = Math.max(longest, plain instanceof String text ? text.length() : 2 * Arithmetic.MAX_DIGITS);
            all += plain instanceof String text ? text.length() : 0;
            a.space().checkLength(all);
        }
        a.space().checkLength(mostLength(format, longest, a));
        return String.format(at == 0 ? Locale.US : a.as(0, Locale.class), format, values.toArray());
    }

    private static long mostLength(String format, long longestValue, Arguments a) {
        long length = 0;
        for (Matcher sizes = FORMAT_SIZES.matcher(format); sizes.find(); ) {
            long precision = size(sizes.group(2));
            if (precision > Arithmetic.MAX_DIGITS) {
                throw Arithmetic.tooManyDigits();
            }
            a.space().step(20 + precision + size(sizes.group(1)) / Byte.SIZE);
            length += longestValue + size(sizes.group(1));
        }
        return length;
    }

    private static long size(@Nullable String digits) {
        return digits == null || digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }
}
