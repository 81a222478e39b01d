/**
 * The values of a running script, and the limits on its work. They are Java's own strings, numbers and dates, with maps
 * and lists that are copy-on-write views of the record.
 */
package io.datatransform.core.script.value;
