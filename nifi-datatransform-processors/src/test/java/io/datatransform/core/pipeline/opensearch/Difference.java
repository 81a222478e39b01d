package io.datatransform.core.pipeline.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a step is meant to differ from OpenSearch's: a step and a document that show it, and how to tell its kind. */
enum Difference {
    // From Elasticsearch too. docs/from-ingest-pipelines.md lists these.
    A_FAILED_STEP_CHANGES_NOTHING(
            "remove: {field: [a, b]}",
            "a: 1",
            d -> d.in("remove", "rename", "dot_expander", "foreach", "pipeline")
                    && d.bothFail()
                    && !Outcome.same(d.theirs().document(), d.input())),
    A_FAILED_HANDLER_CHANGES_NOTHING(
            "trim: {field: a, on_failure: [append: {field: failed, value: x}, trim: {field: a}]}",
            "",
            Disagreement::lacksOnlyAFailedHandlersNotes),
    AN_INDEX_PAST_THE_END_IS_ABSENT(
            "rename: {field: xs.0, target_field: b, ignore_missing: true}",
            "xs: []",
            d -> d.onlyTheyFail()
                    && (d.in("rename")
                                    && d.isSet("ignore_missing")
                                    && d.theirs().message().contains("out of bounds")
                            || d.option("value").equals("{{{texts.0}}}")
                                    && d.at("texts").toString().equals("[]"))),
    A_TEMPLATE_GIVES_CONTAINERS_AS_JSON(
            "set: {field: b, value: '{{{a}}}'}",
            "a: [1]",
            d -> d.neitherFails() && d.fillsIn(JsonNode::isContainerNode, "value", "field", "target_field")),
    A_TEMPLATE_NEVER_ESCAPES(
            "set: {field: b, value: '{{text}}'}",
            "text: '\"'",
            d -> d.neitherFails()
                    && d.option("value").equals("{{text}}")
                    && d.at("text").toString().contains("\\")),
    A_NAME_FROM_THE_RECORD_HAS_NO_STRAY_DOT(
            "set: {field: '{{{a}}}', value: 1}",
            "a: x.",
            d -> d.fillsIn(value -> value.asText().matches("(?s)\\..*|.*\\.(\\..*)?"), "field", "target_field")),
    A_TEMPLATE_PREFERS_A_PATH_TO_A_DOTTED_KEY(
            "set: {field: b, value: '{{{object.a}}}'}",
            "object.a: 1, object: {a: 2}",
            d -> d.option("value").contains("object.a")
                    && d.input().has("object.a")
                    && !d.at("object.a").isMissingNode()),
    CONTAINERS_BECOME_JSON_TEXT(
            "convert: {field: a, type: string}",
            "a: {b: 1}",
            d -> (d.in("join") || d.convertsTo("string")) && d.neitherFails() && d.has(JsonNode::isContainerNode)),
    SET_IGNORES_AN_EMPTY_CONSTANT_TOO(
            "set: {field: a, value: '', ignore_empty_value: true}",
            "",
            d -> d.isSet("ignore_empty_value")
                    && d.option("value").isEmpty()
                    && d.options().get("value").isTextual()
                    && d.weChangeNothing()),
    APPEND_PUTS_NO_DUPLICATE_IN_A_NEW_ARRAY(
            "append: {field: a, value: [Abc, 7, 7], allow_duplicates: false}",
            "",
            d -> d.option("allow_duplicates").equals("false")
                    && d.neitherFails()
                    && d.value().isMissingNode()
                    && d.options().get("value").size() == 3),
    SET_NEEDS_NO_NAME_FOR_AN_IGNORED_VALUE(
            "set: {field: '{{{a}}}', value: '{{{a}}}', override: false, ignore_empty_value: true}",
            "",
            d -> d.isSet("ignore_empty_value")
                    && d.onlyTheyFail()
                    && d.weChangeNothing()
                    && d.theirs().message().contains("path cannot be null")),
    RENAME_TO_THE_SAME_NAME_DOES_NOTHING(
            "rename: {field: text, target_field: '{{{text}}}'}",
            "text: text",
            d -> d.in("rename")
                    && d.onlyTheyFail()
                    && d.weChangeNothing()
                    && d.theirs().message().contains("already exists")),
    CONVERT_KEEPS_NULL(
            "convert: {field: a, type: long}",
            "a: null",
            d -> d.in("convert") && d.onlyTheyFail() && d.has(JsonNode::isNull)),
    CONVERT_TAKES_BLANK_FOR_NULL(
            "convert: {field: a, type: long}",
            "a: ''",
            d -> d.convertsTo("integer", "long", "float", "double", "boolean")
                    && d.onlyTheyFail()
                    && d.hasText("\\s*")),
    CONVERT_TAKES_A_WHOLE_NUMBER_IN_ANY_SPELLING(
            "convert: {field: a, type: long}",
            "a: 12.0",
            d -> d.onlyTheyFail()
                    && (d.convertsTo("integer", "long") && d.hasText("12\\.0|1e3|1000\\.0| 7 ")
                            || d.convertsTo("float", "double") && d.hasText("-?0x.*"))),
    CONVERT_ROUNDS_NOTHING(
            "convert: {field: a, type: float}",
            "a: 0.123456789012",
            d -> d.convertsTo("float", "double", "auto") && d.neitherFails() && d.hasText("[0-9.]{10,}")),
    A_NUMBER_KEEPS_ITS_SPELLING(
            "convert: {field: a, type: double}, convert: {field: a, type: string}",
            "a: 5000000000",
            d -> d.in(Disagreement.WHOLE_PIPELINE)
                    && d.neitherFails()
                    && Outcome.same(
                            Outcome.parseExactly(
                                    d.theirs().document().toString().replace("5.0E9", "5000000000.0")),
                            d.ours().document())),
    ONLY_FINITE_DECIMALS_ARE_NUMBERS(
            "convert: {field: a, type: double}",
            "a: NaN",
            d -> (d.convertsTo("float", "double", "auto") || d.hasFormat("UNIX"))
                    && !d.theirs().failed()
                    && d.hasText(".*1e400.*|NaN|1f")),
    DATE_REFUSES_30_FEBRUARY(
            "date: {field: a, formats: [MM/dd]}",
            "a: 02/30",
            d -> d.in("date") && d.onlyWeFail() && d.hasText("02/30.*")),
    DATE_REFUSES_FAR_YEARS(
            "date: {field: a, formats: [UNIX]}",
            "a: 1709251200123",
            d -> !d.theirs().failed()
                    && (d.ours().message().contains("outside the years")
                            || d.hasFormat("\"date_optional") && d.hasText("-[0-9]+"))),
    DATE_TAKES_NAMES_IN_ANY_CASE(
            "date: {field: a, formats: [MMM yyyy]}",
            "a: OCT 2024",
            d -> d.in("date") && d.onlyTheyFail() && d.hasText(".*OCT.*")),
    DATE_TAKES_A_SPACE_FOR_THE_T(
            "date: {field: a, formats: [ISO8601]}",
            "a: '2024-03-01 09:30:00'",
            d -> d.hasFormat("ISO8601|optional_time") && d.onlyTheyFail() && d.hasText("[-0-9]{10} [0-9]{2}.*")),
    DATE_TAKES_A_COUNT_IN_ANY_SPELLING(
            "date: {field: a, formats: [epoch_second]}",
            "a: 1709251200.5",
            d -> d.hasFormat("epoch_|UNIX_MS")
                    && d.onlyTheyFail()
                    && d.hasText("[0-9.]+[eE][0-9]|\\+5| 7 |\\.5|0\\.[0-9]{7,}")),
    DATE_TAKES_A_NAMED_FORMAT_WITHOUT_ITS_LAST_PARTS(
            "date: {field: a, formats: [date_time]}",
            "a: '2024-03-01T09:00'",
            d -> d.hasFormat("\"date_time") && d.onlyTheyFail() && d.hasText(".*T.*")),
    DATE_WRITES_AN_OFFSET_FOR_A_REGION(
            "date: {field: a, formats: [UNIX], timezone: Asia/Seoul, output_format: date_time_no_millis}",
            "a: 0",
            d -> d.in("date")
                    && d.neitherFails()
                    && Pattern.compile("[0-9](UTC|Europe/Berlin|Asia/Seoul)")
                            .matcher(d.theirs().document().toString())
                            .find()),
    DATE_WITHOUT_A_YEAR_KEEPS_ITS_OFFSET(
            "date: {field: a, formats: ['MM/dd HH:mm Z']}",
            "a: '03/05 10:00 +0530'",
            d -> d.in("date") && d.neitherFails() && d.hasText("03/05 10:00 \\+0530")),
    JSON_TAKES_A_CONTAINER_AS_IT_IS(
            "json: {field: a}",
            "a: {b: 1}",
            d -> d.in("json") && !d.ours().failed() && d.value().isContainerNode()),
    JSON_KEEPS_DIGITS("json: {field: a}", "a: '1e400'", d -> d.in("json") && d.neitherFails() && d.hasText("1e400")),
    JSON_REFUSES_COMMENTS(
            "json: {field: a}", "a: '{/* note */}'", d -> d.in("json") && d.onlyWeFail() && d.hasText(".*/\\*.*")),
    DOT_EXPANDER_GOES_THROUGH_ARRAYS(
            "dot_expander: {field: a.b, path: objects.0}",
            "objects: [{a.b: 1}]",
            d -> d.option("path").equals("objects.0")
                    && d.onlyTheyFail()
                    && d.at("objects.0").isObject()),
    FOREACH_CHANGES_ITS_ARRAY_ONLY_THROUGH_THE_ELEMENT(
            "foreach: {field: xs, processor: {trim: {field: _ingest._value.a, target_field: xs.0.b}}}",
            "xs: [{a: x}]",
            d -> d.in("foreach")
                    && d.neitherFails()
                    && d.options().findValuesAsText("target_field").stream()
                            .anyMatch(target -> target.startsWith(d.option("field") + "."))),

