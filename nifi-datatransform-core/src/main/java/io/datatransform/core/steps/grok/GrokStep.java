package io.datatransform.core.steps.grok;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import io.datatransform.core.regex.RubyRegex;
import io.datatransform.core.regex.Search;
import io.datatransform.core.steps.parse.TextToFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public final class GrokStep {
    private static final JsonString MATCH_INDEX = JsonString.of("_grok_match_index");

    /** How the name of the group around a traced pattern starts. Its number follows. */
    private static final String TRACE = "_ingest._grok_match_index.";

    private static final Option<List<String>> PATTERNS = Option.required(
            "patterns",
            GrokStep::patterns,
            "Regular expressions in Ruby's syntax, in which `%{PATTERN:field:type}` fills a field. The type is `int`,"
                    + " `long`, `float`, `double` or `boolean`; any other gives text. The pattern that matches earliest in the string is used. If several match there, the first in the list is used.");
    private static final Option<Map<String, String>> DEFINITIONS = Option.optional(
            "pattern_definitions", GrokStep::definitions, "Your own patterns by name. They replace built-in ones.");
    private static final Option<PatternSet> ECS_COMPATIBILITY = Option.choice(
            "ecs_compatibility",
            PatternSet.DISABLED,
            "With `v1`, built-in patterns such as `COMBINEDAPACHELOG` fill ECS fields.");
    private static final Option<Boolean> TRACE_MATCH = Option.flag(
            "trace_match", false, "Whether `_ingest._grok_match_index` gets the number of the pattern, from `\"0\"`.");
    private static final Option<Boolean> VALIDATE_ONLY =
            Option.flag("validate_only", false, "Whether the string only has to match, and no field is filled.");

    public static final StepType TYPE = new StepType(
                    "grok",
                    "Extracts fields from a string with named patterns. A field may be written as `a.b` or `[a][b]`, and"
                            + " becomes an array if several groups fill it. A match that backtracks too much fails within about a"
                            + " second. A pattern with rare syntax, such as `(?i)` or a backreference, is slower, and takes"
                            + " strings of up to 1 MB.",
                    List.of(
                            FieldChange.FIELD,
                            PATTERNS,
                            DEFINITIONS,
                            ECS_COMPATIBILITY,
                            TRACE_MATCH,
                            VALIDATE_ONLY,
                            FieldChange.IGNORE_MISSING),
                    GrokStep::build)
            .example(
                    "{field: line, patterns: ['^%{IP:client.ip} %{WORD:verb} %{NUMBER:bytes:long}$']}",
                    "{'line':'192.0.2.7 GET 512'}",
                    "{'line':'192.0.2.7 GET 512','client':{'ip':'192.0.2.7'},'verb':'GET','bytes':512}")
            .example(
                    "{field: line, patterns: ['%{SYSLOGPROG}: %{STATE:state}'], pattern_definitions: {STATE: 'up|down'}, ecs_compatibility: v1}",
                    "{'line':'sshd[41]: up'}",
                    "{'line':'sshd[41]: up','process':{'name':'sshd','pid':41},'state':'up'}")
            .failingExample(
                    "{field: line, patterns: ['^%{IP:ip} %{WORD:verb} %{NUMBER:bytes}$']}",
                    "{'line':'192.0.2.7 GET none'}",
                    "No pattern matches '192.0.2.7 GET none'. The best attempt read 'verb', and failed after that, in ' none'.");

    /** A field, with the groups that fill it. */
    private record Target(Field field, List<Capture> captures) {}

    private final RubyRegex regex;
    private final List<Capture> captures;
    private final List<Target> targets = new ArrayList<>();
    private final List<Capture> traces = new ArrayList<>();

    private GrokStep(Options options) {
        regex = compile(options);
        List<String> names = regex.groupNames();
        captures = IntStream.range(0, names.size())
                .mapToObj(i -> Capture.of(i + 1, names.get(i)))
                .toList();
        Map<String, List<Capture>> byField = new LinkedHashMap<>();
        for (Capture capture : captures) {
            if (capture.field().startsWith(TRACE)) {
                traces.add(capture);
            } else if (!options.get(VALIDATE_ONLY)) {
                byField.computeIfAbsent(capture.field(), name -> new ArrayList<>())
                        .add(capture);
            }
        }
        byField.forEach((name, own) -> targets.add(new Target(TextToFields.named(name, options.context()), own)));
    }

    /** The definitions of the built-in patterns, by name. */
    public static Map<String, String> builtInPatterns() {
        return PatternSet.DISABLED.definitions();
    }

    private static Step build(Options options) {
        return TextToFields.step(options, new GrokStep(options)::match);
    }

    /** One expression of all patterns, as in Elasticsearch. */
    private static RubyRegex compile(Options options) {
        Map<String, String> own = Objects.requireNonNullElse(options.find(DEFINITIONS), Map.of());
        List<String> patterns = options.get(PATTERNS);
        List<String> alternatives = new ArrayList<>();
        for (String pattern : patterns) {
            String start = options.get(TRACE_MATCH) ? "(?<" + TRACE + alternatives.size() + ">" : "(?:";
            alternatives.add(start + PatternExpander.expand(pattern, options.get(ECS_COMPATIBILITY), own) + ")");
        }
        try {
            return RubyRegex.shared(String.join("|", alternatives));
        } catch (ConfigException e) {
            for (int i = 0; i < patterns.size(); i++) {
                requireValid(alternatives.get(i), patterns.get(i));
            }
            throw new ConfigException("The patterns are not valid together: " + e.problem() + ".");
        }
    }

    private static void requireValid(String expanded, String pattern) {
        try {
            new RubyRegex(expanded);
        } catch (ConfigException e) {
            throw new ConfigException(
                    "The pattern " + Excerpts.quoted(pattern) + ", or a definition that it uses, is not" + " valid: "
                            + e.problem() + ". Write \\ before a bracket that is meant as text.");
        }
    }

    private Document match(JsonString value, Document document) {
        if (!value.isUnicode()) {
            throw new DataException(
                    ErrorKind.BAD_VALUE, "The value holds half of a surrogate pair. Remove it first with gsub.");
        }
        byte[] text = value.utf8();
        Search search = regex.search(text);
        if (!(search instanceof Search.Found match)) {
            throw noMatch(value, text, (Search.Missed) search);
        }
        Document changed = document;
        for (Target target : targets) {
            Value found = valueOf(target.captures(), text, match, document.budget());
            changed = found == null ? changed : target.field().set(changed, found);
        }
        for (Capture trace : traces) {
            if (match.start(trace.group()) >= 0) {
                changed = changed.withIngest(
                        MATCH_INDEX, JsonString.of(trace.field().substring(TRACE.length())));
            }
        }
        return changed;
    }

    private static @Nullable Value valueOf(List<Capture> captures, byte[] text, Search.Found match, Budget budget) {
        Value all = null;
        for (Capture capture : captures) {
            if (match.start(capture.group()) >= 0) {
                Value one = capture.valueIn(text, match);
                // Groups may overlap, so that together they are many times the text.
                budget.add(one.byteSize(), 0);
                all = all == null ? one : all instanceof JsonArray array ? array.plus(one) : JsonArray.of(all, one);
            }
        }
        return all;
    }

    private DataException noMatch(JsonString value, byte[] text, Search.Missed missed) {
        String hint = "";
        if (missed.group() > 0) {
            int shown = Math.min(text.length - missed.end(), 4 * Excerpts.LENGTH + 4);
            hint = " The best attempt read "
                    + Excerpts.quoted(captures.get(missed.group() - 1).field())
                    + ", and failed after that, "
                    + (shown == 0
                            ? "at the end"
                            : "in " + Excerpts.quoted(new String(text, missed.end(), shown, UTF_8)))
                    + ".";
        }
        return new DataException(
                ErrorKind.BAD_VALUE,
                "No pattern matches " + Excerpts.quoted(value.text()) + "." + hint
                        + " Add a pattern for such values, or give the step an on_failure.");
    }

    private static List<String> patterns(Value written, BuildContext context) {
        List<String> patterns = Values.asList(Readers.constant(written, context)).stream()
                .map(Readers::scalar)
                .toList();
        if (patterns.isEmpty()) {
            throw new ConfigException("The list is empty. Give at least one pattern.");
        }
        return patterns;
    }

    private static Map<String, String> definitions(Value written, BuildContext context) {
        JsonObject map = Readers.map(Readers.constant(written, context));
        Map<String, String> definitions = new LinkedHashMap<>();
        for (int i = 0; i < map.size(); i++) {
            definitions.put(map.key(i).text(), Readers.scalar(map.value(i)));
        }
        return definitions;
    }
}
