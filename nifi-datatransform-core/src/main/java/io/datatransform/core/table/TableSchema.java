package io.datatransform.core.table;

import io.datatransform.core.schema.Struct;

/**
 * The columns of a table.
 *
 * @param columns those in the files
 * @param partitionColumns those in the folders' names
 */
public record TableSchema(Struct columns, Struct partitionColumns) {}
