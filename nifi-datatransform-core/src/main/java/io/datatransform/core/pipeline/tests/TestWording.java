package io.datatransform.core.pipeline.tests;

import io.datatransform.core.pipeline.tests.syntax.InputOptions;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Wording;

/** Names a setting by its key in a test, since a test takes none from the processor or the command. */
final class TestWording implements Wording {
    static final Wording KEYS = new TestWording();

    private TestWording() {}

    @Override
    public String of(Setting setting) {
        String name = setting.prefix() + setting.label();
        return InputOptions.PROPERTIES.stream()
                        .anyMatch(property -> property.name().equals(name))
                ? InputOptions.spelling(name)
                : setting.label();
    }

    @Override
    public String of(Tool tool) {
        return tool == Tool.PARAMETER ? "an entry of this test's params" : tool.label();
    }
}
