package io.datatransform.core.steps.geoip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.TestPipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeoIpStepTest {
    private static final String KNOWN = "{\"ip\":\"192.0.2.1\"}";

    @TempDir
    Path folder;

    private TestPipeline own() {
        return TestPipeline.withFiles(
                "- geoip: {field: ip, target_field: ip, database_file: own.mmdb}", folder.toString());
    }

    @Test
    void givesTheUsualPropertiesAndTheSmallestRegion() {
        assertThat(TestPipeline.compile("- geoip: {field: ip, target_field: ip}")
                        .run(KNOWN))
                .containsExactly(
                        "{\"ip\":{\"continent_name\":\"Europe\",\"country_iso_code\":\"NO\",\"country_name\":\"Norway\","
                                + "\"region_iso_code\":\"NO-46\",\"region_name\":\"Vestland\",\"city_name\":\"Bergen\","
                                + "\"location\":{\"lat\":60.39,\"lon\":5.32}}}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"true|{\"city_name\":\"Bergen\"}", "false|[null,{\"city_name\":\"Bergen\"}]"})
    void takesAnArray(boolean firstOnly, String expected) {
        String step = "- geoip: {field: ip, target_field: ip, properties: [CITY_NAME], first_only: " + firstOnly + "}";
        assertThat(TestPipeline.compile(step).run("{\"ip\":[\"c000:200::1\",\"192.0.2.1\"]}"))
                .containsExactly("{\"ip\":" + expected + "}");
    }

    @Test
    void aFileThatIsWrittenOverCountsFromTheNextBuild() throws IOException {
        TinyDatabases.write(folder.resolve("own.mmdb"), "GeoIP2-Domain", Map.of("domain", "old.example"));
        TestPipeline running = own();
        TinyDatabases.write(folder.resolve("own.mmdb"), "GeoIP2-Domain", Map.of("domain", "newer.example"));
        assertThat(own().run(KNOWN)).containsExactly("{\"ip\":{\"domain\":\"newer.example\"}}");
        assertThat(running.run(KNOWN)).containsExactly("{\"ip\":{\"domain\":\"old.example\"}}");
    }

    @Test
    void readsIpinfo() throws IOException {
        TinyDatabases.write(folder.resolve("own.mmdb"), "ipinfo asn.mmdb", Map.of("asn", "AS64496", "name", "Example"));
        assertThat(own().run(KNOWN).get(0)).contains("\"asn\":64496,\"organization_name\":\"Example\"");
    }

    @Test
    void isInvalidWithoutAUsableFile() throws IOException {
        assertThatThrownBy(() -> TestPipeline.withFiles("- geoip: {field: ip}", ""))
                .hasMessageContaining("Set GeoIP Databases");
        assertThatThrownBy(this::own).hasMessageContaining("There is no file 'own.mmdb'");
        Files.writeString(folder.resolve("own.mmdb"), "");
        assertThatThrownBy(this::own).hasMessageContaining("cannot be read as a MaxMind DB");
        TinyDatabases.write(folder.resolve("own.mmdb"), "Weather", Map.of("rain", true));
        assertThatThrownBy(this::own).hasMessageContaining("'Weather', which is not supported");
        assertThatThrownBy(() -> TestPipeline.compile("- geoip: {field: ip, properties: [city_nam]}"))
                .hasMessageContaining("'city_name'");
    }

    @Test
    void readsNoFileOutsideTheFolder() {
        String outside = Path.of(TinyDatabases.FOLDER, "GeoLite2-City.mmdb").toString();
        assertThatThrownBy(() -> TestPipeline.withFiles(
                        "- geoip: {field: ip, database_file: '" + outside + "'}", folder.toString()))
                .hasMessageContaining("There is no file");
    }
}
