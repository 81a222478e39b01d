/** A compiled script: nodes that run themselves, with variables as slots and calls resolved. Threads share a tree. */
package io.datatransform.core.script.tree;
