/** A table or a query as a source of rows, whole or from a position. */
package io.datatransform.core.jdbc;
