package io.datatransform.nifi.support;

import io.datatransform.core.config.TableConfig;
import io.datatransform.core.schema.DriftRules;
import io.datatransform.core.table.TableOptions;
import java.util.List;
import org.apache.nifi.components.PropertyDescriptor;

/** The properties of all processors that write tables. */
public final class TableProperties {
    public static final PropertyDescriptor COMPRESSION = Descriptors.of(TableConfig.COMPRESSION);
    public static final PropertyDescriptor MAX_PARTITIONS = Descriptors.of(TableConfig.MAX_PARTITIONS);
    public static final List<PropertyDescriptor> COLUMNS = Descriptors.of(TableConfig.COLUMNS);

    private TableProperties() {}

    /** For a processor whose table is kept by a catalog. */
    public static TableOptions options(Settings settings) {
        return TableConfig.options(settings, List.of());
    }

    public static DriftRules drift(Settings settings) {
        return TableConfig.drift(settings);
    }
}
