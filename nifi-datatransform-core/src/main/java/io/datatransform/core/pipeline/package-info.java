/** Builds a pipeline of its text, and wraps each step in its condition and handlers. */
package io.datatransform.core.pipeline;
