package io.datatransform.core.steps.control;

import io.datatransform.core.io.Route;
import io.datatransform.core.path.Match;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class RerouteStep {
    private static final int MAX_PART_LENGTH = 100;
    private static final Pattern FIELD_REFERENCE = Pattern.compile("\\{\\{\\{?\\s*+([^{}]+?)\\s*+}}}?");
    private static final Pattern NOT_IN_NAMESPACE = Pattern.compile("[\\\\/*?\"<>| ,#:]");
    private static final Pattern NOT_IN_DATASET = Pattern.compile("[\\\\/*?\"<>| ,#:-]");
    private static final Field INDEX = Field.ofNames(List.of(JsonString.of("_index")));
    private static final DottedField EVENT_DATASET = DottedField.of("event.dataset");

    private static final Option<String> DESTINATION = Option.optional(
            "destination", Readers::text, "The whole name, instead of `type`, `dataset` and `namespace`.");

    private static final List<Part> PARTS = List.of(
            Part.of("type", "logs", NOT_IN_DATASET),
            Part.of("dataset", "generic", NOT_IN_DATASET),
            Part.of("namespace", "default", NOT_IN_NAMESPACE));

    public static final StepType TYPE = new StepType(
                    "reroute",
                    "Sets `_index` to a name, or to the data stream `type-dataset-namespace`, and then the fields of `data_stream` and an existing"
                            + " `event.dataset` too. No later step runs for the record. It goes to the route of that name if there is one, and else to `success`.",
                    Stream.<Option<?>>concat(
                                    Stream.of(DESTINATION), PARTS.stream().map(Part::option))
                            .toList(),
                    RerouteStep::build)
            .example("{destination: archive}", "{'id':1}", "{'id':1,'_index':'archive'}")
            .example(
                    "{dataset: [\"{{service}}\", other]}",
                    "{'service':'Web-Shop'}",
                    "{'service':'Web-Shop','data_stream':{'type':'logs','dataset':'web_shop','namespace':'default'},'_index':'logs-web_shop-default'}");

    private RerouteStep() {}

    /** Agents write data_stream.dataset as nested objects or as one key. */
    private record DottedField(Field nested, Field flat) {
        static DottedField of(String name) {
            return new DottedField(
                    Field.ofNames(
                            Stream.of(name.split("\\.")).map(JsonString::of).toList()),
                    Field.ofNames(List.of(JsonString.of(name))));
        }

        Field in(Document document) {
            return flat.valueIn(document) != null && nested.valueIn(document) == null ? flat : nested;
        }

        /** Null if it is absent or null. */
        @Nullable
        String textIn(Document document) {
            Match match = in(document).findOne(document, true);
            return match == null || match.value().isNull() ? null : FieldChange.text(match.value(), match.at());
        }
    }

    /** A fixed text, or that of a field. */
    private interface Candidate {
        @Nullable
        String textIn(Document document);
    }

    /** One of the three parts of a data stream's name. */
    private record Part(Option<List<Candidate>> option, DottedField field, String usual, Pattern forbidden) {
        static Part of(String name, String usual, Pattern forbidden) {
            return new Part(
                    Option.preset(
                            name,
                            "{{data_stream." + name + "}}",
                            (written, context) -> Readers.list(written, context).stream()
                                    .map(each -> candidate(Readers.scalar(each), forbidden))
                                    .toList(),
                            "A text or one `{{field}}`, or a list of them, where the first with a value is used. The default is that part of `_index`, or `"
                                    + usual + "`."),
                    DottedField.of("data_stream." + name),
                    usual,
                    forbidden);
        }
    }

    private static Candidate candidate(String text, Pattern forbidden) {
        Matcher reference = FIELD_REFERENCE.matcher(text);
        if (reference.matches()) {
            return DottedField.of(reference.group(1))::textIn;
        }
        if (text.contains("{{") || text.isEmpty() || !text.equals(cleaned(text, forbidden))) {
            throw new ConfigException(Excerpts.quoted(text) + " cannot be part of a data stream's name. Write one"
                    + " {{field}} alone, or up to " + MAX_PART_LENGTH
                    + " lower-case letters, digits, dots and underscores.");
        }
        return document -> text;
    }

    private static String cleaned(String text, Pattern forbidden) {
        return forbidden
                .matcher(Excerpts.first(text, MAX_PART_LENGTH).toLowerCase(Locale.ROOT))
                .replaceAll("_");
    }

    private static Step build(Options options) {
        Set<String> routes = options.context().routes();
        String destination = options.find(DESTINATION);
        if (destination != null) {
            if (PARTS.stream().anyMatch(part -> options.isGiven(part.option()))) {
                throw new ConfigException("It takes either destination, or type, dataset and namespace.");
            }
            return Step.of(document -> sent(document, destination, routes));
        }
        List<List<Candidate>> candidates =
                PARTS.stream().map(part -> options.get(part.option())).toList();
        return Step.of(document -> {
            Value index = INDEX.valueIn(document);
            String[] names = (index == null ? "" : index.text()).split("-", PARTS.size());
            if (names.length < PARTS.size()) {
                names = PARTS.stream().map(Part::usual).toArray(String[]::new);
            }
            Document changed = document;
            for (int i = 0; i < names.length; i++) {
                Part part = PARTS.get(i);
                names[i] = cleaned(firstText(candidates.get(i), document, names[i]), part.forbidden());
                changed = part.field().in(changed).set(changed, JsonString.of(names[i]));
            }
            if (EVENT_DATASET.in(changed).valueIn(changed) != null) {
                changed = EVENT_DATASET.in(changed).set(changed, JsonString.of(names[1]));
            }
            return sent(changed, String.join("-", names), routes);
        });
    }

    private static String firstText(List<Candidate> candidates, Document document, String otherwise) {
        for (Candidate candidate : candidates) {
            String text = candidate.textIn(document);
            if (text != null) {
                return text;
            }
        }
        return otherwise;
    }

    private static Document sent(Document document, String index, Set<String> routes) {
        return INDEX.set(document, JsonString.of(index)).sentTo(routes.contains(index) ? new Route(index) : Route.MAIN);
    }
}
