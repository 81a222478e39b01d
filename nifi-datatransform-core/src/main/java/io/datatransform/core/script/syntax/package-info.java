/** Painless's grammar, by recursive descent. Names are resolved as they are read. */
package io.datatransform.core.script.syntax;
