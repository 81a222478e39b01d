/** Writes records of a known schema as one Parquet file. */
package io.datatransform.core.format.parquet;
