package io.datatransform.nifi.support;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.config.PipelineConfig;
import io.datatransform.core.editor.Workbench;
import io.datatransform.core.format.Formats;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.CurrentPipeline;
import io.datatransform.core.pipeline.LiveDefinitions;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.dryrun.DryRun;
import io.datatransform.core.pipeline.tests.PipelineTests;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.report.Finding;
import io.datatransform.core.report.TestFindings;
import io.datatransform.core.report.TraceFindings;
import io.datatransform.core.table.TableOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.Validator;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.processor.util.StandardValidators;
import org.jspecify.annotations.Nullable;

/** A processor that reads any format and runs a pipeline on its records, with parameters and with Verify. */
public abstract class PipelineProcessor extends FlowFileProcessor implements VerifiableProcessor {
    public static final String PARAMETER_DOC =
            "A parameter: {{params.name}} in an option, params.name in a condition. It is text, which a list option splits at commas. No message shows one that is marked as sensitive.";

    public static final PropertyDescriptor PIPELINE = Descriptors.property(
                    "Pipeline",
                    "The pipeline in JSON or YAML, in the shape of an Elasticsearch ingest pipeline or as a Jolt chain; or the name of a file that holds it. An edit to the file takes effect at the next FlowFile.")
            .required(true)
            .addValidator(StandardValidators.NON_BLANK_VALIDATOR)
            .build();

    public static final PropertyDescriptor SHARED_PIPELINES = Descriptors.of(PipelineConfig.SHARED_PIPELINES);

    public static final PropertyDescriptor STORED_SCRIPTS = Descriptors.of(PipelineConfig.STORED_SCRIPTS);

    public static final PropertyDescriptor GEOIP_DATABASES = Descriptors.of(PipelineConfig.GEOIP_DATABASES);

    public static final PropertyDescriptor SAMPLE = Descriptors.property(
                    "Sample",
                    "Up to 100 records, in the Input Format, for the Verify button, which shows what each step does to them. They are saved with the flow, and play no part when it runs.")
            .addValidator(Validator.VALID)
            .build();

    /** Set while the processor runs with a pipeline. */
    private volatile @Nullable LiveDefinitions live;

    protected PipelineProcessor(List<PropertyDescriptor> properties, Set<Relationship> relationships) {
        super(properties, relationships);
    }

    /** The names that the pipeline can send records to. */
    protected Set<String> routes(Settings settings) {
        return Set.of();
    }

    /** The table whose columns the editor shows; null if there is none. */
    protected @Nullable TableOptions previewedTable(Settings settings) {
        return null;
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
    protected void check(Settings settings) {
        RecordFormats.check(settings);
        if (!settings.dependOnFlowFile()) {
            RecordFormats.builtIn(settings);
        }
        if (!settings.addedAndSensitive().isEmpty()
                && settings.isSet(CommonProperties.PREVIEW_LENGTH)
                && settings.integer(CommonProperties.PREVIEW_LENGTH) > 0) {
            throw new ConfigException("A preview could show a sensitive parameter. Set Preview Length to 0.");
        }
        if (!settings.isSet(PIPELINE)) {
            Stream.concat(settings.added().keySet().stream(), settings.addedAndPending().stream())
                    .findFirst()
                    .ifPresent(name -> {
                        throw new ConfigException("The added property " + Excerpts.quoted(name)
                                + " would be a parameter, but there is no Pipeline. Check its spelling.");
                    });
        } else if (live == null) {
            // While it runs, a broken edit of a file leaves the last good version in force.
            LiveDefinitions.checked(sources(settings), setup(settings));
        }
    }

    @Override
    protected void start(Settings settings) {
        if (live == null && settings.isSet(PIPELINE)) {
            live = new LiveDefinitions(
                    sources(settings),
                    setup(settings),
                    complaint -> getLogger().error("{}", wording().apply(complaint)));
        }
    }

    @OnStopped
    public void stopWatching() {
        live = null;
    }

    protected final Stage.Factory pipeline(Settings settings) {
        return settings.isSet(PIPELINE)
                ? new CurrentPipeline(requireNonNull(live, "The processor was not scheduled"), setup(settings))
                : Stage.Factory.UNCHANGED;
    }

    @Override
    public List<ConfigVerificationResult> verify(
            ProcessContext context, ComponentLog logger, Map<String, String> attributes) {
        if (EditorRequest.isMarkedIn(attributes)) {
            return List.of(EditorRequest.answer(
                    context, attributes, wording(), () -> workbench(settingsToVerify(context, attributes))));
        }
        List<Finding> findings = new ArrayList<>();
        try {
            Settings settings = settingsToVerify(context, attributes);
            Definitions definitions = sources(settings).read();
            findings.addAll(
                    TestFindings.of(PipelineTests.runWithShared(definitions, setup(settings), PipelineTests.MAX_TIME)));
            findings.addAll(dryRun(definitions, settings));
            if (findings.isEmpty()) {
                findings.add(new Finding(
                        "Sample",
                        Finding.Outcome.SKIPPED,
                        "Put some records in the property Sample to see what each step does to them."));
            }
            findings.add(0, new Finding("Pipeline", Finding.Outcome.PASSED, "It has no mistakes."));
        } catch (ConfigException e) {
            e.mistakes()
                    .forEach(mistake -> findings.add(new Finding(
                            "Pipeline", Finding.Outcome.FAILED, wording().apply(mistake.text()))));
        }
        return findings.stream().map(Verification::of).toList();
    }

    private List<Finding> dryRun(Definitions definitions, Settings settings) {
        Formats format = RecordFormats.builtIn(settings);
        try {
            return TraceFindings.of(
                    SAMPLE.getName(),
                    DryRun.of(definitions, setup(settings), format, settings.text(SAMPLE)),
                    wording());
        } catch (ConfigException e) {
            return List.of(new Finding(
                    "Sample",
                    Finding.Outcome.SKIPPED,
                    "A dry run puts other text in place of sensitive parameters, and the pipeline does not work with that. "
                            + wording().apply(e.problem())));
        }
    }

    private Workbench workbench(Settings settings) {
        return new Workbench(
                main -> sources(main, settings), setup(settings), settings, previewedTable(settings), wording());
    }

    private static Sources sources(Settings settings) {
        return sources(settings.isSet(PIPELINE) ? settings.text(PIPELINE) : "[]", settings);
    }

    private static Sources sources(String main, Settings settings) {
        return new Sources(
                main, settings.text(SHARED_PIPELINES), settings.text(STORED_SCRIPTS), settings.text(GEOIP_DATABASES));
    }

    private Pipeline.Setup setup(Settings settings) {
        return new Pipeline.Setup(
                Parameters.ofTexts(settings.added(), settings.addedAndPending(), settings.addedAndSensitive()),
                settings.limits(),
                settings.arraysAreRecords(),
                routes(settings));
    }
}
