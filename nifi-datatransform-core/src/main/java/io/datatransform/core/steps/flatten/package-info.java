/** Flattening objects and renaming keys, as a step and for a whole input. */
package io.datatransform.core.steps.flatten;
