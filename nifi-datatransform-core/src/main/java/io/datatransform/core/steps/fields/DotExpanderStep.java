package io.datatransform.core.steps.fields;

import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Segment;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

public final class DotExpanderStep {
    private static final String ALL = "*";

    private static final Option<String> FIELD = Option.required(
            "field",
            Readers.parsed(DotExpanderStep::checkedKey),
            "The key, as it is and not as a path, or `*` for all keys of the object.");
    private static final Option<Field> PATH =
            Option.optional("path", Readers::field, "The object that has the key, if that is not the record.");
    private static final Option<Boolean> OVERRIDE = Option.flag(
            "override", false, "Whether a value that is already there is replaced; if not, both go into an array.");
    private static final Option<Boolean> IGNORE_MISSING = Option.flag(
            "ignore_missing",
            false,
            "Whether to do nothing if `path` is absent or null. An absent key is never an error.");

    public static final StepType TYPE = new StepType(
                    "dot_expander",
                    "Turns a key with dots into nested objects.",
                    List.of(FIELD, PATH, OVERRIDE, IGNORE_MISSING),
                    DotExpanderStep::build)
            .example("{field: \"*\"}", "{'id':1,'policy.min':2,'policy.max':3}", "{'id':1,'policy':{'min':2,'max':3}}")
            .example("{field: a.b}", "{'a':{'b':1},'a.b':2}", "{'a':{'b':[1,2]}}")
            .failingExample("{field: a.b}", "{'a':1,'a.b':2}", "Found a number where an object should hold 'b'.");

    private DotExpanderStep() {}

    private static Step build(Options options) {
        String key = options.get(FIELD);
        Limits limits = options.context().limits();
        boolean override = options.get(OVERRIDE);
        Field path = Objects.requireNonNullElse(options.find(PATH), Field.RECORD);
        return Step.of(FieldChange.of(path, null, options.get(IGNORE_MISSING), (value, at) -> {
            if (!(value instanceof JsonObject object)) {
                throw FieldChange.wrongKind(value, "an object");
            }
            return expanded(object, at, key, override, limits);
        }));
    }

    private static Value expanded(JsonObject object, Location at, String wanted, boolean override, Limits limits) {
        ObjectBuilder others = new ObjectBuilder(object.size());
        Edits edits = new Edits(new Budget(limits));
        for (int i = 0; i < object.size(); i++) {
            String key = object.key(i).text();
            Value value = object.value(i);
            if (wanted.equals(ALL) ? isDotted(key) : key.equals(wanted)) {
                edits.add(
                        Stream.of(key.split("\\.", Limits.MAX_DEPTH + 1))
                                .map(Segment::dotted)
                                .toList(),
                        (old, place) ->
                                old == null || override ? value : AppendStep.appended(old, Values.asList(value), true));
            } else {
                others.add(object.key(i), value);
            }
        }
        return others.size() == object.size() ? object : edits.applyTo(others.build(), at);
    }

    private static boolean isDotted(String key) {
        return key.contains(".") && !key.startsWith(".") && !key.endsWith(".") && !key.contains("..");
    }

    private static String checkedKey(String key) {
        if (!key.equals(ALL) && !isDotted(key)) {
            throw new ConfigException(Excerpts.quoted(key)
                    + " is not a key with dots between names, such as a.b. Write * for all such keys.");
        }
        return key;
    }
}
