package io.datatransform.core.path;

/** A part of a filter. Its three kinds are the three types of RFC 9535. */
sealed interface Expression permits Test, Operand, Query {}
