package io.datatransform.core.pipeline.api;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One {@code {{…}}} or {@code {{{…}}}}.
 *
 * @param source as it is written, braces included
 */
record Placeholder(String source, String content) {
    private static final Pattern BRACES = Pattern.compile("\\{\\{\\{([^{}]*+)}}}|\\{\\{([^{}]*+)}}");
    private static final String PARAMS = "params.";

    static @Nullable Placeholder whole(String text) {
        Matcher matcher = BRACES.matcher(text);
        return matcher.matches() ? of(matcher) : null;
    }

    static void split(String text, Consumer<String> literals, Consumer<Placeholder> placeholders) {
        Matcher matcher = BRACES.matcher(text);
        int done = 0;
        while (matcher.find()) {
            literals.accept(text.substring(done, matcher.start()));
            placeholders.accept(of(matcher));
            done = matcher.end();
        }
        literals.accept(text.substring(done));
    }

    static String replace(String text, Function<Placeholder, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        split(text, replaced::append, placeholder -> replaced.append(replacement.apply(placeholder)));
        return replaced.toString();
    }

    /** The parameter's name, if it names one. */
    @Nullable
    String parameter() {
        return content.startsWith(PARAMS) ? content.substring(PARAMS.length()) : null;
    }

    private static Placeholder of(Matcher matcher) {
        return new Placeholder(
                matcher.group(), matcher.group(matcher.start(1) >= 0 ? 1 : 2).strip());
    }
}
