package io.datatransform.core.steps.convert;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.Selection;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.List;

public final class JsonStep {
    private enum Conflicts {
        REPLACE,
        MERGE
    }

    private static final Option<Boolean> ADD_TO_ROOT =
            Option.flag("add_to_root", false, "Whether the members of the object go to the top of the record.");
    private static final Option<Conflicts> CONFLICTS = Option.choice(
            "add_to_root_conflict_strategy",
            Conflicts.REPLACE,
            "`replace` a top-level field of the same name, or `merge` objects at every depth.");
    private static final Option<Boolean> ALLOW_DUPLICATE_KEYS = Option.flag(
            "allow_duplicate_keys", false, "Whether the last value of a repeated key wins; if not, that is an error.");
    private static final Option<Boolean> STRICT =
            Option.flag("strict_json_parsing", true, "If false, whatever follows the first value is dropped.");

    public static final StepType TYPE = new StepType(
                    "json",
                    "Reads a string as JSON. Blank text gives null, and a value that is not a string stays as it is.",
                    FieldChange.optionsWith(ADD_TO_ROOT, CONFLICTS, ALLOW_DUPLICATE_KEYS, STRICT),
                    JsonStep::build)
            .example("{field: deals}", "{'deals':'[{\\'no\\':7}]'}", "{'deals':[{'no':7}]}")
            .example("{field: raw, add_to_root: true}", "{'raw':'{\\'n\\':1.10}'}", "{'raw':'{\\'n\\':1.10}','n':1.10}")
            .failingExample("{field: deals}", "{'deals':'[7,'}", "The text is not valid JSON");

    private JsonStep() {}

    private static Step build(Options options) {
        Limits limits = options.context().limits();
        boolean strict = options.get(STRICT);
        boolean lastWins = options.get(ALLOW_DUPLICATE_KEYS);
        Selection.Change parse = (value, at) -> {
            if (!(value instanceof JsonString)) {
                return value;
            }
            if (value.text().isBlank()) {
                return JsonLiteral.NULL;
            }
            return withUniqueKeys(
                    strict
                            ? EmbeddedJson.parse(value.text(), at, limits)
                            : EmbeddedJson.parseFirst(value.text(), at, limits),
                    at,
                    lastWins);
        };
        if (!options.get(ADD_TO_ROOT)) {
            return FieldChange.step(options, parse);
        }
        if (options.find(FieldChange.TARGET_FIELD) != null) {
            throw new ConfigException("It takes either target_field or add_to_root.");
        }
        Field field = options.get(FieldChange.FIELD).requireDefinite("add_to_root");
        boolean ignoreMissing = options.get(FieldChange.IGNORE_MISSING);
        boolean deep = options.get(CONFLICTS) == Conflicts.MERGE;
        return Step.of(document -> {
            List<Match> found = field.find(document, ignoreMissing);
            if (found.isEmpty() || (ignoreMissing && found.get(0).value().isNull())) {
                return document;
            }
            Location at = found.get(0).at();
            Value parsed = parse.apply(found.get(0).value(), at);
            if (!(parsed instanceof JsonObject added)) {
                throw new DataException(
                                ErrorKind.BAD_VALUE,
                                "It holds " + parsed.kind() + ", but add_to_root needs an object. Use target_field.")
                        .at(at);
            }
            return document.withRecord(merged(document.record(), added, Location.ROOT, deep, document.budget()));
        });
    }

    private static Value merged(Value base, JsonObject added, Location at, boolean deep, Budget budget) {
        Edits edits = new Edits(budget);
        for (int i = 0; i < added.size(); i++) {
            Value value = added.value(i);
            edits.add(
                    List.of(Segment.member(added.key(i))),
                    (old, place) -> deep && old instanceof JsonObject && value instanceof JsonObject inner
                            ? merged(old, inner, place, true, budget)
                            : value);
        }
        return edits.applyTo(base, at);
    }

    private static Value withUniqueKeys(Value value, Location at, boolean lastWins) {
        if (value instanceof JsonArray array) {
            return array.mapElements(i -> withUniqueKeys(array.get(i), at.element(i), lastWins));
        }
        if (!(value instanceof JsonObject object)) {
            return value;
        }
        JsonObject checked = object.mapValues(i -> withUniqueKeys(object.value(i), at.member(object.key(i)), lastWins));
        ObjectBuilder members = new ObjectBuilder(checked.size());
        for (int i = 0; i < checked.size(); i++) {
            JsonString key = checked.key(i);
            int earlier = members.indexOf(key);
            if (earlier < 0) {
                members.add(key, checked.value(i));
            } else if (lastWins) {
                members.set(earlier, checked.value(i));
            } else {
                throw new DataException(
                                ErrorKind.COLLISION,
                                "The key " + Excerpts.quoted(key.text())
                                        + " occurs twice in one object. Set allow_duplicate_keys: true to keep only the last.")
                        .at(at.member(key));
            }
        }
        return members.size() == checked.size() ? checked : members.build();
    }
}
