/** Steps that read dates. */
package io.datatransform.core.steps.dates;
