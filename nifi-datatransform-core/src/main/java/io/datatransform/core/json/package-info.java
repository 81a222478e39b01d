/** The JSON syntax: checks bytes against RFC 8259, and builds values that point into them. */
package io.datatransform.core.json;
