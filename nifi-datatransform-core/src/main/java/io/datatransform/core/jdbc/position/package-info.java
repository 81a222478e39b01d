/** What is remembered between runs to find late rows, and its stored formats. */
package io.datatransform.core.jdbc.position;
