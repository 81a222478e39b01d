package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.datatransform.DuckDb;
import io.datatransform.JsonText;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.MockProcessContext;
import org.apache.nifi.util.TestRunner;

/** One entry of a file in src/test/resources/cases, where README.md explains the keys. */
public record Case(
        String name,
        String processor,
        Map<String, String> properties,
        String input,
        List<Input> inputs,
        List<Earlier> after,
        Map<String, List<Expected>> expect,
        List<String> invalid,
        @JsonProperty("key_order") String keyOrder,
        @JsonProperty("file_order") String fileOrder) {

    public record Input(String content, Map<String, String> attributes, String charset, boolean gzip) {
        byte[] bytes() {
            byte[] text = content.getBytes(charset == null ? UTF_8 : Charset.forName(charset));
            return gzip ? Run.gzip(text) : text;
        }
    }

    public record Earlier(String processor, Map<String, String> properties, String relationship) {}

    private record Queued(byte[] content, Map<String, String> attributes) {}

    public record Expected(String content, String text, Map<String, String> attributes, List<String> mentions) {}

    public void check() {
        TestRunner runner = Run.runner(processor, orEmpty(properties));
        if (invalid != null) {
            Collection<ValidationResult> results = ((MockProcessContext) runner.getProcessContext()).validate();
            assertThat(results).isNotEmpty();
            assertThat(results.stream().map(ValidationResult::getExplanation).collect(Collectors.joining("\n")))
                    .contains(invalid);
            return;
        }
        List<Queued> all = queued();
        run(runner, all);

        List<MockFlowFile> failed = runner.getFlowFilesForRelationship("failure");
        assertThat(failed.stream().map(flowFile -> flowFile.getAttribute("error.message")))
                .as("failures")
                .hasSameSizeAs(expect.getOrDefault("failure", List.of()));
        for (MockFlowFile flowFile : failed) {
            assertThat(all).anyMatch(each -> Arrays.equals(each.content(), flowFile.toByteArray()));
            assertThat(flowFile.getAttribute("error.message")).doesNotContain("Exception", "java.", "\uFFF9");
        }
        Set<String> relationships = new TreeSet<>(expect.keySet());
        runner.getProcessor().getRelationships().stream()
                .map(Relationship::getName)
                .filter(relationship -> !relationship.equals("original"))
                .forEach(relationships::add);
        relationships.forEach(relationship -> check(relationship, runner.getFlowFilesForRelationship(relationship)));
    }

    private List<Queued> queued() {
        List<Queued> queued = (inputs == null ? List.of(new Input(input, null, null, false)) : inputs)
                .stream()
                        .map(each -> new Queued(each.bytes(), orEmpty(each.attributes())))
                        .toList();
        for (Earlier earlier : after == null ? List.<Earlier>of() : after) {
            TestRunner runner = Run.runner(earlier.processor(), orEmpty(earlier.properties()));
            run(runner, queued);
            queued =
                    runner
                            .getFlowFilesForRelationship(Objects.requireNonNullElse(earlier.relationship(), "success"))
                            .stream()
                            .map(each -> new Queued(each.toByteArray(), each.getAttributes()))
                            .toList();
        }
        return queued;
    }

    private static void run(TestRunner runner, List<Queued> queued) {
        queued.forEach(each -> runner.enqueue(each.content(), each.attributes()));
        runner.run(queued.size());
        runner.assertQueueEmpty();
    }

    private void check(String relationship, List<MockFlowFile> flowFiles) {
        List<Expected> expected = expect.getOrDefault(relationship, List.of());
        if ("any".equals(fileOrder) && relationship.equals("success")) {
            List<String> order = expected.stream()
                    .map(each -> each.attributes().get("partition.path"))
                    .toList();
            flowFiles = flowFiles.stream()
                    .sorted(Comparator.comparing(each -> order.indexOf(each.getAttribute("partition.path"))))
                    .toList();
        }
        assertThat(flowFiles.stream().map(Run::text)).as(relationship).hasSameSizeAs(expected);
        for (int i = 0; i < expected.size(); i++) {
            Expected wanted = expected.get(i);
            MockFlowFile flowFile = flowFiles.get(i);
            String text = Run.text(flowFile);
            assertThat(text).as("a reference that no front end has worded").doesNotContain("\uFFF9");
            if (wanted.content() != null) {
                boolean anyOrder = "any".equals(keyOrder);
                assertThat(JsonText.values(text, anyOrder)).isEqualTo(JsonText.values(wanted.content(), anyOrder));
            }
            if (wanted.text() != null) {
                assertThat(text).isEqualTo(wanted.text());
            }
            orEmpty(wanted.attributes())
                    .forEach((key, value) ->
                            assertThat(attribute(flowFile, key)).as(key).isEqualTo(value));
            if (wanted.mentions() != null) {
                assertThat(relationship.equals("failure") ? flowFile.getAttribute("error.message") : text)
                        .contains(wanted.mentions());
            }
        }
    }

    private static String attribute(MockFlowFile flowFile, String key) {
        if (!key.startsWith("type.")) {
            return flowFile.getAttribute(key);
        }
        String name = key.substring("type.".length()) + " ";
        return DuckDb.types(flowFile.toByteArray()).stream()
                .filter(column -> column.startsWith(name))
                .map(column -> column.substring(name.length()))
                .findFirst()
                .orElse(null);
    }

    private static Map<String, String> orEmpty(Map<String, String> map) {
        return map == null ? Map.of() : map;
    }
}
