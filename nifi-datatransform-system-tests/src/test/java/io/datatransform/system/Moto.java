package io.datatransform.system;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** The stand-in for Glue and S3, on loopback. Its clients get static keys, and so never look for real ones. */
final class Moto implements AutoCloseable {
    static final String WAREHOUSE = "s3://lake/warehouse";

    private static final String KEY = "testing";
    private static final String REGION = "us-east-1";

    static final List<String> JVM_OPTIONS = List.of(
            "-Daws.accessKeyId=" + KEY,
            "-Daws.secretAccessKey=" + KEY,
            "-Daws.region=" + REGION,
            "-Daws.disableEc2Metadata=true",
            "-Daws.configFile=/dev/null",
            "-Daws.sharedCredentialsFile=/dev/null");
    static final Map<String, String> ENVIRONMENT = Map.of(
            "AWS_ACCESS_KEY_ID",
            KEY,
            "AWS_SECRET_ACCESS_KEY",
            KEY,
            "AWS_DEFAULT_REGION",
            REGION,
            "AWS_EC2_METADATA_DISABLED",
            "true",
            "AWS_CONFIG_FILE",
            "/dev/null",
            "AWS_SHARED_CREDENTIALS_FILE",
            "/dev/null");

    private final Program server;
    private final String endpoint;

    Moto() throws IOException, InterruptedException {
        int port = NiFiHome.freePort();
        endpoint = "http://" + NiFiHome.LOOPBACK + ":" + port;
        String command = Program.LAKE_READERS.resolve("bin/moto_server").toString();
        server = Program.server("moto", List.of(command, "--host", NiFiHome.LOOPBACK, "--port", "" + port));
        server.awaitPort(port);
        HttpRequest createBucket = HttpRequest.newBuilder(URI.create(endpoint + "/lake"))
                .version(HttpClient.Version.HTTP_1_1)
                .PUT(HttpRequest.BodyPublishers.noBody())
                .build();
        HttpResponse<String> response =
                HttpClient.newHttpClient().send(createBucket, HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new HarnessException("moto made no bucket: " + response.body());
        }
    }

    Map<String, String> forProcessor() {
        return Map.of(
                "Catalog", "Glue",
                "Warehouse", WAREHOUSE,
                "catalog.glue.endpoint", endpoint,
                "catalog.s3.endpoint", endpoint,
                "catalog.s3.path-style-access", "true",
                "catalog.client.region", REGION);
    }

    Map<String, String> forPyIceberg() {
        return Map.of(
                "name", "glue",
                "type", "glue",
                "glue.endpoint", endpoint,
                "s3.endpoint", endpoint,
                "s3.resolve-region", "false",
                "client.region", REGION,
                "client.access-key-id", KEY,
                "client.secret-access-key", KEY);
    }

    @Override
    public void close() {
        server.close();
    }
}
