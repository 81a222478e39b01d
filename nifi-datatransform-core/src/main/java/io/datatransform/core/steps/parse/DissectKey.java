package io.datatransform.core.steps.parse;

/**
 * One key of a dissect pattern.
 *
 * @param sign the modifier before its name, or nothing
 * @param after the text that ends its value; empty for a last key that takes the rest
 */
record DissectKey(int index, String sign, String name, int order, boolean padded, String after) {}
