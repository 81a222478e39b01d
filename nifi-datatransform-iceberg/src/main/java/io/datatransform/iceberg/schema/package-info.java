/** Translates between Iceberg's types and the project's own, and holds rows to what a table demands. */
package io.datatransform.iceberg.schema;
