package io.datatransform.core.path;

import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;

/** A value that a path leads to, and its place. */
public record Match(Value value, Location at) {}
