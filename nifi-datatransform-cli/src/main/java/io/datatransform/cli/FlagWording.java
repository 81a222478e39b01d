package io.datatransform.cli;

import io.datatransform.core.config.Property;
import io.datatransform.core.pipeline.tests.syntax.InputOptions;
import io.datatransform.core.record.Mistake;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Wording;
import java.util.Locale;

/** Names settings as flags. */
final class FlagWording implements Wording {
    static final FlagWording FLAGS = new FlagWording();

    private FlagWording() {}

    /** "Text Lines" is text-lines. */
    static String spelling(String label) {
        return label.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
    }

    static String flag(String name) {
        return "--" + spelling(name);
    }

    /** As compilers write it, so that editors and CI can link to it. */
    static String place(Place place) {
        boolean isSetting = isFlag(place.origin());
        String origin = isSetting ? flag(place.origin()) : place.origin();
        return place.line() == 0 ? origin : origin + ":" + place.line() + ":" + place.column();
    }

    static String mistake(Mistake mistake) {
        return (mistake.place() == null ? "" : place(mistake.place()) + ": ")
                + FLAGS.apply(mistake.problem())
                + (mistake.calledAt() == null ? "" : " (Called at " + place(mistake.calledAt()) + ".)");
    }

    private static boolean isFlag(String setting) {
        return setting.equals(Setting.ROUTES.label())
                || Flags.all().anyMatch(property -> property.name().equals(setting));
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    @Override
    public String of(Setting setting) {
        String name = setting.prefix() + setting.label();
        if (isFlag(name)) {
            return flag(name);
        }
        return switch (setting) {
            case ERROR_HANDLING -> "--rejects";
            case ON_COLLISION -> InputOptions.spelling(name);
            default -> name + " (only in NiFi)";
        };
    }

    /** A value that no flag takes is that of a step's option. */
    @Override
    public String ofValue(String label) {
        boolean ofFlag = Flags.all()
                .anyMatch(property -> property.kind() instanceof Property.Choices choices
                        && choices.labels().contains(label));
        return ofFlag ? spelling(label) : InputOptions.spelling(label);
    }

    @Override
    public String of(Tool tool) {
        return tool == Tool.PARAMETER ? "--param NAME=VALUE" : tool.label();
    }
}
