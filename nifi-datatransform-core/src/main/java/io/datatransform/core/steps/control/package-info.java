/** Steps that decide which steps run, and where a record goes. */
package io.datatransform.core.steps.control;
