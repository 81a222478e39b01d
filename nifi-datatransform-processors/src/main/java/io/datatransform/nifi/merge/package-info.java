/** Holds FlowFiles in bins, and merges those that leave. */
package io.datatransform.nifi.merge;
