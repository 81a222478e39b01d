/** Avro container files as a source. The library parses the schema; blocks and values are read here, within the limits. */
package io.datatransform.core.format.avro;
