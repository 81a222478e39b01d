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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

public final class DissectStep {
    private static final Option<DissectPattern> PATTERN = Option.required(
            "pattern",
            Readers.parsed(DissectPattern::new),
            "Keys with the exact text between them. `%{a}` fills the field `a`, and `%{}` or `%{?a}` skips a part."
                    + " `%{+a}` appends to `a`, and `%{+a/2}` does so in second place. `%{a->}` skips repeats of the"
                    + " text after it. `%{*a}` gives the name for the value at `%{&a}`.");
    private static final Option<String> APPEND_SEPARATOR =
            Option.optional("append_separator", Readers::text, "What is put between appended parts.");

    public static final StepType TYPE = new StepType(
                    "dissect",
                    "Splits a string into fields at fixed delimiters. All delimiters must be present.",
                    List.of(FieldChange.FIELD, PATTERN, APPEND_SEPARATOR, FieldChange.IGNORE_MISSING),
                    DissectStep::build)
            .example(
                    "{field: line, pattern: '[%{log.level}] %{*k}=%{&k} %{text}'}",
                    "{'line':'[warn] disk=sda nearly full'}",
                    "{'line':'[warn] disk=sda nearly full','log':{'level':'warn'},'text':'nearly full','disk':'sda'}")
            .failingExample(
                    "{field: line, pattern: '%{a} %{b}: %{c}'}",
                    "{'line':'one two three'}", "The value 'one two three' does not fit the pattern: ': ' is missing.");

    /** A field, with the keys whose values are joined for it. */
    private record Target(Field field, List<DissectKey> keys) {}

    /** The keys that give a field's name and its value. */
    private record Pair(DissectKey name, DissectKey value) {}

    private final DissectPattern pattern;
    private final String separator;
    private final Map<String, Target> targets = new LinkedHashMap<>();
    private final List<Pair> pairs = new ArrayList<>();

    private DissectStep(Options options) {
        pattern = options.get(PATTERN);
        separator = Objects.requireNonNullElse(options.find(APPEND_SEPARATOR), "");
        byName("", "+").forEach((name, keys) -> {
            // As in Elasticsearch, of several keys with one name and no + the last counts.
            List<DissectKey> joined = keys.stream().anyMatch(key -> key.sign().equals("+"))
                    ? keys.stream()
                            .sorted(Comparator.comparingInt(DissectKey::order))
                            .toList()
                    : List.of(keys.get(keys.size() - 1));
            targets.put(name, new Target(TextToFields.named(name, options.context()), joined));
        });
        byName("*", "&").forEach((name, keys) -> {
            if (keys.size() != 2 || keys.get(0).sign().equals(keys.get(1).sign())) {
                throw new ConfigException("The pattern needs one %{&name} for each %{*name}, and "
                        + Excerpts.quoted(name) + " has no such pair. Logstash's %{?name} is %{*name} here.");
            }
            int first = keys.get(0).sign().equals("*") ? 0 : 1;
            pairs.add(new Pair(keys.get(first), keys.get(1 - first)));
        });
    }

    private static Step build(Options options) {
        return TextToFields.step(options, new DissectStep(options)::dissect);
    }

    private Map<String, List<DissectKey>> byName(String sign, String otherSign) {
        return pattern.keys().stream()
                .filter(key -> !key.name().isEmpty()
                        && (key.sign().equals(sign) || key.sign().equals(otherSign)))
                .collect(Collectors.groupingBy(DissectKey::name, LinkedHashMap::new, Collectors.toList()));
    }

    private Document dissect(JsonString text, Document document) {
        List<String> values = pattern.valuesIn(text.text());
        Document changed = document;
        for (Target target : targets.values()) {
            List<DissectKey> keys = target.keys();
            String value = keys.size() == 1
                    ? values.get(keys.get(0).index())
                    : keys.stream().map(key -> values.get(key.index())).collect(Collectors.joining(separator));
            changed = target.field().set(changed, JsonString.of(value));
        }
        return pairs.isEmpty() ? changed : withPairs(values, changed);
    }

    private Document withPairs(List<String> values, Document document) {
        Edits edits = new Edits(document.budget());
        Set<String> names = new HashSet<>(targets.keySet());
        for (Pair pair : pairs) {
            String name = values.get(pair.name().index());
            if (!names.add(name)) {
                throw new DataException(
                        ErrorKind.COLLISION,
                        "Two parts of the value are named " + Excerpts.quoted(name)
                                + ". Use the kv step, which makes an array of them.");
            }
            edits.add(
                    TextToFields.wayTo(name),
                    (old, at) -> JsonString.of(values.get(pair.value().index())));
        }
        return Field.RECORD.edit(document, edits);
    }
}
