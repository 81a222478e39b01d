/**
 * All that a script can reach: a table of types and their members, with a file for each family. Each member is a line
 * of code here, so nothing is found by reflection. The reference in the docs is generated from the tables.
 */
package io.datatransform.core.script.library;
