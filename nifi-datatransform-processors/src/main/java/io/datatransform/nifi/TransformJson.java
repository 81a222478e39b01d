package io.datatransform.nifi;

import io.datatransform.core.config.OutputConfig;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.PipelineProcessor;
import io.datatransform.nifi.support.RecordFormats;
import io.datatransform.nifi.support.Settings;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.SupportsSensitiveDynamicProperties;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.Validator;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

@Tags({
    "json",
    "transform",
    "pipeline",
    "ingest",
    "elasticsearch",
    "jolt",
    "date",
    "convert",
    "rename",
    "jsonl",
    "ndjson",
    "grok",
    "painless",
    "yaml",
    "datatransform"
})
@CapabilityDescription(
        "Runs a pipeline of steps on JSON records in one pass: the common steps of Elasticsearch ingest pipelines, Jolt chains,"
                + " and steps of its own for nulls, dates, flattening and exploding. Pipelines can be shared, take parameters and be edited while"
                + " they run. Verify shows what each step does to a sample.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching
@SupportsSensitiveDynamicProperties
@DynamicProperty(
        name = "A parameter's name",
        value = "Its text",
        expressionLanguageScope = ExpressionLanguageScope.FLOWFILE_ATTRIBUTES,
        description = PipelineProcessor.PARAMETER_DOC)
@WritesAttributes({
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.MIME_TYPE, description = Attributes.MIME_TYPE_DOC),
    @WritesAttribute(attribute = AttributeNames.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.PREVIEW_BEFORE, description = Attributes.PREVIEW_BEFORE_DOC),
    @WritesAttribute(attribute = AttributeNames.PREVIEW_AFTER, description = Attributes.PREVIEW_AFTER_DOC),
    @WritesAttribute(attribute = AttributeNames.ARRAY_RECORDS, description = Attributes.ARRAY_RECORDS_DOC),
    @WritesAttribute(attribute = AttributeNames.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = AttributeNames.COLUMN_TYPES, description = Attributes.COLUMN_TYPES_DOC),
    @WritesAttribute(attribute = AttributeNames.DUPLICATE_COUNT, description = Attributes.DUPLICATE_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.SKIPPED_ROWS, description = Attributes.SKIPPED_ROWS_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC),
    @WritesAttribute(
            attribute = Attributes.ERROR_STEP,
            description = "On 'failure': the step's tag, or else its type and number, as 'convert #2 in clean'.")
})
public final class TransformJson extends PipelineProcessor {
    public static final PropertyDescriptor TOP_LEVEL_ARRAY = CommonProperties.TOP_LEVEL_ARRAY;
    public static final PropertyDescriptor INPUT_FORMAT = RecordFormats.INPUT_FORMAT;

    public static final PropertyDescriptor ROUTES = Descriptors.property(
                    "Routes",
                    "Names, separated by commas. Each is a relationship, to which the steps route and drop_duplicates can send records.")
            .addValidator(Validator.VALID)
            .build();

    private volatile Set<String> routes = Set.of();

    public TransformJson() {
        super(
                Descriptors.joined(
                        List.of(PIPELINE, SHARED_PIPELINES, STORED_SCRIPTS, GEOIP_DATABASES, ROUTES, SAMPLE),
                        RecordFormats.ANY_INPUT,
                        RecordFormats.REWRITING),
                CommonProperties.SUCCESS_AND_FAILURE);
    }

    @Override
    public void onPropertyModified(PropertyDescriptor property, @Nullable String oldValue, @Nullable String newValue) {
        super.onPropertyModified(property, oldValue, newValue);
        if (property.equals(ROUTES)) {
            routes = OutputConfig.routeNames(Objects.requireNonNullElse(newValue, ""));
        }
    }

    @Override
    public Set<Relationship> getRelationships() {
        Set<Relationship> all = super.getRelationships();
        routes.forEach(name ->
                all.add(Descriptors.relationship(name, "The records that the pipeline sends here, if there are any.")));
        return all;
    }

    @Override
    protected Set<String> routes(Settings settings) {
        return OutputConfig.checkedRoutes(OutputConfig.routeNames(settings.text(ROUTES)));
    }

    @Override
    protected Job prepare(Settings settings) {
        boolean asRecords =
                settings.choice(CommonProperties.OUTPUT_FORMAT, OutputFormat.class) != OutputFormat.SAME_AS_INPUT
                        || settings.isSet(CommonProperties.RECORD_WRITER)
                        || settings.isSet(CommonProperties.RECORD_READER);
        return Job.rewriting(
                settings,
                RecordFormats.source(settings, getLogger()),
                OutputConfig.results(pipeline(settings), settings, asRecords),
                RecordFormats.sinks(settings, getLogger()));
    }
}
