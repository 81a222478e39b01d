package io.datatransform.core.merge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parts that leave together.
 *
 * @param problem why they cannot be merged; null if they can
 */
public record Group<T>(List<T> parts, @Nullable String problem) {}
