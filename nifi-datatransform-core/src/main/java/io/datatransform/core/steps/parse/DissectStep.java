package io.datatransform.core.steps.parse;

import io.datatransform.core.path.Edits;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.opensearch.dissect.DissectException;
import org.opensearch.dissect.DissectParser;

public final class DissectStep {
    /** A key that names its field, without its modifiers. */
    private static final Pattern NAMED_KEY = Pattern.compile("%\\{(?![?*&}])\\+?([^}]*?)(?:/\\d+)?(?:->)?}");

    private static final Option<String> PATTERN = Option.required(
            "pattern",
            Readers::text,
            "Keys with the exact text between them. `%{a}` fills the field `a`, and `%{}` or `%{?a}` skips a part."
                    + " `%{+a}` appends to `a`, and `%{+a/2}` does so in second place. `%{a->}` skips repeats of the"
                    + " text after it. `%{*a}` gives the name for the value at `%{&a}`.");
    private static final Option<String> APPEND_SEPARATOR =
            Option.optional("append_separator", Readers::text, "What is put between appended parts.");

    public static final StepType TYPE = new StepType(
                    "dissect",
                    "Divides a string into fields at fixed pieces of text. All of them must be there.",
                    List.of(FieldChange.FIELD, PATTERN, APPEND_SEPARATOR, FieldChange.IGNORE_MISSING),
                    DissectStep::build)
            .example(
                    "{field: line, pattern: '[%{log.level}] %{*k}=%{&k} %{text}'}",
                    "{'line':'[warn] disk=sda nearly full'}",
                    "{'line':'[warn] disk=sda nearly full','log':{'level':'warn'},'text':'nearly full','disk':'sda'}")
            .failingExample(
                    "{field: line, pattern: '%{a} %{b}: %{c}'}",
                    "{'line':'one two three'}", "The value 'one two three' does not fit the pattern: ': ' is missing.");

    private final String pattern;
    private final String start;
    private final DissectParser parser;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    private DissectStep(Options options) {
        pattern = options.get(PATTERN);
        // The library miscounts text before the first key unless it is ASCII, so it never sees that text.
        start = StringUtils.substringBefore(pattern, "%{");
        try {
            parser = new DissectParser(
                    pattern.substring(start.length()), Objects.requireNonNullElse(options.find(APPEND_SEPARATOR), ""));
        } catch (DissectException | NumberFormatException e) {
            throw new ConfigException("The pattern " + Excerpts.quoted(pattern) + " is not valid. It needs a key such"
                    + " as %{name}, at most one of + ? * & in each key, and one %{&name} for each %{*name}.");
        }
        NAMED_KEY
                .matcher(pattern)
                .results()
                .map(key -> key.group(1))
                .forEach(name -> fields.put(name, TextToFields.named(name, options.context())));
    }

    private static Step build(Options options) {
        return TextToFields.step(options, new DissectStep(options)::dissect);
    }

    private Document dissect(JsonString value, Document document) {
        Map<String, String> parts = partsOf(value.text());
        Document changed = document;
        for (Map.Entry<String, Field> field : fields.entrySet()) {
            String part = parts.remove(field.getKey());
            if (part != null) {
                changed = field.getValue().set(changed, JsonString.of(part));
            }
        }
        if (parts.isEmpty()) {
            return changed;
        }
        Edits namedByData = new Edits(document.budget());
        new TreeMap<>(parts)
                .forEach((key, part) -> namedByData.add(TextToFields.wayTo(key), (old, at) -> JsonString.of(part)));
        return Field.RECORD.edit(changed, namedByData);
    }

    private Map<String, String> partsOf(String text) {
        if (!text.startsWith(start)) {
            throw misfit(text, "it does not start with " + Excerpts.quoted(start));
        }
        try {
            return new HashMap<>(parser.parse(text.substring(start.length())));
        } catch (DissectException e) {
            throw misfit(text, whatIsMissing(text));
        }
    }

    private String whatIsMissing(String text) {
        int from = 0;
        for (String between : pattern.split("%\\{[^}]*}")) {
            from = text.indexOf(between, from);
            if (from < 0) {
                return Excerpts.quoted(between) + " is missing";
            }
            from += between.length();
        }
        return "it does not give one value for each key";
    }

    private static DataException misfit(String text, String reason) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The value " + Excerpts.quoted(text) + " does not fit the pattern: " + reason
                        + ". Change the pattern, or give the step an on_failure.");
    }
}
