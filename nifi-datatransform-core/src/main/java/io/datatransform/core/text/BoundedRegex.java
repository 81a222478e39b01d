package io.datatransform.core.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.lang3.StringUtils;

/**
 * A user's regular expression, with Java's syntax and meaning. Backtracking can take exponential time, so the work on
 * one text is counted in the characters that the matcher reads, and bounded.
 */
public final class BoundedRegex {
    public static final int READS_PER_REPORT = 1024;

    private static final long BASE_READS = 5_000_000;
    private static final long READS_PER_CHARACTER = 100;

    private final Pattern pattern;

    public BoundedRegex(String regex, int flags) {
        try {
            pattern = Pattern.compile(regex, flags);
        } catch (PatternSyntaxException e) {
            throw new ConfigException("The regular expression " + Excerpts.quoted(regex) + " is not valid at its"
                    + " character " + Math.max(e.getIndex() + 1, 1) + ": " + e.getDescription() + ".");
        }
    }

    public BoundedRegex(String regex) {
        this(regex, 0);
    }

    /** Refuses the two separators that people mean as text, and that as expressions would destroy every value. */
    public static BoundedRegex separator(String regex) {
        if (regex.equals(".") || regex.equals("|")) {
            throw new ConfigException("The separator is a regular expression, in which '" + regex
                    + "' matches everywhere. Write [" + regex + "] for that character.");
        }
        return new BoundedRegex(regex);
    }

    public String regex() {
        return pattern.pattern();
    }

    /** @throws DataException if the work runs away */
    public <T> T match(String text, Function<Matcher, T> work) {
        return bounded(matcher(text, () -> {}), work);
    }

    /**
     * For work that takes several calls. Make each search through {@link #bounded}.
     *
     * @param report runs after each {@link #READS_PER_REPORT} characters that are read
     */
    public Matcher matcher(String text, Runnable report) {
        return pattern.matcher(new CountedText(text, report));
    }

    /** As {@link String#split(String, int)}. */
    public String[] split(String text, int limit) {
        return bounded(pattern, () -> pattern.split(new CountedText(text, () -> {}), limit));
    }

    /** As {@link String#replaceAll}, within the limit on what a step may make. */
    public String replaceAll(String text, String replacement, Limits limits) {
        return match(text, matcher -> {
            if (!matcher.find()) {
                return text;
            }
            StringBuilder replaced = new StringBuilder();
            do {
                // One replacement can be too much, if it repeats a group of a long text.
                if ((long) text.length() * replacement.length() > Limits.MEGABYTE) {
                    limits.checkNewText(longestGroup(matcher) * StringUtils.countMatches(replacement, '$'));
                }
                matcher.appendReplacement(replaced, replacement);
                limits.checkNewText(replaced.length());
            } while (matcher.find());
            return matcher.appendTail(replaced).toString();
        });
    }

    public static long longestGroup(Matcher matcher) {
        int longest = 0;
        for (int group = 0; group <= matcher.groupCount(); group++) {
            longest = Math.max(longest, matcher.end(group) - matcher.start(group));
        }
        return longest;
    }

    /** @throws DataException if the work runs away */
    public static <T> T bounded(Matcher matcher, Function<Matcher, T> work) {
        return bounded(matcher.pattern(), () -> work.apply(matcher));
    }

    private static <T> T bounded(Pattern pattern, Supplier<T> work) {
        try {
            return work.get();
        } catch (StackOverflowError e) {
            // The matcher recurses once for each repetition of a group, and holds no lock or shared state.
            throw runaway(pattern);
        }
    }

    private static DataException runaway(Pattern pattern) {
        return new DataException(
                ErrorKind.LIMIT,
                "The regular expression " + Excerpts.quoted(pattern.pattern())
                        + " needs too much backtracking on this value."
                        + " Avoid a repeated group such as (a+)+ or (a|b)*, or make it possessive, as in (a|b)*+.");
    }

    private final class CountedText implements CharSequence {
        private final String text;
        private final Runnable report;
        private long readsLeft;
        private int untilReport = READS_PER_REPORT;

        CountedText(String text, Runnable report) {
            this.text = text;
            this.report = report;
            this.readsLeft = BASE_READS + READS_PER_CHARACTER * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--untilReport == 0) {
                count();
            }
            return text.charAt(index);
        }

        private void count() {
            untilReport = READS_PER_REPORT;
            readsLeft -= READS_PER_REPORT;
            if (readsLeft < 0) {
                throw runaway(pattern);
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The regular expression was stopped, since its task was terminated.");
            }
            report.run();
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
