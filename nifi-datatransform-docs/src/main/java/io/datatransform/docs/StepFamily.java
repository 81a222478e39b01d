package io.datatransform.docs;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.StepTypes;
import java.util.List;
import java.util.stream.Stream;

/** The headings of the list of steps. A step belongs to the family that names its package. */
enum StepFamily {
    FIELDS("Change fields", "fields", "fingerprint"),
    PARSE("Parse text", "grok", "parse"),
    TYPES("Types and dates", "convert", "dates"),
    TEXT("Edit text", "text", "base64"),
    ROWS("Make rows", "explode", "flatten", "duplicates"),
    WEB("Web and network", "web", "useragent", "geoip", "network"),
    CONTROL("Route, control and script", "control", "script");

    private final String title;
    private final List<String> packages;

    StepFamily(String title, String... packages) {
        this.title = title;
        this.packages = List.of(packages);
    }

    String title() {
        return title;
    }

    List<StepType> steps() {
        return StepTypes.ALL.stream().filter(type -> of(type) == this).toList();
    }

    private static StepFamily of(StepType type) {
        String name = type.builder().getClass().getPackageName();
        return Stream.of(values())
                .filter(family -> family.packages.contains(name.substring(name.lastIndexOf('.') + 1)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Add " + name + " to a StepFamily, for " + type.name()));
    }
}
