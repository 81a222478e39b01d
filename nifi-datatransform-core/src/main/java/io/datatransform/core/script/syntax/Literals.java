package io.datatransform.core.script.syntax;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Decimal;
import io.datatransform.core.text.BoundedRegex;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of string, number and regex tokens. */
final class Literals {
    private static final int MAX_NUMBER_LENGTH = 1000;
    private static final Pattern OTHER_RADIX = Pattern.compile("0(?:[xX](\\p{XDigit}++)|([0-9]++))[lL]?");

    private Literals() {}

    static String string(String token) {
        char quote = token.charAt(0);
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < token.length() - 1; i++) {
            char c = token.charAt(i);
            if (c == '\\') {
                c = token.charAt(++i);
                if (c != '\\' && c != quote) {
                    throw new ConfigException("The escape \\" + c + " is not supported. A string knows only \\\\ and \\"
                            + quote + "; write any other character as itself.");
                }
            }
            text.append(c);
        }
        return text.toString();
    }

    static Number number(String token, boolean negative) {
        if (token.length() > MAX_NUMBER_LENGTH) {
            throw new ConfigException(
                    "A number may have at most " + MAX_NUMBER_LENGTH + " digits. Write it as a string.");
        }
        Matcher other = OTHER_RADIX.matcher(token);
        if (!other.matches()) {
            JsonNumber number =
                    requireNonNull(JsonNumber.parse((negative ? "-" : "") + token.replaceFirst("[lLfFdD]$", "")));
            return token.matches(".*[fFdD]") ? Decimal.of(number) : typed(Arithmetic.of(number), token);
        }
        try {
            BigInteger whole =
                    other.group(1) != null ? new BigInteger(other.group(1), 16) : new BigInteger(other.group(2), 8);
            return typed(Arithmetic.narrowest(negative ? whole.negate() : whole), token);
        } catch (NumberFormatException e) {
            throw new ConfigException(
                    "A leading zero makes " + Excerpts.quoted(token) + " octal, which has no 8 or 9. Remove the zero.");
        }
    }

    private static Number typed(Number number, String token) {
        return number instanceof Integer && token.matches(".*[lL]") ? (Number) number.longValue() : number;
    }

    static BoundedRegex regex(String token) {
        int end = token.lastIndexOf('/');
        int flags = token.substring(end + 1).chars().map(Literals::flag).reduce(0, (a, b) -> a | b);
        return new BoundedRegex(token.substring(1, end), flags);
    }

    private static int flag(int letter) {
        return switch (letter) {
            case 'c' -> Pattern.CANON_EQ;
            case 'i' -> Pattern.CASE_INSENSITIVE;
            case 'l' -> Pattern.LITERAL;
            case 'm' -> Pattern.MULTILINE;
            case 's' -> Pattern.DOTALL;
            case 'U' -> Pattern.UNICODE_CHARACTER_CLASS;
            case 'u' -> Pattern.UNICODE_CASE;
            case 'x' -> Pattern.COMMENTS;
            default ->
                throw new ConfigException("There is no regex flag '" + (char) letter
                        + "'. There are: c, i, l, m, s, U, u, x. Write a slash inside the expression as \\/.");
        };
    }
}
