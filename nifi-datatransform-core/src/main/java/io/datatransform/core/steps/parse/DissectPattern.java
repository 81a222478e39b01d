package io.datatransform.core.steps.parse;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Keys and the text between them, with Elasticsearch's meaning. OpenSearch's library cuts that text short at a %. */
final class DissectPattern {
    private static final Pattern KEY_AND_TEXT =
            Pattern.compile("%\\{([^}]*+)}(.*?)(?=%\\{[^}]*+}|\\z)", Pattern.DOTALL);
    private static final Pattern KEY = Pattern.compile("([+*&?]?)([^/+*&?]*?)(?:/(\\d{1,9}))?(->)?");

    private final String start;
    private final List<DissectKey> keys = new ArrayList<>();

    DissectPattern(String pattern) {
        start = StringUtils.substringBefore(pattern, "%{");
        Matcher next = KEY_AND_TEXT.matcher(pattern);
        while (next.find()) {
            if (next.group(2).isEmpty() && next.end() < pattern.length()) {
                throw new ConfigException("There is no text between " + Excerpts.quoted(next.group())
                        + " and the next key, so their values cannot be separated. Use the grok step.");
            }
            keys.add(key(next.group(1), next.group(2)));
        }
        if (keys.stream().allMatch(key -> key.name().isEmpty() || key.sign().equals("?"))) {
            throw new ConfigException("The pattern " + Excerpts.quoted(pattern) + " needs a key such as %{name}.");
        }
    }

    List<DissectKey> keys() {
        return keys;
    }

    /** The value of each key. */
    List<String> valuesIn(String text) {
        if (!text.startsWith(start)) {
            throw misfit(text, "it does not start with " + Excerpts.quoted(start));
        }
        if (text.length() == start.length()) {
            throw misfit(text, "it ends before the first key");
        }
        List<String> values = new ArrayList<>(keys.size());
        int at = start.length();
        while (values.size() < keys.size()) {
            String after = keys.get(values.size()).after();
            int end = after.isEmpty() ? text.length() : text.indexOf(after, at);
            if (end < 0) {
                throw misfit(text, Excerpts.quoted(after) + " is missing");
            }
            values.add(text.substring(at, end));
            at = end + after.length();
            // Each repeat of that text is padding, or else gives the next key an empty value.
            while (values.size() < keys.size() && text.startsWith(after, at)) {
                at += after.length();
                if (!keys.get(values.size() - 1).padded()) {
                    values.add("");
                }
            }
        }
        return values;
    }

    private DissectKey key(String written, String after) {
        Matcher parts = KEY.matcher(written);
        if (!parts.matches()
                || (parts.group(3) != null && !parts.group(1).equals("+"))
                || (parts.group(2).isEmpty() && parts.group(1).matches("[+*&]"))) {
            throw new ConfigException("The key " + Excerpts.quoted("%{" + written + "}") + " is not valid. Write a name"
                    + " with at most one of + ? * & before it. An order such as /2 goes only with +.");
        }
        int order = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        return new DissectKey(keys.size(), parts.group(1), parts.group(2), order, parts.group(4) != null, after);
    }

    private static DataException misfit(String text, String reason) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The value " + Excerpts.quoted(text) + " does not fit the pattern: " + reason
                        + ". Change the pattern, or give the step an on_failure.");
    }
}