    // Here OpenSearch has parted from Elasticsearch, which the steps follow.
    FOREACH_TAKES_AN_OBJECT(
            "foreach: {field: a, processor: {trim: {field: _ingest._value}}}",
            "a: {b: x}",
            Disagreement::loopsOverAnObject),
    JSON_REFUSES_TEXT_AFTER_THE_VALUE(
            "json: {field: a}", "a: 1 2", d -> d.in("json") && d.onlyWeFail() && d.hasText("1 2")),
    AN_EPOCH_FORMAT_KEEPS_ITS_YEAR(
            "date: {field: a, formats: [epoch_second]}",
            "a: 1709251200",
            d -> d.hasFormat("epoch_") && d.neitherFails() && d.hasText("[-0-9.]+")),
    A_COUNT_BEFORE_1970_KEEPS_ITS_FRACTION(
            "date: {field: a, formats: [UNIX_MS], output_format: epoch_second}",
            "a: -1",
            d -> d.option("output_format").equals("epoch_second") && d.neitherFails() && d.hasText("-[0-9]+")),
    THE_FIRST_FORMAT_THAT_FITS_WINS(
            "date: {field: a, formats: [yyyyMMdd, UNIX]}",
            "a: 20240301",
            d -> d.options().path("formats").size() > 1 && d.neitherFails() && d.hasText("[-+0-9.E]+")),
    AN_OFFSET_WINS_OVER_TIMEZONE(
            "date: {field: a, formats: [date_time], timezone: Europe/Berlin}",
            "a: '2024-03-01T09:00:00.1Z'",
            d -> d.options().has("timezone")
                    && d.hasFormat("date_|Z\"|VV")
                    && d.neitherFails()
                    && d.hasText(".*([-+][0-9]{2}:?[0-9]{2}|Z|Seoul)")),
    KEEP_REMOVES_A_DOTTED_KEY(
            "remove: {keep: [a]}",
            "a: 1, b.c: 2",
            d -> d.options().has("keep")
                    && !d.ours().failed()
                    && d.input()
                            .propertyStream()
                            .anyMatch(member -> member.getKey().contains("."))),
    AN_EMPTY_NAME_IS_AN_ERROR(
            "remove: {field: '{{{a}}}', ignore_missing: true}",
            "",
            d -> d.onlyWeFail() && d.ours().message().contains("gives no text"));

    /** The inside of a YAML list, and that of a map. */
    final String step;

    final String document;

    private final Predicate<Disagreement> explains;

    Difference(String step, String document, Predicate<Disagreement> explains) {
        this.step = step;
        this.document = document;
        this.explains = explains;
    }

    static Optional<Difference> behind(Disagreement disagreement) {
        return Stream.of(values())
                .filter(each -> each.explains.test(disagreement))
                .findFirst();
    }
}
