package io.datatransform.nifi.iceberg;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Flow;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.script.Condition;
import io.datatransform.iceberg.catalog.CatalogKind;
import io.datatransform.iceberg.catalog.Catalogs;
import io.datatransform.iceberg.table.Batch;
import io.datatransform.iceberg.table.Loader;
import io.datatransform.iceberg.table.WriteMode;
import io.datatransform.iceberg.table.WriteOptions;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Exchange;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.PipelineProcessor;
import io.datatransform.nifi.support.RecordFormats;
import io.datatransform.nifi.support.Settings;
import io.datatransform.nifi.support.TableProperties;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.apache.iceberg.catalog.Catalog;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.exceptions.BadRequestException;
import org.apache.iceberg.exceptions.ValidationException;
import org.apache.nifi.annotation.behavior.DynamicProperties;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.Restricted;
import org.apache.nifi.annotation.behavior.Restriction;
import org.apache.nifi.annotation.behavior.SupportsSensitiveDynamicProperties;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.RequiredPermission;
import org.apache.nifi.components.ValidationContext;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.FlowFileFilter;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

@Tags({"iceberg", "table", "parquet", "athena", "glue", "spark", "trino", "s3", "upsert", "schema", "datatransform"})
@CapabilityDescription(
        "Writes JSON, CSV, text lines or Avro into an Apache Iceberg table, through a pipeline if you give one, with no Hadoop."
                + " It creates the table, adds columns as the data gains fields, and appends, upserts or replaces partitions. Each FlowFile lands exactly once.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@Restricted(
        restrictions =
                @Restriction(
                        requiredPermission = RequiredPermission.WRITE_FILESYSTEM,
                        explanation = "Writes tables into any folder that NiFi can write to."))
@SupportsSensitiveDynamicProperties
@DynamicProperties({
    @DynamicProperty(
            name = "catalog.<name>",
            value = "Its value",
            description = IcebergProperties.CATALOG_PROPERTY_DOC),
    @DynamicProperty(
            name = "A parameter's name",
            value = "Its text",
            expressionLanguageScope = ExpressionLanguageScope.FLOWFILE_ATTRIBUTES,
            description = PipelineProcessor.PARAMETER_DOC)
})
@WritesAttributes({
    @WritesAttribute(
            attribute = AttributeNames.RECORD_COUNT,
            description = "How many records went into the table, deletions included; 0 if it had them already."),
    @WritesAttribute(
            attribute = PutIcebergTable.SNAPSHOT_ID,
            description = "The snapshot that brought the FlowFile's rows; empty if it has no records."),
    @WritesAttribute(
            attribute = PutIcebergTable.METADATA_LOCATION,
            description = "The table's metadata file after the commit; empty if there is no table."),
    @WritesAttribute(
            attribute = PutIcebergTable.ALREADY_LOADED,
            description =
                    "true if the table had the FlowFile's Load Id, so that nothing was written; otherwise false."),
    @WritesAttribute(
            attribute = AttributeNames.COLUMNS_OMITTED,
            description = "The fields that are left out because they were only ever null, [] or {}, if there are any."),
    @WritesAttribute(attribute = AttributeNames.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = AttributeNames.DUPLICATE_COUNT, description = Attributes.DUPLICATE_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.SKIPPED_ROWS, description = Attributes.SKIPPED_ROWS_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC),
    @WritesAttribute(
            attribute = Attributes.ERROR_STEP,
            description = "On 'failure': the step of the pipeline, if a step caused the error.")
})
public final class PutIcebergTable extends PipelineProcessor {
    static final String SNAPSHOT_ID = "iceberg.snapshot.id";
    static final String METADATA_LOCATION = "iceberg.metadata.location";
    static final String ALREADY_LOADED = "iceberg.already.loaded";

    private static final Flow.Report NOTHING = new Flow.Report(Map.of(), List.of());

    /** Where a later FlowFile overrides an earlier one, tasks must not overtake each other. */
    private final Lock inOrder = new ReentrantLock();

    private final FailedTables failedTables = new FailedTables();

    private volatile @Nullable Catalogs catalogs;
    private volatile @Nullable Condition deleteCondition;

    /** A FlowFile that waits for the commit. */
    private record Waiting(
            FlowFile flowFile, Exchange exchange, String loadId, Flow.Report report, long records, boolean known) {}

