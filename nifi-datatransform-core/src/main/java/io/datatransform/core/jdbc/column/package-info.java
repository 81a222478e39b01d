/** Turns the values of columns into JSON, with a dialect for each database. */
package io.datatransform.core.jdbc.column;
