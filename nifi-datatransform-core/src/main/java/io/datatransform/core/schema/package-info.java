/** Column types, and the one inference of a schema from records. */
package io.datatransform.core.schema;
