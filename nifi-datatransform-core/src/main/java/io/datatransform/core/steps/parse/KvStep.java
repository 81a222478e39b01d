package io.datatransform.core.steps.parse;

import io.datatransform.core.path.Edits;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

public final class KvStep {
    private static final Option<BoundedRegex> FIELD_SPLIT = Option.required(
            "field_split", Readers.parsed(BoundedRegex::separator), "A regular expression for what is between pairs.");
    private static final Option<BoundedRegex> VALUE_SPLIT = Option.required(
            "value_split",
            Readers.parsed(BoundedRegex::separator),
            "A regular expression for what is between a key and its value.");
    private static final Option<Field> TARGET_FIELD =
            Option.optional("target_field", Readers::target, "The object that gets the keys, if not the record.");
    private static final Option<Set<String>> INCLUDE_KEYS =
            Option.optional("include_keys", KvStep::keys, "The only keys to take.");
    private static final Option<Set<String>> EXCLUDE_KEYS =
            Option.optional("exclude_keys", KvStep::keys, "Keys to leave out.");
    private static final Option<String> PREFIX =
            Option.optional("prefix", Readers::text, "Text to put before each key.");
    private static final Option<String> TRIM_KEY = Option.optional(
            "trim_key",
            Readers::text,
            "Characters to remove from both ends of a key, as inside `[…]` in a regular expression.");
    private static final Option<String> TRIM_VALUE = Option.optional(
            "trim_value", Readers::text, "Characters to remove from both ends of a value, written as for `trim_key`.");
    private static final Option<Boolean> STRIP_BRACKETS = Option.flag(
            "strip_brackets",
            false,
            "Whether one quote, or one of `()`, `[]` and `<>`, is removed from each end of a value.");

    public static final StepType TYPE = new StepType(
                    "kv",
                    "Extracts fields from key-value text such as `a=1 b=2`. Dots in a key make objects. A key that repeats, or that is"
                            + " already there, becomes an array.",
                    List.of(
                            FieldChange.FIELD,
                            FIELD_SPLIT,
                            VALUE_SPLIT,
                            TARGET_FIELD,
                            INCLUDE_KEYS,
                            EXCLUDE_KEYS,
                            PREFIX,
                            TRIM_KEY,
                            TRIM_VALUE,
                            STRIP_BRACKETS,
                            FieldChange.IGNORE_MISSING),
                    KvStep::build)
            .example(
                    "{field: q, field_split: '&', value_split: '=', target_field: p}",
                    "{'q':'id=7&tag=a&tag=b'}",
                    "{'q':'id=7&tag=a&tag=b','p':{'id':'7','tag':['a','b']}}")
            .failingExample(
                    "{field: q, field_split: ' ', value_split: '='}",
                    "{'q':'id=7 name=two words'}",
                    "The part 'words' has no '='.");

    private final BoundedRegex fieldSplit;
    private final BoundedRegex valueSplit;
    private final Field target;
    private final Predicate<String> isWanted;
    private final String prefix;
    private final UnaryOperator<String> trimKey;
    private final UnaryOperator<String> trimValue;
    private final boolean stripBrackets;
    private final Limits limits;

    private KvStep(Options options) {
        limits = options.context().limits();
        fieldSplit = options.get(FIELD_SPLIT);
        valueSplit = options.get(VALUE_SPLIT);
        target = Objects.requireNonNullElse(options.find(TARGET_FIELD), Field.RECORD)
                .requireDefinite("target_field");
        Set<String> included = options.find(INCLUDE_KEYS);
        Set<String> excluded = Objects.requireNonNullElse(options.find(EXCLUDE_KEYS), Set.of());
        isWanted = key -> (included == null || included.contains(key)) && !excluded.contains(key);
        prefix = Objects.requireNonNullElse(options.find(PREFIX), "");
        trimKey = trimming(options.find(TRIM_KEY), limits);
        trimValue = trimming(options.find(TRIM_VALUE), limits);
        stripBrackets = options.get(STRIP_BRACKETS);
    }

    private static Step build(Options options) {
        return TextToFields.step(options, new KvStep(options)::addPairs);
    }

    private Document addPairs(JsonString text, Document document) {
        Edits edits = new Edits(document.budget());
        boolean any = false;
        for (String pair : pairsIn(text.text())) {
            String[] sides = valueSplit.split(pair, 2);
            if (sides.length < 2) {
                throw new DataException(
                        ErrorKind.BAD_VALUE,
                        "The part " + Excerpts.quoted(pair) + " has no " + Excerpts.quoted(valueSplit.regex())
                                + ". If values can hold the separator, let field_split look ahead for a key, as in"
                                + " ' (?=\\w+=)'.");
            }
            String key = trimKey.apply(sides[0]);
            if (isWanted.test(key)) {
                Value value = JsonString.of(trimValue.apply(stripBrackets ? withoutBrackets(sides[1]) : sides[1]));
                document.budget().add(prefix.length(), 0);
                edits.add(TextToFields.wayTo(prefix + key), (old, at) -> added(old, value));
                any = true;
            }
        }
        return any
                ? target.update(document, (old, at) -> edits.applyTo(old == null ? JsonObject.EMPTY : old, at))
                : document;
    }

    /** As String.split: without empty parts at the end. */
    private List<String> pairsIn(String text) {
        String[] parts = fieldSplit.split(text, limits.maxValues() + 1);
        if (parts.length > limits.maxValues()) {
            throw limits.tooManyValues();
        }
        int count = parts.length;
        while (parts.length > 1 && count > 0 && parts[count - 1].isEmpty()) {
            count--;
        }
        return Arrays.asList(parts).subList(0, count);
    }

    private static Value added(@Nullable Value old, Value value) {
        return old == null ? value : old instanceof JsonArray array ? array.plus(value) : JsonArray.of(old, value);
    }

    private static String withoutBrackets(String value) {
        int from = !value.isEmpty() && "([<\"'".indexOf(value.charAt(0)) >= 0 ? 1 : 0;
        int last = value.length() - 1;
        return value.substring(from, last >= from && ")]>\"'".indexOf(value.charAt(last)) >= 0 ? last : last + 1);
    }

    private static UnaryOperator<String> trimming(@Nullable String characters, Limits limits) {
        if (characters == null || characters.isEmpty()) {
            return UnaryOperator.identity();
        }
        BoundedRegex ends = new BoundedRegex("^[" + characters + "]+|[" + characters + "]+$");
        return text -> ends.replaceAll(text, "", limits);
    }

    private static Set<String> keys(Value written, BuildContext context) {
        return Readers.list(written, context).stream().map(Readers::scalar).collect(Collectors.toSet());
    }
}
