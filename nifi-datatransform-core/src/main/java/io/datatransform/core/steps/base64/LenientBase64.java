package io.datatransform.core.steps.base64;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Base64 in either alphabet, with or without padding and line breaks. The JDK's MIME decoder is no help: it skips every
 * foreign character in silence.
 */
final class LenientBase64 {
    private static final String REMEDY = " Check that the path leads only to encoded values.";
    private static final Pattern FOREIGN = Pattern.compile("[^A-Za-z0-9+/_=\r\n-]");

    private LenientBase64() {}

    static byte[] decode(JsonString string) {
        boolean standard = !string.hasEscapes() && !string.isWrittenWith('-') && !string.isWrittenWith('_');
        byte[] text = standard
                ? string.utf8()
                : string.text()
                        .replace('-', '+')
                        .replace('_', '/')
                        .replace("\n", "")
                        .replace("\r", "")
                        .getBytes(UTF_8);
        // Padding that is only partly there is no worse than none.
        boolean halfPadded = text.length % 4 == 3 && text[text.length - 1] == '=';
        try {
            return Base64.getDecoder().decode(halfPadded ? Arrays.copyOf(text, text.length - 1) : text);
        } catch (IllegalArgumentException e) {
            throw new DataException(ErrorKind.BAD_VALUE, "The text is not Base64: " + fault(string.text()) + REMEDY);
        }
    }

    private static String fault(String text) {
        Matcher foreign = FOREIGN.matcher(text);
        if (foreign.find()) {
            return "its character " + (foreign.start() + 1) + " is " + Excerpts.quoted(foreign.group()) + ".";
        }
        return text.contains("=") ? "it has '=' in the wrong place." : "it is one character too long, or cut off.";
    }
}
