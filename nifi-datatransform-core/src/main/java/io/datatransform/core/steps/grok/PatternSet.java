package io.datatransform.core.steps.grok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.opensearch.grok.Grok;

/** The built-in patterns, by the value of ecs_compatibility. Each set is the one before it, with a file of changes. */
enum PatternSet {
    DISABLED(ofLibrary(), "legacy.txt"),
    V1(DISABLED.definitions, "ecs.txt");

    private final Map<String, String> definitions;
    private final Set<String> changed = new HashSet<>();

    PatternSet(Map<String, String> before, String changes) {
        definitions = new TreeMap<>(before);
        lines(PatternSet.class.getResource(changes), changes).forEach(this::apply);
    }

    /** Read from the library's own jar: NiFi's GrokReader has other files under the same names, which could hide them. */
    private static Map<String, String> ofLibrary() {
        String files = "aws bacula bind bro exim firewalls grok-patterns haproxy java junos linux-syslog maven"
                + " mcollective-patterns mongodb nagios postgresql rails redis ruby squid";
        return Stream.of(files.split(" "))
                .flatMap(file -> lines(Grok.class.getResource("Grok.class"), "../../../patterns/" + file))
                .map(line -> line.split("\\s+", 2))
                .filter(words -> words.length == 2)
                .collect(Collectors.toMap(words -> words[0], words -> words[1], (earlier, later) -> later));
    }

    private static Stream<String> lines(@Nullable URL base, String file) {
        try {
            return IOUtils.toString(new URL(base, file), UTF_8)
                    .lines()
                    .map(String::stripLeading)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Map<String, String> definitions() {
        return Collections.unmodifiableMap(definitions);
    }

    Set<String> names() {
        return definitions.keySet();
    }

    @Nullable
    String definition(String name) {
        return definitions.get(name);
    }

    /** Whether the fields that this pattern itself fills have the names that the set promises. */
    boolean hasRightFields(String name) {
        return this == DISABLED || changed.contains(name);
    }

    /** legacy.txt explains the lines. */
    private void apply(String line) {
        String[] words = line.split(" ", 3);
        List<String> names = namesFor(words[0]);
        // A family is changed as one text, with a line for each of its patterns.
        String old =
                names.stream().map(name -> definitions.getOrDefault(name, "")).collect(Collectors.joining("\n"));
        String definition = switch (words[1]) {
            case "is" -> words[2];
            case "was" -> requireNonNull(definitions.get(words[2]), line);
            case "keeps" -> renamed(old, words[2] + ">" + words[2]);
            case "renames" -> Stream.of(words[2].split(" ")).reduce(old, PatternSet::renamed);
            case "ends" -> {
                String[] texts = words[2].split(" with ", 2);
                yield old.substring(0, old.indexOf(texts[0])) + texts[1];
            }
            default -> {
                String[] texts = words[2].split(" with ", 2);
                yield differing(old.replace(texts[0], texts[1]), old, line);
            }
        };
        Iterator<String> each = definition.lines().iterator();
        names.forEach(name -> definitions.put(name, each.next()));
        changed.addAll(names);
    }

    private List<String> namesFor(String written) {
        if (!written.endsWith("*")) {
            return List.of(written);
        }
        String start = written.substring(0, written.length() - 1);
        return names().stream().filter(name -> name.startsWith(start)).toList();
    }

    private static String renamed(String definition, String change) {
        String[] names = change.split("\\??>", 2);
        String inside = names[1].contains("=") ? names[1].replace('=', ':') : "$1:" + names[1];
        String reference = "%{" + (names[1].isEmpty() ? "$1" : inside) + "}";
        Matcher uses = Pattern.compile("%\\{(\\w+):" + names[0] + "(?::\\w+)?}").matcher(definition);
        if (!uses.find()) {
            throw new IllegalStateException("The library's pattern has no field for " + change);
        }
        return uses.replaceAll(change.contains("?>") ? "(?:-|" + reference + ")" : reference);
    }

    private static String differing(String definition, String old, String line) {
        if (definition.equals(old)) {
            throw new IllegalStateException("The library's pattern lacks the text in: " + line);
        }
        return definition;
    }
}
