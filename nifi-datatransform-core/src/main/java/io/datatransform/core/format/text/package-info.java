/** Lines of text as a source. */
package io.datatransform.core.format.text;
