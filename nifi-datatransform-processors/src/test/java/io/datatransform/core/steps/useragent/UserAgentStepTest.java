package io.datatransform.core.steps.useragent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.ConfigException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserAgentStepTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/120.0.6099.71 Safari/537.36 | Chrome 120.0.6099.71, Mac OS X 10.15.7, Mac, Desktop
            Mozilla/5.0 (iPad; CPU OS 17_1 like Mac OS X) Version/17.1 Mobile/15E148 Safari/604.1 | Mobile Safari 17.1, iOS 17.1, iPad, Tablet
            Mozilla/5.0 (Linux; Android 13; SM-S911B) AppleWebKit/537.36 Chrome/119.0.0.0 Mobile Safari/537.36 | Chrome Mobile 119.0.0.0, Android 13, Samsung SM-S911B, Phone
            Mozilla/5.0 (compatible; Googlebot/2.1) | Googlebot 2.1, , Spider, Robot
            curl/8.4.0 | curl 8.4.0, , Other, Other
            """)
    void readsUsualAgents(String agent, String expected) {
        TestPipeline pipeline = TestPipeline.compile("""
                - user_agent: {field: a, target_field: u, extract_device_type: true}
                - set: {field: a, value: '{{u.name}} {{u.version}}, {{u.os.full}}, {{u.device.name}}, {{u.device.type}}'}
                - remove: {field: u}
                """);
        for (int time = 0; time < 2; time++) {
            assertThat(pipeline.run("{\"a\":\"" + agent + "\"}")).containsExactly("{\"a\":\"" + expected + "\"}");
        }
    }

    @Test
    void refusesAHugeAgent() {
        assertThatThrownBy(() ->
                        TestPipeline.compile("- user_agent: {field: a}").run("{\"a\":\"" + "x".repeat(8193) + "\"}"))
                .hasMessageContaining("more than 8192 characters");
    }

    @Test
    void takesTheUsersPatterns(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("own.yml"), "user_agent_parsers:\n- {regex: '(?i)(till)', v1_replacement: 1.10}");
        String step = "- user_agent: {field: a, target_field: a, regex_file: own.yml, properties: [name, version]}";
        assertThat(TestPipeline.withFiles(step, folder.toString()).run("{\"a\":\"TILL\"}"))
                .containsExactly("{\"a\":{\"name\":\"TILL\",\"version\":\"1.10\"}}");
    }

    @Test
    void noRuleThatMatchesIsPassedOver() {
        String[] pieces = "a b ab ba AB abc ( ( (?: ) ) | ? * + +? {0,2} {2} [ab] [^a|(] . \\. \\b \\w \\x61 (?!a) ^ $"
                .split(" ");
        Random random = new Random(1);
        int skipped = 0;
        for (int i = 0; i < 10_000; i++) {
            String regex = random.ints(1 + random.nextInt(7), 0, pieces.length)
                    .mapToObj(n -> pieces[n])
                    .collect(Collectors.joining());
            Rule rule;
            try {
                rule = new Rule(Map.of("regex", regex, "regex_flag", "i", "name", "x"), List.of("name"));
            } catch (ConfigException e) {
                continue;
            }
            for (int j = 0; j < 10; j++) {
                String text = random.ints(random.nextInt(8), 0, 7)
                        .mapToObj(n -> "aabbAc.".substring(n, n + 1))
                        .collect(Collectors.joining());
                if (!rule.mayMatch(new Trigrams(text))) {
                    skipped++;
                    assertThat(rule.match(text)).as("%s on %s", regex, text).isNull();
                }
            }
        }
        assertThat(skipped).isGreaterThan(1000);
    }
}
