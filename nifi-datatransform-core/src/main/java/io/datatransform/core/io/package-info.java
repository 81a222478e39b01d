/** The seams (content, source, stage, sink, output), and the one run that joins them. */
package io.datatransform.core.io;
