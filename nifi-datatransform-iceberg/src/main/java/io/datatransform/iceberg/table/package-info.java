/**
 * Puts contents into a table, each exactly once. A {@code Batch} takes a {@code Load} for each content, and the rows wait
 * in a spool. Then it writes the files, and one commit brings them, the new schema and the loads' ids.
 */
package io.datatransform.iceberg.table;
