package io.datatransform.core.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.JsonString;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What OpenSearch cannot judge: it lacks the option, or gives something else. */
class ParsingStepsTest {
    @ParameterizedTest(name = "{index}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            grok: {field: m, patterns: ['%{INT:n:int} %{INT:n} %{WORD:[a][b]}']} ¦ 1 2 x ¦ {"n":[1,"2"],"a":{"b":"x"}}
            grok: {field: m, patterns: ['%{NUMBER:a:float} %{NUMBER:b:double} %{WORD:c:boolean} %{INT:d:ip}']} ¦ 0.1234567890123 +2 TRUE 4 ¦ {"a":0.1234567890123,"b":2.0,"c":true,"d":"4"}
            grok: {field: m, patterns: ['%{INT:n}'], validate_only: true} ¦ 1 ¦ {}
            grok: {field: m, patterns: ['^%{INT}', '%{WORD:_ingest.w}'], trace_match: true}, set: {field: i, value: '{{_ingest._grok_match_index}}{{_ingest.w}}'} ¦ x ¦ {"i":"1x"}
            grok: {field: m, patterns: ['%{COMBINEDAPACHELOG}'], ecs_compatibility: v1} ¦ ::1 - al [10/Oct/2000:13:55:36 -0700] "GET /a HTTP/1.0" 200 - "-" "curl" ¦ {"source":{"address":"::1"},"user":{"name":"al"},"timestamp":"10/Oct/2000:13:55:36 -0700","http":{"request":{"method":"GET"},"version":"1.0","response":{"status_code":200}},"url":{"original":"/a"},"user_agent":{"original":"curl"}}
            grok: {field: m, patterns: ['%{SYSLOG5424LINE}'], ecs_compatibility: v1} ¦ <34>1 2003-10-11T22:14:15Z h su 7 - - hi ¦ {"log":{"syslog":{"priority":34}},"system":{"syslog":{"version":"1"}},"timestamp":"2003-10-11T22:14:15Z","host":{"hostname":"h"},"process":{"name":"su","pid":7},"message":"hi"}
            grok: {field: m, patterns: ['%{SYSLOGLINE}'], ecs_compatibility: v1} ¦ Mar  7 04:02:16 h cron[4]: hi ¦ {"timestamp":"Mar  7 04:02:16","host":{"hostname":"h"},"process":{"name":"cron","pid":4},"message":"hi"}
            grok: {field: m, patterns: ['^%{HAPROXYHTTPBASE}$'], ecs_compatibility: v1}, remove: {field: haproxy} ¦ 192.0.2.7:5 [09/Dec/2013:12:59:46.633] f b/<NOSRV> 0/-1/1/2/3 200 9 - - ---- 1/1/1/1/0 0/0 {h} "GET /a?b HTTP/1.1" ¦ {"source":{"address":"192.0.2.7","port":5,"bytes":9},"http":{"response":{"status_code":200},"request":{"method":"GET"},"version":"1.1"},"url":{"original":"/a?b","path":"/a","query":"b"}}
            dissect: {field: m, pattern: '%{a} %%{b}% of %{c}'} ¦ x y %5% of 7 ¦ {"a":"x y","b":"5","c":"7"}
            dissect: {field: m, pattern: '시각 %{a} %{b}'} ¦ 시각 1 2 ¦ {"a":"1","b":"2"}
            kv: {field: m, field_split: ' ', value_split: '='} ¦ =1 a..b=2 c[0]=3 ¦ {"":"1","a..b":"2","c[0]":"3"}
            csv: {field: m, target_fields: [a, b, c]} ¦ 1, ,3 ¦ {"a":"1","b":" ","c":"3"}
            csv: {field: m, target_fields: [a, b, c], trim: true} ¦ 1, ,3 ¦ {"a":"1","c":"3"}
            set: {field: k, value: m}, kv: {field: '{{k}}', target_field: 'in_{{k}}', field_split: ' ', value_split: '='} ¦ a=1 ¦ {"k":"m","in_m":{"a":"1"}}
            convert: {field: m, type: long}, script: {source: 'ctx.a = ctx.m instanceof Long; ctx.n = ctx.m + 1; ctx.i = 1'}, script: {source: 'ctx.n = ctx.n instanceof Long; ctx.i = ctx.i instanceof Integer'} ¦ 7 ¦ {"a":true,"n":true,"i":true}
            convert: {field: m, type: long}, convert: {field: m, type: integer}, set: {field: a, value: 1, if: ctx.m instanceof Integer} ¦ 7 ¦ {"a":1}
            bytes: {field: m, target_field: n} ¦ 1.1kb ¦ {"n":1126}
            uri_parts: {field: m} ¦ /v1.2/a?q=%E9 ¦ {"url":{"scheme":null,"domain":null,"path":"/v1.2/a","query":"q=%E9","original":"/v1.2/a?q=%E9"}}
            uri_parts: {field: m, keep_original: false} ¦ ftp://u:p@h/a b.c#f ¦ {"url":{"scheme":"ftp","user_info":"u:p","username":"u","password":"p","domain":"h","path":"/a b.c","extension":"c","fragment":"f"}}
            """)
    void gives(String steps, String text, String fields) {
        assertThat(run(steps + ", remove: {field: m}", text)).containsExactly(fields);
    }

    @ParameterizedTest(name = "{index}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            grok: {field: m, patterns: ['%{INT:n:int}']} ¦ 2147483648 ¦ '2147483648' for 'n', which is not a valid int
            grok: {field: m, patterns: ['%{WORD:b:boolean}']} ¦ yes ¦ which is not a valid boolean
            grok: {field: m, patterns: ['%{NUMBR:n}']} ¦ 1 ¦ Did you mean 'NUMBER'?
            grok: {field: m, patterns: ['%{A}'], pattern_definitions: {A: '%{B}', B: 'x%{A:a}'}} ¦ 1 ¦ A > B > A
            grok: {field: m, patterns: [a, '[%{INT}']} ¦ 1 ¦ The pattern '[%{INT}', or a definition
            dissect: {field: m, pattern: '%{a}%{b}'} ¦ 1 ¦ cannot be separated
            dissect: {field: m, pattern: '%{a} %{*k}=%{&k}'} ¦ 1 a=2 ¦ Two parts of the value are named 'a'
            dissect: {field: m, pattern: '%{*a} %{b}'} ¦ 1 ¦ one %{&name} for each
            csv: {field: m, target_fields: [a], separator: '\\t'} ¦ 1 ¦ where one character should be
            bytes: {field: m} ¦ 8192pb ¦ is more than
            uri_parts: {field: m} ¦ /a b ¦ is not a valid URI at its character 3
            """)
    void refuses(String step, String text, String message) {
        assertThatThrownBy(() -> run(step, text)).hasMessageContaining(message);
    }

    @Test
    void uriPartsRemovesAFieldInsideItsTarget() {
        TestPipeline pipeline = TestPipeline.compile("- uri_parts: {field: url.original, remove_if_successful: true}");
        assertThat(pipeline.run("{\"url\":{\"original\":\"a:b\"}}"))
                .containsExactly("{\"url\":{\"scheme\":\"a\",\"domain\":null,\"original\":\"a:b\"}}");
    }

    private static List<String> run(String steps, String text) {
        return TestPipeline.compile("[" + steps + "]").run("{\"m\":" + JsonString.of(text) + "}");
    }
}
