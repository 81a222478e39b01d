/** Chooses the source for some content, and decompresses gzip. Each format has a package below this one. */
package io.datatransform.core.format;
