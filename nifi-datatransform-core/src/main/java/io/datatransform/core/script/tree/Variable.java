package io.datatransform.core.script.tree;

import io.datatransform.core.script.value.ScriptType;

/** @param captured whether it is a lambda's copy of a variable outside it */
public record Variable(int slot, ScriptType type, boolean captured) {}
