/** Finding repeated records, as a step and for a whole input. */
package io.datatransform.core.steps.duplicates;
