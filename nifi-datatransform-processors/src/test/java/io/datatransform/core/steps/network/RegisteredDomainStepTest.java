package io.datatransform.core.steps.network;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.pipeline.TestPipeline;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegisteredDomainStepTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.b.example.com | ,'domain':'a.b.example.com','registered_domain':'example.com','top_level_domain':'com','subdomain':'a.b'
            example.lan     | ""
            co.uk           | ,'domain':'co.uk','top_level_domain':'co.uk'
            localhost       | ""
            """)
    void addsThePartsToTheRecord(String host, String parts) {
        assertThat(TestPipeline.compile("- registered_domain: {field: h, target_field: ''}")
                        .run("{\"h\":\"" + host + "\"}"))
                .containsExactly(("{'h':'" + host + "'" + parts + "}").replace('\'', '"'));
    }
}
