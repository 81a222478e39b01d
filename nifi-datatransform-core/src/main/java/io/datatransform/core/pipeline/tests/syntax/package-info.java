/** Reads the {@code tests} of a pipeline's file, and names their mistakes. It runs nothing. */
package io.datatransform.core.pipeline.tests.syntax;
