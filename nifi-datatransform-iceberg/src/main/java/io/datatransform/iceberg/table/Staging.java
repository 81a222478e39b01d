package io.datatransform.iceberg.table;

import java.util.Optional;
import org.apache.iceberg.BaseTable;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableOperations;
import org.apache.iceberg.io.LocationProvider;

/**
 * Takes the library's commits in memory, one on the other, to be made real as one. The library's own transaction would
 * repeat them on a newer table by itself, where field ids and load ids may be others.
 */
final class Staging implements TableOperations {
    private final TableOperations real;
    private final NewFiles files;
    private TableMetadata current;

    Staging(TableOperations real, TableMetadata base) {
        this.real = real;
        this.files = new NewFiles(real.io());
        this.current = base;
    }

    /** Gives the table this schema, and if asked a spec with no partitions, whose delete files count for all rows. */
    Staging prepared(Schema schema, boolean forDeletes) {
        if (!schema.asStruct().equals(current.schema().asStruct())) {
            table().updateSchema().unionByNameWith(schema).commit();
        }
        if (forDeletes && unpartitioned().isEmpty()) {
            current = TableMetadata.buildFrom(current)
                    .addPartitionSpec(PartitionSpec.unpartitioned())
                    .build();
        }
        return this;
    }

    Optional<PartitionSpec> unpartitioned() {
        return current.specs().stream().filter(spec -> spec.fields().isEmpty()).findFirst();
    }

    Table table() {
        return new BaseTable(this, current.location(), report -> {});
    }

    @Override
    public TableMetadata current() {
        return current;
    }

    @Override
    public TableMetadata refresh() {
        return current;
    }

    @Override
    public void commit(TableMetadata base, TableMetadata metadata) {
        current = metadata;
    }

    @Override
    public NewFiles io() {
        return files;
    }

    @Override
    public String metadataFileLocation(String fileName) {
        return real.metadataFileLocation(fileName);
    }

    @Override
    public LocationProvider locationProvider() {
        return real.locationProvider();
    }
}
