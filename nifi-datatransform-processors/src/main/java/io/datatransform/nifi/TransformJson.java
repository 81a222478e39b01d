package io.datatransform.nifi;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.ConfigException;
import io.datatransform.core.json.TopLevelArray;
import io.datatransform.core.pipeline.CurrentPipeline;
import io.datatransform.core.pipeline.LiveDefinitions;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.dryrun.DryRun;
import io.datatransform.core.pipeline.dryrun.Finding;
import io.datatransform.core.pipeline.text.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.SupportsSensitiveDynamicProperties;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.Validator;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.processor.util.StandardValidators;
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
        description = TransformJson.PARAMETER_DOC)
@WritesAttributes({
    @WritesAttribute(attribute = Attributes.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.MIME_TYPE, description = Attributes.MIME_TYPE_DOC),
    @WritesAttribute(attribute = Attributes.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = Attributes.PREVIEW_BEFORE, description = Attributes.PREVIEW_BEFORE_DOC),
    @WritesAttribute(attribute = Attributes.PREVIEW_AFTER, description = Attributes.PREVIEW_AFTER_DOC),
    @WritesAttribute(attribute = Attributes.ARRAY_RECORDS, description = Attributes.ARRAY_RECORDS_DOC),
    @WritesAttribute(attribute = Attributes.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC),
    @WritesAttribute(
            attribute = Attributes.ERROR_STEP,
            description = "On 'failure': the step's tag, or else its type and number, as 'convert #2 in clean'.")
})
public final class TransformJson extends FlowFileProcessor implements VerifiableProcessor {
    static final String PARAMETER_DOC =
            "A parameter: {{params.name}} in an option, params.name in a condition. It is text, which a list option splits at commas. No message shows one that is marked as sensitive.";

    public static final PropertyDescriptor PIPELINE = Descriptors.property(
                    "Pipeline",
                    "The pipeline in JSON or YAML, in the shape of an Elasticsearch ingest pipeline or as a Jolt chain; or the name of a file that holds it. An edit to the file takes effect at the next FlowFile.")
            .required(true)
            .addValidator(StandardValidators.NON_BLANK_VALIDATOR)
            .build();
    public static final PropertyDescriptor SHARED_PIPELINES = Descriptors.property(
                    "Shared Pipelines",
                    "What the pipeline step can call: JSON or YAML that maps names to pipelines; or files and folders, separated by commas or line breaks, with one pipeline in each .json, .yaml or .yml file, named after it.")
            .addValidator(Validator.VALID)
            .build();
    public static final PropertyDescriptor TOP_LEVEL_ARRAY = Shared.TOP_LEVEL_ARRAY;
    public static final PropertyDescriptor SAMPLE = Descriptors.property(
                    "Sample",
                    "Up to 100 JSON records for the Verify button, which shows what each step does to them. They are saved with the flow, and play no part when it runs.")
            .addValidator(Validator.VALID)
            .build();

    /** Set while the processor runs. */
    private volatile @Nullable LiveDefinitions live;

    public TransformJson() {
        super(TransformJob.propertiesAfter(PIPELINE, SHARED_PIPELINES, SAMPLE), TransformJob.RELATIONSHIPS);
    }

    @Override
    protected PropertyDescriptor getSupportedDynamicPropertyDescriptor(String name) {
        return Descriptors.text(name, PARAMETER_DOC).dynamic(true).build();
    }

    @Override
    public void onPropertyModified(PropertyDescriptor property, @Nullable String oldValue, @Nullable String newValue) {
        super.onPropertyModified(property, oldValue, newValue);
        stopWatching();
    }

    @Override
    void check(Settings settings) {
        if (!settings.addedAndSensitive().isEmpty() && settings.integer(Shared.PREVIEW_LENGTH) > 0) {
            throw new ConfigException("A preview could show a sensitive parameter. Set Preview Length to 0.");
        }
        // While it runs, a broken edit of a file leaves the last good version in force.
        if (live == null) {
            LiveDefinitions.checked(sources(settings), setup(settings));
        }
    }

    @Override
    void start(Settings settings) {
        if (live == null) {
            live = new LiveDefinitions(
                    sources(settings), setup(settings), complaint -> getLogger().error("{}", complaint));
        }
    }

    @OnStopped
    public void stopWatching() {
        live = null;
    }

    @Override
    Job prepare(Settings settings) {
        CurrentPipeline pipeline =
                new CurrentPipeline(requireNonNull(live, "The processor was not scheduled"), setup(settings));
        return new TransformJob(
                settings,
                exchange -> pipeline.get().start(exchange.unmatchedPaths()),
                settings.choice(TOP_LEVEL_ARRAY, TopLevelArray.class) == TopLevelArray.ONE_RECORD);
    }

    @Override
    public List<ConfigVerificationResult> verify(
            ProcessContext context, ComponentLog logger, Map<String, String> attributes) {
        List<Finding> findings = new ArrayList<>();
        try {
            Settings written = Settings.of(context, context.getProperties().keySet());
            Settings settings =
                    written.with(written.evaluate(expression -> expression.evaluateAttributeExpressions(attributes)));
            findings.addAll(DryRun.of(sources(settings).read(), setup(settings), settings.text(SAMPLE)));
            if (findings.isEmpty()) {
                findings.add(new Finding(
                        "Sample",
                        Finding.Outcome.SKIPPED,
                        "Put some JSON records in the property Sample to see what each step does to them."));
            }
            findings.add(0, new Finding("Pipeline", Finding.Outcome.PASSED, "It has no mistakes."));
        } catch (ConfigException e) {
            findings.add(new Finding("Pipeline", Finding.Outcome.FAILED, String.valueOf(e.getMessage())));
        }
        return findings.stream().map(Verification::of).toList();
    }

    private static Sources sources(Settings settings) {
        return new Sources(settings.text(PIPELINE), settings.text(SHARED_PIPELINES));
    }

    private static Pipeline.Setup setup(Settings settings) {
        return new Pipeline.Setup(
                Parameters.ofTexts(settings.added(), settings.addedAndPending(), settings.addedAndSensitive()),
                settings.limits(),
                settings.arraysAreRecords());
    }
}
