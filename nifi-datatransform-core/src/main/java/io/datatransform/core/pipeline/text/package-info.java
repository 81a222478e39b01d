/** Reads a pipeline from JSON or YAML, with the position of each value. */
package io.datatransform.core.pipeline.text;
