/** Steps that make fields and numbers of text. */
package io.datatransform.core.steps.parse;
