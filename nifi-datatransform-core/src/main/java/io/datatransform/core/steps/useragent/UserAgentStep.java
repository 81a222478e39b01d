package io.datatransform.core.steps.useragent;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.geoip.LookupFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

public final class UserAgentStep {
    private enum Property {
        NAME,
        VERSION,
        OS,
        DEVICE,
        ORIGINAL;

        private final JsonString key = JsonString.of(name().toLowerCase(Locale.ROOT));
    }

    private static final Option<Field> TARGET_FIELD = Option.preset(
            "target_field", "user_agent", Readers::target, "Where the result goes. What was there is replaced.");
    private static final Option<List<Property>> PROPERTIES = Option.optional(
            "properties",
            (written, context) -> Readers.list(written, context).stream()
                    .map(each -> Readers.choice(Property.class).read(each, context))
                    .distinct()
                    .toList(),
            "Which of `name`, `version`, `os`, `device` and `original` to write, if not all.");
    private static final Option<Boolean> EXTRACT_DEVICE_TYPE = Option.flag(
            "extract_device_type",
            false,
            "Whether to guess `device.type`: `Desktop`, `Phone`, `Tablet`, `Robot` or `Other`.");
    private static final Option<UserAgents> REGEX_FILE = Option.optional(
            "regex_file",
            UserAgentStep::ownPatterns,
            "Your own patterns, written as ua-parser's `regexes.yaml`: the name of a file in the folder GeoIP Databases.");
    private static final Option<Boolean> ECS = Option.flag("ecs", true, "Has no effect, as in Elasticsearch 8.");

    public static final StepType TYPE = new StepType(
                    "user_agent",
                    "Finds the browser, the operating system and the device in a User-Agent header of up to 8,192 characters.",
                    List.of(
                            FieldChange.FIELD,
                            TARGET_FIELD,
                            PROPERTIES,
                            EXTRACT_DEVICE_TYPE,
                            REGEX_FILE,
                            ECS,
                            FieldChange.IGNORE_MISSING),
                    UserAgentStep::build)
            .example(
                    "{field: agent, target_field: agent, properties: [name, version, os, device], extract_device_type: true}",
                    "{'agent':'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:121.0) Gecko/20100101 Firefox/121.0'}",
                    "{'agent':{'name':'Firefox','version':'121.0','os':{'name':'Windows','version':'10','full':'Windows 10'},"
                            + "'device':{'name':'Other','type':'Desktop'}}}")
            .example(
                    "{field: agent}",
                    "{'agent':'-'}",
                    "{'agent':'-','user_agent':{'name':'Other','device':{'name':'Other'},'original':'-'}}");

    private UserAgentStep() {}

    private static UserAgents ownPatterns(Value written, BuildContext context) {
        Path file = LookupFiles.find(Readers.text(written, context), context);
        try (InputStream yaml = Files.newInputStream(file)) {
            return new UserAgents(yaml);
        } catch (IOException | YamlEngineException e) {
            throw new ConfigException(
                    "The file " + file + " cannot be read as YAML. Check its content and its permissions.");
        }
    }

    private static Step build(Options options) {
        UserAgents agents = Objects.requireNonNullElseGet(options.find(REGEX_FILE), () -> UserAgents.BuiltIn.AGENTS);
        List<Property> properties = Objects.requireNonNullElse(options.find(PROPERTIES), List.of(Property.values()));
        boolean withType = options.get(EXTRACT_DEVICE_TYPE);
        return Step.of(FieldChange.of(
                options.get(FieldChange.FIELD),
                options.get(TARGET_FIELD),
                options.get(FieldChange.IGNORE_MISSING),
                (value, at) -> {
                    if (!(value instanceof JsonString header)) {
                        throw FieldChange.wrongKind(value, "a string");
                    }
                    UserAgents.Agent agent = agents.read(header);
                    ObjectBuilder result = new ObjectBuilder(properties.size());
                    for (Property property : properties) {
                        result.addIfPresent(
                                property.key,
                                switch (property) {
                                    case NAME -> agent.name();
                                    case VERSION -> agent.version();
                                    case OS -> agent.os();
                                    case DEVICE -> withType ? agent.deviceWithType() : agent.device();
                                    case ORIGINAL -> header;
                                });
                    }
                    return result.build();
                }));
    }
}
