package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.Meter;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptType;
import io.datatransform.core.text.BoundedRegex;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Regular expressions. A script writes them between slashes, so none is ever made of data. */
public final class RegexMembers {
    private static final int READS_PER_STEP = 4;

    private RegexMembers() {}

    static void addTo(Table table) {
        table.costs(4, true);
        table.type("Pattern", BoundedRegex.class)
                .function("quote(text)", a -> Pattern.quote(a.text(0)))
                .get("pattern", BoundedRegex::regex)
                .method("matcher(text)", (regex, a) -> matcher(regex, a.text(0), a.space()))
                .method("split(text, [mostParts])", (regex, a) -> split(regex, a))
                .method("splitAsStream(text)", (regex, a) -> a.newStream(split(regex, a).stream()));
        table.type("Matcher", Matcher.class)
                .function("quoteReplacement(text)", a -> Matcher.quoteReplacement(a.text(0)))
                .get("matches", matcher -> BoundedRegex.bounded(matcher, Matcher::matches))
                .get("lookingAt", matcher -> BoundedRegex.bounded(matcher, Matcher::lookingAt))
                .method(
                        "find([from])",
                        (matcher, a) ->
                                BoundedRegex.bounded(matcher, it -> a.has(0) ? it.find(a.integer(0)) : it.find()))
                .method("group/namedGroup([group])", RegexMembers::group)
                .get("groupCount", Matcher::groupCount)
                .method("start([group])", (matcher, a) -> matcher.start(a.integer(0, 0)))
                .method("end([group])", (matcher, a) -> matcher.end(a.integer(0, 0)))
                .get("hitEnd", Matcher::hitEnd)
                .get("reset", matcher -> matcher.reset())
                .method("region(begin, end)", (matcher, a) -> matcher.region(a.integer(0), a.integer(1)))
                .get("regionStart", Matcher::regionStart)
                .get("regionEnd", Matcher::regionEnd)
                .method("replaceAll(replacement)", (matcher, a) -> replace(matcher.reset(), it -> a.text(0), true, a))
                .method(
                        "replaceFirst(replacement)",
                        (matcher, a) -> replace(matcher.reset(), it -> a.text(0), false, a))
                .method(
                        "appendReplacement(builder, replacement)",
                        (matcher, a) -> append(matcher, a.as(0, StringBuilder.class), a.text(1), a))
                .method("appendTail(builder)", (matcher, a) -> {
                    StringBuilder text = a.as(0, StringBuilder.class);
                    return text.append(TextMembers.added(
                            text.length(),
                            matcher.appendTail(new StringBuilder()).toString(),
                            a));
                });
    }

    public static Matcher matcher(BoundedRegex regex, String text, Meter meter) {
        meter.step(4 + Math.min(text.length(), BoundedRegex.READS_PER_REPORT) / (2 * READS_PER_STEP));
        return regex.matcher(text, () -> meter.step(BoundedRegex.READS_PER_REPORT / READS_PER_STEP));
    }

    /** As in Painless, what a function gives is plain text, in which $1 is no group. */
    static String replace(String text, Arguments a, boolean all) {
        if (!(a.value(0) instanceof BoundedRegex regex)) {
            throw a.needs(0, "a regular expression between slashes. For plain text, use replace.");
        }
        Function<Matcher, String> replacement = a.value(1) instanceof Lambda function
                ? match -> Matcher.quoteReplacement(
                        Printing.text(ScriptType.STRING.convert(function.apply(match)), a.space()))
                : match -> a.text(1);
        return replace(matcher(regex, text, a.space()), replacement, all, a);
    }

    private static String replace(Matcher matcher, Function<Matcher, String> replacement, boolean all, Arguments a) {
        StringBuilder replaced = new StringBuilder();
        boolean more = true;
        while (more && BoundedRegex.bounded(matcher, it -> it.find())) {
            append(matcher, replaced, replacement.apply(matcher), a);
            more = all;
        }
        return matcher.appendTail(replaced).toString();
    }

    private static Matcher append(Matcher matcher, StringBuilder text, String replacement, Arguments a) {
        int before = text.length();
        a.space().checkLength(BoundedRegex.longestGroup(matcher) * StringUtils.countMatches(replacement, '$'));
        a.space().step(4);
        matcher.appendReplacement(text, replacement);
        TextMembers.grow(before, text.length() - before, a);
        return matcher;
    }

    private static @Nullable Object group(Matcher matcher, Arguments a) {
        return a.has(0) && a.value(0) instanceof String name ? matcher.group(name) : matcher.group(a.integer(0, 0));
    }

    /** As {@link Pattern#split}, which would make all its parts before they could be counted. */
    private static ScriptList split(BoundedRegex regex, Arguments a) {
        String text = a.text(0);
        int limit = a.integer(1, 0);
        Matcher matcher = matcher(regex, text, a.space());
        ScriptList parts = new ScriptList(a.space());
        int start = 0;
        while (parts.size() + 1 != limit && BoundedRegex.bounded(matcher, it -> it.find())) {
            if (matcher.end() > 0) {
                parts.add(text.substring(start, matcher.start()));
                start = matcher.end();
            }
        }
        parts.add(text.substring(start));
        while (limit == 0 && start > 0 && !parts.isEmpty() && "".equals(parts.get(parts.size() - 1))) {
            parts.remove(parts.size() - 1);
        }
        return parts.asArrayOf(ScriptType.STRING);
    }
}
