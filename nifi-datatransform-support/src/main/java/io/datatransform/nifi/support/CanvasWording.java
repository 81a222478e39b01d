package io.datatransform.nifi.support;

import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Wording;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.nifi.components.PropertyDescriptor;

/**
 * Names settings as the properties of one processor, and tools as processors.
 *
 * @param properties the names of that processor's
 */
public record CanvasWording(Set<String> properties) implements Wording {
    /** A processor that lacks one of these points to the one that has it. */
    private static final Set<Setting> OF_TRANSFORM_JSON =
            Set.of(Setting.INPUT_FORMAT, Setting.RECORD_READER, Setting.ROUTES);

    public static CanvasWording of(List<PropertyDescriptor> properties) {
        return new CanvasWording(
                properties.stream().map(PropertyDescriptor::getName).collect(Collectors.toSet()));
    }

    @Override
    public String of(Setting setting) {
        if (OF_TRANSFORM_JSON.contains(setting) && !properties.contains(setting.label())) {
            return "TransformJson's " + setting.label();
        }
        String prefixed =
                (setting == Setting.COLUMN_TYPES && !properties.contains(setting.label()) ? "CSV " : setting.prefix())
                        + setting.label();
        return properties.contains(prefixed) ? prefixed : setting.label();
    }

    @Override
    public String of(Tool tool) {
        return switch (tool) {
            case FLATTEN -> "FlattenKeys";
            case EXPLODE, STREAM_ARRAY -> "SplitJsonArray";
            case CONVERT_CHARACTER_SET -> "ConvertCharacterSet";
            case AVRO_CONTAINER -> "SplitAvro's Output Strategy Datafile";
            case PARAMETER -> "a property of the processor";
            case DECOMPRESS -> "CompressContent";
        };
    }
}
