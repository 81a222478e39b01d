/** Steps that set, move and remove fields. */
package io.datatransform.core.steps.fields;
