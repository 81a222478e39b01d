package io.datatransform.nifi;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.config.TableConfig;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.table.Ddl;
import io.datatransform.core.table.SqlDialect;
import io.datatransform.core.table.TableOptions;
import io.datatransform.core.table.TableSink;
import io.datatransform.core.table.TableState;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.ClusterState;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Job;
import io.datatransform.nifi.support.PipelineProcessor;
import io.datatransform.nifi.support.RecordFormats;
import io.datatransform.nifi.support.Settings;
import io.datatransform.nifi.support.TableProperties;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.Stateful;
import org.apache.nifi.annotation.behavior.SupportsSensitiveDynamicProperties;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

@Tags({
    "parquet",
    "json",
    "partition",
    "athena",
    "hive",
    "glue",
    "ddl",
    "table",
    "schema",
    "csv",
    "jsonl",
    "ndjson",
    "pipeline",
    "yaml",
    "grok",
    "painless",
    "datatransform"
})
@CapabilityDescription(
        "Writes JSON, CSV, text lines or Avro as Parquet, through a pipeline if you give one: one file for each Hive partition, with a schema inferred from all of them and no Hadoop."
                + " It can keep a table's columns so that they only grow, and emit the Athena statements that keep its definition current.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SupportsSensitiveDynamicProperties
@DynamicProperty(
        name = "A parameter's name",
        value = "Its text",
        expressionLanguageScope = ExpressionLanguageScope.FLOWFILE_ATTRIBUTES,
        description = PipelineProcessor.PARAMETER_DOC)
@Stateful(
        scopes = Scope.CLUSTER,
        description =
                "With a Table Name: each table's columns and location, and the statements that have yet to be delivered. Clear it to start the tables afresh.")
@WritesAttributes({
    @WritesAttribute(
            attribute = AttributeNames.PARTITION_PATH,
            description =
                    "The file's folder below the table's, as day=2024-03-01, escaped as Hive does; empty without Partition Fields."),
    @WritesAttribute(
            attribute = AttributeNames.FILENAME,
            description = "A unique name. Those of statements sort in the order in which they were made."),
    @WritesAttribute(
            attribute = AttributeNames.COLUMNS_OMITTED,
            description = "The fields that are left out because they were only ever null, [] or {}, if there are any."),
    @WritesAttribute(attribute = AttributeNames.RECORD_COUNT, description = Attributes.RECORD_COUNT_DOC),
    @WritesAttribute(
            attribute = AttributeNames.MIME_TYPE,
            description = "application/vnd.apache.parquet, or application/sql on 'ddl'."),
    @WritesAttribute(attribute = AttributeNames.REJECTED_COUNT, description = Attributes.REJECTED_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.PATHS_UNMATCHED, description = Attributes.PATHS_UNMATCHED_DOC),
    @WritesAttribute(attribute = AttributeNames.DUPLICATE_COUNT, description = Attributes.DUPLICATE_COUNT_DOC),
    @WritesAttribute(attribute = AttributeNames.SKIPPED_ROWS, description = Attributes.SKIPPED_ROWS_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_MESSAGE, description = Attributes.ERROR_MESSAGE_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_RECORD, description = Attributes.ERROR_RECORD_DOC),
    @WritesAttribute(attribute = Attributes.ERROR_PATH, description = Attributes.ERROR_PATH_DOC),
    @WritesAttribute(
            attribute = Attributes.ERROR_STEP,
            description = "On 'failure': the step of the pipeline that failed, if one did.")
})
public final class ConvertToParquet extends PipelineProcessor {
    public static final PropertyDescriptor INPUT_FORMAT = RecordFormats.INPUT_FORMAT;

    public static final PropertyDescriptor PARTITION_FIELDS = Descriptors.of(TableConfig.PARTITION_FIELDS);
    public static final PropertyDescriptor COMPRESSION = TableProperties.COMPRESSION;
    public static final PropertyDescriptor TABLE_NAME = Descriptors.parsed(
                    "Table Name",
                    Ddl::new,
                    "As table or database.table. When set, the table's columns are kept in cluster state: new ones are added, and none changes its type or leaves.")
            .build();
    public static final PropertyDescriptor TABLE_LOCATION = Descriptors.text(
                    "Table Location",
                    "The table's folder, such as s3://bucket/sales. When set with Table Name, the relationship 'ddl' exists. Only an unpartitioned table's location may change.")
            .build();
    public static final PropertyDescriptor SQL_DIALECT = Descriptors.like(Descriptors.choice(
                    "SQL Dialect", SqlDialect.ATHENA, "The engine that the statements on 'ddl' are written for."))
            .dependsOn(TABLE_LOCATION)
            .build();
    public static final PropertyDescriptor MAX_PARTITIONS = TableProperties.MAX_PARTITIONS;

    static final Relationship DDL = Descriptors.relationship(
            "ddl",
            "Athena and Hive statements, one a FlowFile, to be run in order. Exists only when Table Name and Table Location are set.");

    private final Set<PropertyDescriptor> setProperties = ConcurrentHashMap.newKeySet();
    private volatile @Nullable ClusterState state;

    public ConvertToParquet() {
        super(
                Descriptors.joined(
                        List.of(PARTITION_FIELDS),
                        TableProperties.COLUMNS,
                        List.of(
                                COMPRESSION,
                                TABLE_NAME,
                                TABLE_LOCATION,
                                SQL_DIALECT,
                                MAX_PARTITIONS,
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
                Set.of(CommonProperties.SUCCESS, CommonProperties.ORIGINAL, CommonProperties.FAILURE));
    }

    @Override
    public void onPropertyModified(PropertyDescriptor property, @Nullable String oldValue, @Nullable String newValue) {
        super.onPropertyModified(property, oldValue, newValue);
        if (newValue == null) {
            setProperties.remove(property);
        } else {
            setProperties.add(property);
        }
    }

    @Override
    public Set<Relationship> getRelationships() {
        Set<Relationship> all = super.getRelationships();
        if (setProperties.contains(TABLE_NAME) && setProperties.contains(TABLE_LOCATION)) {
            all.add(DDL);
        }
        return all;
    }

    /** A state is created now, so that cluster nodes do not race to do it while they add their first tables. */
    @OnScheduled
    public void openState(ProcessContext context) throws IOException {
        if (context.getProperty(TABLE_NAME).isSet()) {
            ClusterState.of(context, getNodeTypeProvider()).createIfAbsent(TableState.EMPTY);
        }
    }

    /** The state manager is taken here: in a Stateless group, that of the scheduling forgets all when the group stops. */
    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        state = ClusterState.of(context, getNodeTypeProvider());
        if (!context.getProperty(TABLE_NAME).isSet() || !state.mustWait(context, getLogger())) {
            super.onTrigger(context, session);
        }
    }

    @Override
    protected void check(Settings proposed) {
        if (proposed.isSet(TABLE_LOCATION) && !proposed.isSet(TABLE_NAME)) {
            throw new ConfigException(
                    "Table Location is set, but Table Name is not. Set both, or clear Table Location.");
        }
        super.check(proposed);
        if (!proposed.dependOnFlowFile()) {
            table(proposed);
        }
    }

    @Override
    protected Job prepare(Settings settings) {
        TableOptions table = table(settings);
        return Job.forking(
                settings,
                RecordFormats.source(settings, getLogger()),
                pipeline(settings),
                (route, inArray, run) ->
                        new TableSink(table, () -> requireNonNull(state, "The processor was not scheduled"), run),
                CommonProperties.SUCCESS);
    }

    @Override
    protected TableOptions previewedTable(Settings settings) {
        return table(settings);
    }

    private static TableOptions table(Settings settings) {
        String name = settings.unsetOrFilled(TABLE_NAME);
        String location = settings.unsetOrFilled(TABLE_LOCATION);
        return TableConfig.options(
                settings,
                TableConfig.partitionFields(settings),
                name,
                location == null ? null : Ddl.folder(location),
                settings.choice(SQL_DIALECT, SqlDialect.class));
    }
}
