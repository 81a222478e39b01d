/**
 * Scripts and conditions: one language, a subset of Painless. {@code syntax} reads the text into a {@code tree}, which
 * works on the values of {@code value} and calls only what {@code library} lists.
 */
package io.datatransform.core.script;
