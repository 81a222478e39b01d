/** Bytes as text, and regular expressions whose work is bounded. */
package io.datatransform.core.text;
