/** CSV as people save it, as a source. */
package io.datatransform.core.format.csv;
