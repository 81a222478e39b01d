/** JSON in any framing as a source, and as a sink for one output or many. */
package io.datatransform.core.format.json;
