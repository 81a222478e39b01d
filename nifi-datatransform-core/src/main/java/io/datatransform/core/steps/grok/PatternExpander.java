package io.datatransform.core.steps.grok;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a regular expression of a grok pattern. {@code %{INT:a:long}} becomes a group that is named {@code INT:a:long}. */
final class PatternExpander {
    private static final int MAX_LENGTH = 1_000_000;
    private static final int MAX_DEPTH = 100;

    /** Elasticsearch reads a definition after = and does not use it. */
    private static final Pattern REFERENCE =
            Pattern.compile("%\\{((\\w++)(:[\\p{L}\\p{N}@\\[\\]_:.-]++)?)(?:=[^{}]++)?}");

    private static final Pattern NAMED_GROUP = Pattern.compile("\\(\\?<\\w");

    private final PatternSet builtIn;
    private final Map<String, String> own;
    private final List<String> way = new ArrayList<>();
    private final StringBuilder regex = new StringBuilder();

    private PatternExpander(PatternSet builtIn, Map<String, String> own) {
        this.builtIn = builtIn;
        this.own = own;
    }

    /** @throws ConfigException for a name that is unknown, or that leads back to itself */
    static String expand(String pattern, PatternSet builtIn, Map<String, String> own) {
        PatternExpander expander = new PatternExpander(builtIn, own);
        expander.add(pattern);
        return expander.regex.toString();
    }

    private void add(String pattern) {
        Matcher reference = REFERENCE.matcher(pattern);
        int from = 0;
        while (reference.find()) {
            regex.append(pattern, from, reference.start());
            regex.append(reference.group(3) == null ? "(?:" : "(?<" + reference.group(1) + ">");
            String definition = definitionOf(reference.group(2));
            way.add(reference.group(2));
            add(definition);
            way.remove(way.size() - 1);
            regex.append(')');
            from = reference.end();
        }
        regex.append(pattern, from, pattern.length());
        if (regex.length() > MAX_LENGTH) {
            throw new ConfigException("With its named patterns expanded, a pattern is longer than " + MAX_LENGTH
                    + " characters. Split it into several steps.");
        }
    }

    private String definitionOf(String name) {
        if (way.contains(name)) {
            throw new ConfigException("The pattern " + name + " refers to itself: "
                    + String.join(" > ", way.subList(way.indexOf(name), way.size())) + " > " + name
                    + ". Change one of these in pattern_definitions.");
        }
        if (way.size() == MAX_DEPTH) {
            throw new ConfigException("Patterns use each other more than " + MAX_DEPTH + " levels deep.");
        }
        String definition = own.containsKey(name) ? own.get(name) : builtIn.definition(name);
        if (definition == null) {
            throw unknown(name);
        }
        if (!own.containsKey(name) && !builtIn.hasRightFields(name) && fillsFields(definition)) {
            throw new ConfigException("The pattern " + name + " is built in only with its old field names. Leave out"
                    + " ecs_compatibility and rename the fields, or put its ECS form into pattern_definitions.");
        }
        return definition;
    }

    private static boolean fillsFields(String definition) {
        return NAMED_GROUP.matcher(definition).find()
                || REFERENCE.matcher(definition).results().anyMatch(reference -> reference.group(3) != null);
    }

    private ConfigException unknown(String name) {
        List<String> known =
                Stream.concat(own.keySet().stream(), builtIn.names().stream()).toList();
        String user = way.isEmpty() ? "" : ", which " + way.get(way.size() - 1) + " uses";
        return new ConfigException("There is no pattern " + Excerpts.quoted(name) + user + ". "
                + Suggestions.nearest(name, known).orElse("Add it to pattern_definitions."));
    }
}
