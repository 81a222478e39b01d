/** The language of conditions, a subset of Painless. */
package io.datatransform.core.script;
