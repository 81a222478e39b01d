package io.datatransform.core.steps.useragent;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Reads user agents by the rules of one regexes.yaml, and remembers the recent ones. */
final class UserAgents {
    /** Web servers refuse a longer header. */
    private static final int MAX_LENGTH = 8192;

    private static final int MAX_REMEMBERED = 10_000;
    private static final int MAX_REMEMBERED_BYTES = 512;
    private static final Rule.Product OTHER = new Rule.Product("Other", "");

    private final List<Rule> browsers;
    private final List<Rule> systems;
    private final List<Rule> devices;
    private final Map<JsonString, Agent> remembered = new ConcurrentHashMap<>();

    /** What is known of one agent, ready to go into records. */
    record Agent(
            Value name, @Nullable Value version, @Nullable Value os, Value device, Value deviceWithType) {}

    /** Read when the first step needs it. */
    static final class BuiltIn {
        static final UserAgents AGENTS = read();

        private BuiltIn() {}

        private static UserAgents read() {
            try (InputStream yaml = requireNonNull(UserAgents.class.getResourceAsStream("/ua_parser/regexes.yaml"))) {
                return new UserAgents(yaml);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    UserAgents(InputStream yaml) {
        Object file =
                new Load(LoadSettings.builder().setSchema(new FailsafeSchema()).build()).loadFromInputStream(yaml);
        Map<?, ?> lists = file instanceof Map<?, ?> map ? map : Map.of();
        browsers = rules(lists.get("user_agent_parsers"), "family", "v1", "v2", "v3", "v4");
        systems = rules(lists.get("os_parsers"), "os", "os_v1", "os_v2", "os_v3", "os_v4");
        devices = rules(lists.get("device_parsers"), "device");
        if (browsers.isEmpty() && systems.isEmpty() && devices.isEmpty()) {
            throw new ConfigException(
                    "The file has no user_agent_parsers, os_parsers or device_parsers. Write it as ua-parser's regexes.yaml.");
        }
    }

    private static List<Rule> rules(@Nullable Object entries, String... parts) {
        List<String> keys = Stream.of(parts).map(part -> part + "_replacement").toList();
        return entries instanceof List<?> list
                ? list.stream()
                        .map(entry -> new Rule(entry instanceof Map<?, ?> map ? map : Map.of(), keys))
                        .toList()
                : List.of();
    }

    Agent read(JsonString header) {
        if (header.byteLength() > MAX_REMEMBERED_BYTES) {
            return parse(header.text());
        }
        Agent agent = remembered.get(header);
        if (agent == null) {
            agent = parse(header.text());
            // The common ones are soon back, and a hit needs no lock to keep an order.
            if (remembered.size() >= MAX_REMEMBERED) {
                remembered.clear();
            }
            remembered.put(header.detached(), agent);
        }
        return agent;
    }

    private Agent parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "The user agent has more than " + MAX_LENGTH + " characters. Set ignore_failure: true to skip it.");
        }
        Trigrams trigrams = new Trigrams(text);
        Rule.Product browser = first(browsers, text, trigrams);
        Rule.Product system = first(systems, text, trigrams);
        String device = first(devices, text, trigrams).name();
        String type = DeviceTypes.of(text, browser.name(), system.name(), device);
        JsonObject named =
                new ObjectBuilder(1).add("name", JsonString.of(device)).build();
        return new Agent(
                JsonString.of(browser.name()),
                browser.version().isEmpty() ? null : JsonString.of(browser.version()),
                system == OTHER ? null : os(system),
                named,
                named.plus(JsonString.of("type"), JsonString.of(type)));
    }

    private static Rule.Product first(List<Rule> rules, String text, Trigrams trigrams) {
        for (Rule rule : rules) {
            Rule.Product product = rule.mayMatch(trigrams) ? rule.match(text) : null;
            if (product != null) {
                return product;
            }
        }
        return OTHER;
    }

    private static Value os(Rule.Product system) {
        ObjectBuilder os = new ObjectBuilder(3).add("name", JsonString.of(system.name()));
        if (!system.version().isEmpty()) {
            os.add("version", JsonString.of(system.version()))
                    .add("full", JsonString.of(system.name() + " " + system.version()));
        }
        return os.build();
    }
}
