/** Delivers database rows as FlowFiles, and keeps the position in state. */
package io.datatransform.nifi.database;
