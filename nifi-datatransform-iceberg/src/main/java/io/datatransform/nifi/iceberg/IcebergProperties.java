package io.datatransform.nifi.iceberg;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.script.Condition;
import io.datatransform.core.table.TableOptions;
import io.datatransform.iceberg.catalog.CatalogKind;
import io.datatransform.iceberg.catalog.CatalogOptions;
import io.datatransform.iceberg.catalog.TableNames;
import io.datatransform.iceberg.table.PartitionRule;
import io.datatransform.iceberg.table.WriteMode;
import io.datatransform.iceberg.table.WriteOptions;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.Settings;
import io.datatransform.nifi.support.TableProperties;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.Validator;
import org.apache.nifi.context.PropertyContext;
import org.apache.nifi.dbcp.DBCPService;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.util.StandardValidators;
import org.jspecify.annotations.Nullable;

/** PutIcebergTable's own properties, and the options that they give. */
final class IcebergProperties {
    static final String CATALOG_PREFIX = "catalog.";
    static final String CATALOG_PROPERTY_DOC =
            "One of Iceberg's catalog properties, such as catalog.client.region or catalog.s3.endpoint. Mark one that holds a secret as sensitive.";

    static final PropertyDescriptor CATALOG = Descriptors.choice(
            "Catalog",
            CatalogKind.FOLDER,
            "The catalog that keeps track of the tables. Folder keeps an SQLite file in Warehouse, and serves one node. REST, JDBC and Glue serve a cluster.");
    static final PropertyDescriptor WAREHOUSE = Descriptors.environmentText(
                    "Warehouse",
                    "Where new tables go: a folder, or an address such as s3://bucket/tables. A REST catalog may take a name, or need none.")
            .build();
    static final PropertyDescriptor CATALOG_URI = Descriptors.environmentText(
                    "Catalog URI",
                    "For REST, its address. For JDBC, a jdbc:postgresql: or jdbc:sqlite: address; add catalog.jdbc.user and catalog.jdbc.password. For Glue, only an endpoint other than the region's.")
            .dependsOn(CATALOG, CatalogKind.REST.label(), CatalogKind.JDBC.label(), CatalogKind.GLUE.label())
            .build();
    static final PropertyDescriptor CATALOG_NAME = Descriptors.property(
                    "Catalog Name",
                    "A Folder or JDBC catalog stores this with each table, and an engine finds the tables only under the same name.")
            .required(true)
            .defaultValue("default")
            .addValidator(StandardValidators.NON_BLANK_VALIDATOR)
            .dependsOn(CATALOG, CatalogKind.FOLDER.label(), CatalogKind.JDBC.label())
            .build();
    static final PropertyDescriptor CONNECTION_POOL = Descriptors.property(
                    "Catalog Connection Pool",
                    "In place of Catalog URI, for a JDBC catalog in any database. Each concurrent task keeps one of its connections.")
            .identifiesControllerService(DBCPService.class)
            .dependsOn(CATALOG, CatalogKind.JDBC.label())
            .build();
    static final PropertyDescriptor TABLE_NAME = Descriptors.parsed(
                    "Table Name", TableNames::parse, "As namespace.table. Both are created if they do not exist.")
            .required(true)
            .build();
    static final PropertyDescriptor PARTITION_FIELDS = Descriptors.parsed(
                    "Partition Fields",
                    PartitionRule::parse,
                    "For a new table: top-level fields, or year(at), month(at), day(at), hour(at), bucket(16, id) and truncate(4, name), separated by commas. A table that exists keeps its own.")
            .build();
    static final PropertyDescriptor WRITE_MODE = Descriptors.choice(
            "Write Mode",
            WriteMode.APPEND,
            "Append adds the rows. Upsert keeps the last row of each key. Replace Partitions replaces each partition that the FlowFile has rows for, or the whole table if it has no partitions; FlowFiles with one fragment.identifier count as one.");
    static final PropertyDescriptor KEY_FIELDS = Descriptors.parsed(
                    "Key Fields",
                    TableOptions::partitionFields,
                    "The top-level fields that identify a row, separated by commas. Each record needs a value in each.")
            .required(true)
            .dependsOn(WRITE_MODE, WriteMode.UPSERT.label())
            .build();
    static final PropertyDescriptor DELETE_CONDITION = Descriptors.property(
                    "Delete Condition",
                    "A condition as in a pipeline, such as ctx.op == 'delete'. A record that meets it deletes the row with its key. It sees the record after the pipeline, and before Key Style.")
            .addValidator(Validator.VALID)
            .dependsOn(WRITE_MODE, WriteMode.UPSERT.label())
            .build();
    static final PropertyDescriptor LOAD_ID = Descriptors.text(
                    "Load Id",
                    "A unique id for this FlowFile's content. If the table already has the id, the FlowFile is passed on and not written again. An id is remembered as long as its snapshot exists, and the last 1,000 ids also after that.")
            .required(true)
            .defaultValue("${uuid}")
            .build();
    static final PropertyDescriptor MAX_FLOWFILES = Descriptors.integer(
                    "Max FlowFiles Per Commit",
                    1,
                    "The most FlowFiles that go into one commit. They share its data files. No more are taken once they have 512 MB.")
            .required(true)
            .defaultValue("100")
            .build();

