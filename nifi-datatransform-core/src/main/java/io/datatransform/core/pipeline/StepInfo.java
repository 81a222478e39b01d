package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.record.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says which step of which pipeline something is about.
 *
 * @param label its tag, or else its type and number
 * @param reads the fields that it expects to find
 * @param place where it is written
 */
public record StepInfo(
        String label, String type, @Nullable String tag, String pipeline, List<Field> reads, Place place) {}
