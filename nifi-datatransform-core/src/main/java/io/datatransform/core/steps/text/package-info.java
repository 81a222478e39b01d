/** Steps that work on strings. */
package io.datatransform.core.steps.text;