    public PutIcebergTable() {
        super(
                Descriptors.joined(
                        IcebergProperties.ALL,
                        TableProperties.COLUMNS,
                        List.of(
                                TableProperties.COMPRESSION,
                                TableProperties.MAX_PARTITIONS,
                                Descriptors.like(PIPELINE).required(false).build(),
                                SHARED_PIPELINES,
                                STORED_SCRIPTS,
                                GEOIP_DATABASES,
                                SAMPLE),
                        RecordFormats.ANY_INPUT,
                        List.of(
                                CommonProperties.TOP_LEVEL_ARRAY,
                                CommonProperties.RECORD_READER,
                                CommonProperties.ERROR_HANDLING,
                                CommonProperties.MAX_RECORD_SIZE)),
                Set.of(
                        Descriptors.relationship("success", "The incoming FlowFile, once the table has its rows."),
                        CommonProperties.FAILURE));
    }

    @Override
    protected PropertyDescriptor getSupportedDynamicPropertyDescriptor(String name) {
        return name.startsWith(IcebergProperties.CATALOG_PREFIX)
                ? Descriptors.environmentText(name, IcebergProperties.CATALOG_PROPERTY_DOC)
                        .dynamic(true)
                        .build()
                : super.getSupportedDynamicPropertyDescriptor(name);
    }

    @Override
    protected boolean isSetting(PropertyDescriptor property) {
        return !IcebergProperties.isOfCatalog(property) && !property.equals(IcebergProperties.LOAD_ID);
    }

    @Override
    protected Collection<ValidationResult> customValidate(ValidationContext context) {
        List<ValidationResult> results = new ArrayList<>(super.customValidate(context));
        results.addAll(Descriptors.validate(wording(), () -> {
            IcebergProperties.catalog(context, context.getProperties().keySet());
            if (!Settings.of(context, List.of(IcebergProperties.LOAD_ID)).dependOnFlowFile()) {
                throw new ConfigException(
                        "Load Id is the same for all FlowFiles, so only the first would be written. Use an attribute, such as ${uuid}.");
            }
        }));
        return results;
    }

    @Override
    protected void check(Settings proposed) {
        super.check(proposed);
        IcebergProperties.deleteCondition(proposed);
        if (proposed.choice(IcebergProperties.CATALOG, CatalogKind.class) == CatalogKind.FOLDER
                && getNodeTypeProvider().isConfiguredForClustering()) {
            throw new ConfigException(
                    "With the Folder catalog each node of this cluster would have a table of its own. Set Catalog to REST, JDBC or Glue.");
        }
        if (!proposed.dependOnFlowFile()) {
            IcebergProperties.write(proposed, Map.of());
            TableProperties.options(proposed);
        }
    }

    @Override
    protected void start(Settings settings) {
        super.start(settings);
        deleteCondition = IcebergProperties.deleteCondition(settings);
    }

    /** Nothing is reached yet, so that the processor also starts while its catalog is down. */
    @OnScheduled
    public void readCatalog(ProcessContext context) {
        failedTables.clear();
        catalogs = new Catalogs(
                IcebergProperties.catalog(context, context.getProperties().keySet()));
    }

    @OnStopped
    public void closeCatalog() {
        Optional.ofNullable(catalogs).ifPresent(Catalogs::close);
    }

    /** Each FlowFile gets its sinks from its batch. */
    @Override
    protected Job prepare(Settings settings) {
        return Job.forking(
                settings,
                RecordFormats.source(settings, getLogger()),
                pipeline(settings),
                (route, inArray, run) -> {
                    throw new IllegalStateException("The job has no batch");
                },
                CommonProperties.SUCCESS);
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        if (WriteMode.APPEND
                .label()
                .equals(context.getProperty(IcebergProperties.WRITE_MODE).getValue())) {
            takeBatch(context, session, session::get);
            return;
        }
        inOrder.lock();
        try {
            takeBatch(context, session, filter -> ArrivalOrder.take(session, filter));
        } finally {
            inOrder.unlock();
        }
    }

