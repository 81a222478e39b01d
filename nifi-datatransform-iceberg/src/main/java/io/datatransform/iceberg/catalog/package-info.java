/** Reaches an Iceberg catalog and its files, in a folder or in S3, with no Hadoop. */
package io.datatransform.iceberg.catalog;
