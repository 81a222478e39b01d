/** Steps that change the type of a value. */
package io.datatransform.core.steps.convert;
