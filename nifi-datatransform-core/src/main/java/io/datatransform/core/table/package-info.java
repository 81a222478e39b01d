/** The sink for tables: partitions, the columns that are remembered, and the statements for a catalog. */
package io.datatransform.core.table;
