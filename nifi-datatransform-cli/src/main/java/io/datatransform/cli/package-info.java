/**
 * The command line: {@code run}, {@code check}, {@code test} and {@code trace}. It turns flags into the core's
 * properties and files into its content and outputs, and leaves all work on records to the core.
 */
package io.datatransform.cli;
