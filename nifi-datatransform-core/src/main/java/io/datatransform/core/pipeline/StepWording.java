package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Wording;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Names the settings that a step has as its options. It leaves all others to the front end. */
record StepWording(StepType type) implements Wording {
    @Override
    public @Nullable String of(Setting setting) {
        String name = switch (setting) {
            case ARRAY_PATH -> "field";
            case CHARACTER_SET -> "charset";
            default -> ofValue(setting.label());
        };
        return type.options().stream().anyMatch(option -> option.name().equals(name)) ? name : null;
    }

    @Override
    public String ofValue(String label) {
        return label.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    @Override
    public @Nullable String of(Tool tool) {
        return tool == Tool.FLATTEN ? tool.label() : null;
    }
}
