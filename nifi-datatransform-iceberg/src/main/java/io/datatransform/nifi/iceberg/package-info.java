/** The processor PutIcebergTable, which has a NAR of its own. */
package io.datatransform.nifi.iceberg;