    static final List<PropertyDescriptor> ALL = List.of(
            CATALOG,
            WAREHOUSE,
            CATALOG_URI,
            CATALOG_NAME,
            CONNECTION_POOL,
            TABLE_NAME,
            PARTITION_FIELDS,
            WRITE_MODE,
            KEY_FIELDS,
            DELETE_CONDITION,
            LOAD_ID,
            MAX_FLOWFILES);

    private IcebergProperties() {}

    static boolean isOfCatalog(PropertyDescriptor property) {
        return property.getName().startsWith(CATALOG_PREFIX);
    }

    static CatalogOptions catalog(PropertyContext context, Collection<PropertyDescriptor> properties) {
        Settings settings = Settings.of(context, properties);
        DBCPService pool = settings.service(CONNECTION_POOL, DBCPService.class);
        CatalogOptions options = new CatalogOptions(
                settings.choice(CATALOG, CatalogKind.class),
                settings.text(CATALOG_NAME).strip(),
                settings.text(WAREHOUSE).strip(),
                settings.text(CATALOG_URI).strip(),
                pool == null ? null : pool::getConnection);
        properties.stream()
                .filter(property -> isOfCatalog(property) && settings.isSet(property))
                .forEach(property -> options.set(
                        property.getName().substring(CATALOG_PREFIX.length()),
                        settings.text(property),
                        property.isSensitive()));
        return options;
    }

    static WriteOptions write(Settings settings, Map<String, String> attributes) {
        WriteMode mode = settings.choice(WRITE_MODE, WriteMode.class);
        List<JsonString> keys = settings.parsed(KEY_FIELDS, TableOptions::partitionFields);
        if (mode == WriteMode.UPSERT && keys.isEmpty()) {
            throw new ConfigException("Upsert needs Key Fields. Name the fields that identify a row.");
        }
        return new WriteOptions(
                        settings.parsed(TABLE_NAME, TableNames::parse),
                        mode,
                        settings.parsed(PARTITION_FIELDS, PartitionRule::parse),
                        keys,
                        mode == WriteMode.REPLACE_PARTITIONS ? attributes.get(AttributeNames.FRAGMENT_ID) : null)
                .spelt(TableProperties.drift(settings));
    }

    static @Nullable Condition deleteCondition(Settings settings) {
        return settings.optional(DELETE_CONDITION) == null
                ? null
                : settings.parsed(DELETE_CONDITION, text -> Condition.parse(text, Map.of()));
    }

    static String loadId(PropertyContext context, FlowFile flowFile) {
        Settings written = Settings.of(context, List.of(LOAD_ID));
        String id = written.with(written.evaluate(expression -> expression.evaluateAttributeExpressions(flowFile)))
                .text(LOAD_ID);
        if (isGivenWithoutAttributes(id, written)) {
            throw new ConfigException(
                    "Load Id uses no value of this FlowFile, so others would get the same id and not be written. Check that the FlowFile has the attributes that it uses.");
        }
        return id;
    }

    /** Such as the lone slash of ${s3.bucket}/${s3.etag}. */
    private static boolean isGivenWithoutAttributes(String id, Settings written) {
        try {
            return written.evaluate(expression -> expression.evaluateAttributeExpressions(Map.of()))
                    .containsValue(id);
        } catch (ConfigException e) {
            return false;
        }
    }
}
