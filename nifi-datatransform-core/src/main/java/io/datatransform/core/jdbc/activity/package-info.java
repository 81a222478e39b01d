/** Asks a database server which transactions are still open. */
package io.datatransform.core.jdbc.activity;
