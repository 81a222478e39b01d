package io.datatransform.core.steps.fields;

import io.datatransform.core.path.Match;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class SelectStep {
    /** @param name null for {@code a.*}, whose members keep their own */
    private record Pick(@Nullable JsonString name, Field field) {}

    private static final Option<List<Pick>> FIELDS = Option.required(
            "fields",
            SelectStep::picks,
            "A list of paths, or a map from new name to path. In a list, each value goes to the top level under the last name of its path, and `a.*` takes all members of `a`. Any other wildcard gives an array of what it matches.");

    public static final StepType TYPE = new StepType(
                    "select",
                    "Builds a new record from the listed fields. An absent field is left out.",
                    List.of(FIELDS),
                    SelectStep::build)
            .example(
                    "{fields: [data.id, data.note, metadata.operation]}",
                    "{'data':{'id':41,'name':'n'},'metadata':{'operation':'load'}}",
                    "{'id':41,'operation':'load'}")
            .example(
                    "{fields: {order: id, codes: \"items[*].code\"}}",
                    "{'id':1,'items':[{'code':'a'},{'code':'b'}]}",
                    "{'order':1,'codes':['a','b']}");

    private SelectStep() {}

    private static List<Pick> picks(Value written, BuildContext context) {
        List<Pick> picks = new ArrayList<>();
        Map<JsonString, Field> named = Readers.namedFields(written, context);
        if (named != null) {
            named.forEach((name, field) -> picks.add(new Pick(name, field)));
        } else {
            for (Field field : Readers.fields(written, context)) {
                picks.add(new Pick(field.endsInAllMembers() ? null : field.lastName(), field));
            }
        }
        if (picks.isEmpty()) {
            throw new ConfigException("It is empty, so nothing would be left. Name the fields to take.");
        }
        Map<JsonString, Field> byName = new HashMap<>();
        for (Pick pick : picks) {
            Field twin = pick.name() == null ? null : byName.put(pick.name(), pick.field());
            if (twin != null) {
                throw new ConfigException("The fields " + twin + " and " + pick.field() + " would both be named "
                        + pick.name() + ". Write fields as a map from new name to path.");
            }
        }
        return picks;
    }

    private static Step build(Options options) {
        List<Pick> picks = options.get(FIELDS);
        return Step.of(document -> {
            ObjectBuilder members = new ObjectBuilder(picks.size());
            // Each wildcard makes an array of its own, and there may be any number of them.
            document.budget().replace(document.record(), null);
            for (Pick pick : picks) {
                List<Match> matches = pick.field().read(document);
                document.budget().add(0, matches.size());
                JsonString name = pick.name();
                if (name == null) {
                    matches.forEach(match -> add(members, match.at().lastName(), match.value(), match.at()));
                } else if (!matches.isEmpty()) {
                    Value value = pick.field().isDefinite()
                            ? matches.get(0).value()
                            : JsonArray.of(matches.stream().map(Match::value).toList());
                    add(members, name, value, matches.get(0).at());
                }
            }
            return document.withRecord(members.build());
        });
    }

    private static void add(ObjectBuilder members, @Nullable JsonString name, Value value, Location at) {
        if (name == null || members.indexOf(name) >= 0) {
            throw new DataException(
                            ErrorKind.COLLISION,
                            "This value has no name of its own, or another field already has that name. Write fields as a map from new name to path.")
                    .at(at);
        }
        members.add(name, value);
    }
}
