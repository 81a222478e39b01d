package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/** HTTP to one NiFi. Paths start at the server's root, and any answer but a success is thrown with NiFi's reason. */
public final class RestClient {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient http;
    private final URI server;

    RestClient(URI server) {
        this(server, HttpClient.newBuilder());
    }

    RestClient(URI server, HttpClient.Builder client) {
        this.http = client.version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        this.server = server;
    }

    public JsonNode get(String path) {
        return parse(download(path));
    }

    public byte[] download(String path) {
        return send(request(path));
    }

    /** For an answer that is too large to hold. */
    InputStream open(String path) {
        return open(request(path));
    }

    public JsonNode post(String path, Map<String, ?> body) {
        return sendJson("POST", path, body);
    }

    public JsonNode put(String path, Map<String, ?> body) {
        return sendJson("PUT", path, body);
    }

    public void delete(String path) {
        send(request(path).DELETE());
    }

    /** Sends text fields as {@code multipart/form-data}, as a browser does. */
    public JsonNode postForm(String path, Map<String, String> fields) {
        String boundary = UUID.randomUUID().toString();
        StringBuilder form = new StringBuilder();
        fields.forEach((name, value) -> form.append(
                "--%s\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n".formatted(boundary, name, value)));
        form.append("--%s--\r\n".formatted(boundary));
        return parse(send(request(path)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(BodyPublishers.ofString(form.toString()))));
    }

    /** Sends a file as the whole body, with its name in a header, as NiFi 2 takes a NAR. */
    JsonNode postFile(String path, Path file) throws IOException {
        return parse(send(request(path)
                .header("Content-Type", "application/octet-stream")
                .header("Filename", file.getFileName().toString())
                .POST(BodyPublishers.ofFile(file))));
    }

    boolean answers(String path) {
        try {
            download(path);
            return true;
        } catch (HarnessException notYet) {
            return false;
        }
    }

    URI resolve(String path) {
        return server.resolve(path);
    }

    private JsonNode sendJson(String method, String path, Map<String, ?> body) {
        return parse(send(request(path)
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofString(JSON.valueToTree(body).toString()))));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(resolve(path)).timeout(Duration.ofMinutes(1));
    }

    private byte[] send(HttpRequest.Builder builder) {
        try (InputStream body = open(builder)) {
            return body.readAllBytes();
        } catch (IOException e) {
            throw new HarnessException("The answer from " + builder.build().uri() + " broke off: " + e, e);
        }
    }

    private InputStream open(HttpRequest.Builder builder) {
        HttpRequest request = builder.build();
        String what = request.method() + " " + request.uri();
        try {
            HttpResponse<InputStream> response = http.send(request, BodyHandlers.ofInputStream());
            if (response.statusCode() / 100 != 2) {
                throw new HarnessException(what + " gave " + response.statusCode() + ": "
                        + new String(response.body().readAllBytes(), StandardCharsets.UTF_8));
            }
            return response.body();
        } catch (IOException e) {
            throw new HarnessException(what + " failed: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new HarnessException(what + " was interrupted", e);
        }
    }

    private static JsonNode parse(byte[] body) {
        try {
            return JSON.readTree(body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
