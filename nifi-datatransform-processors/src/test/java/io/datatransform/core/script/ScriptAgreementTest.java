package io.datatransform.core.script;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.opensearch.common.settings.Settings;
import org.opensearch.common.xcontent.XContentHelper;
import org.opensearch.common.xcontent.json.JsonXContent;
import org.opensearch.painless.PainlessScriptEngine;
import org.opensearch.painless.spi.Whitelist;
import org.opensearch.script.IngestScript;

/** Runs generated programs here and in Painless itself. For a long run, give -Dprograms=5000. */
class ScriptAgreementTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();

    @Test
    void generatedProgramsGiveTheSameRecords() throws IOException {
        PainlessScriptEngine painless = new PainlessScriptEngine(
                Settings.builder().put("script.painless.regex.enabled", "true").build(),
                Map.of(IngestScript.CONTEXT, Whitelist.BASE_WHITELISTS));
        List<String> differences = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("programs", 25) && differences.size() < 5; seed++) {
            RandomPrograms random = new RandomPrograms(new Random(seed));
            String source = random.program();
            IngestScript real = painless.compile("script", source, IngestScript.CONTEXT, Map.of())
                    .newInstance(new HashMap<>());
            Script own = Script.parse(source, Map.of(), null);
            for (int i = 0; i < 4; i++) {
                String record = random.record();
                Map<String, Object> ctx = XContentHelper.convertToMap(JsonXContent.jsonXContent, record, false);
                real.execute(ctx);
                String expected = JACKSON.writeValueAsString(ctx);
                String found = own.run(ConditionTest.document(record)).record().toString();
                if (!JACKSON.readTree(expected).equals(JACKSON.readTree(found))) {
                    differences.add(String.join("\n", source, record, expected, found));
                    break;
                }
            }
        }
        assertThat(differences).isEmpty();
    }
}