    private void takeBatch(
            ProcessContext context, ProcessSession session, Function<FlowFileFilter, List<FlowFile>> take) {
        Set<TableIdentifier> paused = failedTables.paused();
        List<FlowFile> flowFiles = take.apply(new OneCommit(
                context.getProperty(IcebergProperties.MAX_FLOWFILES).asInteger(), this::optionsOf, paused));
        if (flowFiles.isEmpty()) {
            if (!paused.isEmpty()) {
                context.yield();
            }
            return;
        }
        WriteOptions options;
        try {
            options = optionsOf(flowFiles.get(0));
        } catch (ConfigException e) {
            flowFiles.forEach(flowFile -> exchange(session, flowFile).fail(e));
            return;
        }
        Catalogs open = requireNonNull(catalogs, "The processor was not scheduled");
        try {
            open.use(catalog -> put(catalog, options, flowFiles, context, session));
        } catch (Batch.Outdated e) {
            session.rollback();
        } catch (DataException | ValidationException | BadRequestException e) {
            String refusal = "The catalog refuses the table. " + open.options().describe(e);
            DataException error =
                    e instanceof DataException own ? own : new FatalDataException(ErrorKind.SETTINGS, refusal);
            flowFiles.forEach(flowFile -> exchange(session, flowFile).fail(error));
        } catch (RuntimeException | LinkageError e) {
            failedTables.add(options.table());
            session.rollback();
            // The stack trace is left out, since its messages are not masked.
            getLogger()
                    .error(
                            "The table {} cannot be written now, and its FlowFiles wait in their queue. {}",
                            options.table(),
                            open.options().describe(e));
        }
    }

    private WriteOptions optionsOf(FlowFile flowFile) {
        return IcebergProperties.write(settingsFor(flowFile), flowFile.getAttributes());
    }

    /** No FlowFile is transferred before the commit, so that all can still wait, or fail, together. */
    private void put(
            Catalog catalog,
            WriteOptions options,
            List<FlowFile> flowFiles,
            ProcessContext context,
            ProcessSession session) {
        List<Waiting> waiting = new ArrayList<>();
        List<Runnable> failures = new ArrayList<>();
        try (Batch batch = new Batch(catalog, options)) {
            for (FlowFile flowFile : flowFiles) {
                try (Exchange exchange = exchange(session, flowFile)) {
                    try {
                        waiting.add(read(flowFile, exchange, IcebergProperties.loadId(context, flowFile), batch));
                    } catch (DataException e) {
                        failures.add(() -> exchange.fail(e));
                    } catch (ConfigException e) {
                        failures.add(() -> exchange.fail(e));
                    }
                }
            }
            try {
                batch.commit(
                        settingsFor(flowFiles.get(0)).choice(TableProperties.COMPRESSION, Compression.class),
                        warning -> getLogger().warn("{}: {}", options.table(), warning));
            } catch (RuntimeException e) {
                waiting.forEach(each -> each.exchange().discardOutputs());
                throw e;
            }
            String metadata = Objects.requireNonNullElse(batch.metadataLocation(), "");
            waiting.forEach(each -> passOn(each, batch, metadata, session));
            failures.forEach(Runnable::run);
        }
    }

    private Waiting read(FlowFile flowFile, Exchange exchange, String loadId, Batch batch) {
        Flow flow = jobFor(flowFile).flow();
        Loader loader = batch.loader(TableProperties.options(settingsFor(flowFile)), deleteCondition);
        Flow loading = new Flow(
                flow.source(), flow.stage(), loader, flow.errorHandling(), flow.limits(), flow.previewLength());
        if (!batch.has(loadId)) {
            Flow.Report report = exchange.read(loading);
            batch.add(loadId, loader.load());
            return new Waiting(flowFile, exchange, loadId, report, loader.load().records(), false);
        }
        Flow.Report report;
        try {
            // If NiFi died after the table's commit, the rejected records were never delivered.
            report = flow.errorHandling() == ErrorHandling.REJECT_RECORD ? exchange.read(loading) : NOTHING;
        } catch (DataException e) {
            report = NOTHING;
        }
        return new Waiting(flowFile, exchange, loadId, report, 0, true);
    }

    private void passOn(Waiting done, Batch batch, String metadata, ProcessSession session) {
        if (done.known()) {
            getLogger()
                    .warn(
                            "The table has the Load Id of {} already, so it is passed on and not written again.",
                            done.flowFile());
        } else if (done.records() > 0) {
            session.getProvenanceReporter().send(done.flowFile(), metadata);
        }
        done.exchange()
                .putOnInput(Map.of(
                        AttributeNames.RECORD_COUNT,
                        Long.toString(done.records()),
                        SNAPSHOT_ID,
                        Objects.toString(batch.snapshotOf(done.loadId()), ""),
                        METADATA_LOCATION,
                        metadata,
                        ALREADY_LOADED,
                        Boolean.toString(done.known())));
        done.exchange().passOn(done.report());
    }
}
