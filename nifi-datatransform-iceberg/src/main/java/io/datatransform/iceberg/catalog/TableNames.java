package io.datatransform.iceberg.catalog;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.regex.Pattern;
import org.apache.iceberg.catalog.TableIdentifier;

/** A table's name becomes folders in the warehouse, and may come from attributes, so it holds nothing that a path would heed. */
public final class TableNames {
    private static final Pattern NAME = Pattern.compile("[\\w-]{1,200}(\\.[\\w-]{1,200}){1,9}");

    private TableNames() {}

    public static TableIdentifier parse(String text) {
        if (!NAME.matcher(text.strip()).matches()) {
            throw new ConfigException(
                    Excerpts.quoted(text)
                            + " is not namespace.table, such as sales.orders. Each part has up to 200 letters from A to Z, digits, _ and -.");
        }
        return TableIdentifier.parse(text.strip());
    }
}
