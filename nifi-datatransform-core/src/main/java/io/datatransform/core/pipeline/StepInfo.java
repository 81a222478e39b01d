package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says which step of which pipeline something is about.
 *
 * @param label its tag, or else its type and number
 * @param reads the fields that it expects to find
 */
public record StepInfo(String label, String type, @Nullable String tag, String pipeline, List<Field> reads) {}
