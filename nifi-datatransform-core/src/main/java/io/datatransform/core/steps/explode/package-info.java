/** Making rows of an array, as a step and for arrays of any size. */
package io.datatransform.core.steps.explode;
