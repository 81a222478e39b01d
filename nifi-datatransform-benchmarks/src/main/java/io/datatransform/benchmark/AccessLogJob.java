package io.datatransform.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;

/** Lines of a combined access log become ECS records, by access-log.pipeline.yaml. */
final class AccessLogJob extends PipelineJob {
    private static final String RAW = "raw";
    private static final DateTimeFormatter LOGGED =
            DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.US).withZone(ZoneOffset.ofHours(9));
    private static final DateTimeFormatter WRITTEN =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss'.000Z'").withZone(ZoneOffset.UTC);

    AccessLogJob() {
        super("access-log.pipeline.yaml");
    }

    @Override
    public boolean isInRelease() {
        return false;
    }

    @Override
    Side side(InputSpec spec, Stage... chain) throws IOException {
        return Side.of(
                Inputs.flowFile(
                        spec, Json.lines(each -> requests(each).map(request -> request.withObjectProperty(RAW)))),
                Side.gives(() -> requests(spec).map(request -> request.<ObjectNode>without(RAW))),
                chain);
    }

    /** The expected records, each with the input that is written from it. So the check parses nothing. */
    private static Stream<ObjectNode> requests(InputSpec spec) {
        return Data.stream(
                spec,
                AccessLogJob::request,
                request -> Data.utf8Length(request.path(RAW).toString()));
    }

    private static ObjectNode request(Data data) {
        ObjectNode request = data.withExtraKeys(data.object(), "extra");
        ObjectNode raw = request.deepCopy();
        Instant time = Instant.ofEpochMilli(data.epochMillis());
        request.put("@timestamp", WRITTEN.format(time));
        request.putObject("source").put("address", address(data));
        if (data.below(10) == 0) {
            request.putObject("user").put("name", "user" + data.below(500));
        }
        request.set("http", http(data));
        request.set("url", url(data));
        request.set("user_agent", agent(data));
        return request.set(RAW, raw.put("message", line(request, time)));
    }

    private static String line(ObjectNode request, Instant time) {
        return "%s - %s [%s] \"%s %s HTTP/%s\" %s %s \"%s\" \"%s\""
                .formatted(
                        request.at("/source/address").asText(),
                        orDash(request, "/user/name"),
                        LOGGED.format(time),
                        request.at("/http/request/method").asText(),
                        request.at("/url/original").asText(),
                        request.at("/http/version").asText(),
                        request.at("/http/response/status_code").asText(),
                        orDash(request, "/http/response/body/bytes"),
                        orDash(request, "/http/request/referrer"),
                        request.at("/user_agent/original").asText());
    }

    private static String orDash(ObjectNode request, String pointer) {
        return request.at(pointer).asText("-");
    }

    private static String address(Data data) {
        return data.below(10) == 0
                ? "2001:db8:%x::%x".formatted(data.below(65_536), data.below(65_536))
                : data.oneOf("192.0.2.", "198.51.100.", "203.0.113.") + data.below(256);
    }

    private static ObjectNode http(Data data) {
        ObjectNode http = data.object().put("version", data.oneOf("1.1", "2.0"));
        ObjectNode request = http.putObject("request").put("method", data.oneOf("GET", "GET", "GET", "POST"));
        if (data.below(3) > 0) {
            request.put("referrer", "https://shop.example/items/" + data.code());
        }
        int status = Integer.parseInt(data.oneOf("200", "200", "200", "200", "302", "304", "404", "500"));
        ObjectNode response = http.putObject("response").put("status_code", status);
        if (status != 304) {
            response.putObject("body").put("bytes", data.below(200_000));
        }
        return http;
    }

    private static ObjectNode url(Data data) {
        ObjectNode url = data.object().putNull("scheme").putNull("domain");
        int kind = data.below(3);
        if (kind == 0) {
            String words = data.words(2);
            String page = "&page=" + data.below(9);
            return url.put("path", "/search")
                    .put("query", "q=" + words + page)
                    .put(
                            "original",
                            "/search?q=" + URLEncoder.encode(words, UTF_8).replace("+", "%20") + page);
        }
        String path = (kind == 1 ? "/api/v2/items/" : "/static/") + data.code();
        if (kind == 2) {
            String extension = data.oneOf("css", "js", "png");
            url.put("extension", extension);
            path += "." + extension;
        }
        return url.put("path", path).put("original", path);
    }

    /** Some hundreds, which OpenSearch's cache of 1,000 holds. Its older patterns and ours agree on them. */
    private static ObjectNode agent(Data data) {
        String chrome = (110 + data.below(12)) + ".0." + (5400 + data.below(5)) + "." + (60 + data.below(4));
        String webKit = ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/" + chrome;
        String ios = (15 + data.below(3)) + "." + data.below(7);
        String curl = "8." + data.below(6) + ".0";
        ObjectNode agent = data.object();
        return switch (data.below(8)) {
            case 0, 1, 2 ->
                on(agent, "Windows", "10", "Other")
                        .put("name", "Chrome")
                        .put("version", chrome)
                        .put("original", "Mozilla/5.0 (Windows NT 10.0; Win64; x64" + webKit + " Safari/537.36");
            case 3, 4 ->
                on(agent, "Android", "13", "Samsung SM-S911B")
                        .put("name", "Chrome Mobile")
                        .put("version", chrome)
                        .put("original", "Mozilla/5.0 (Linux; Android 13; SM-S911B" + webKit + " Mobile Safari/537.36");
            case 5, 6 ->
                on(agent, "iOS", ios, "iPhone")
                        .put("name", "Mobile Safari")
                        .put("version", ios)
                        .put(
                                "original",
                                "Mozilla/5.0 (iPhone; CPU iPhone OS " + ios.replace('.', '_')
                                        + " like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/" + ios
                                        + " Mobile/15E148 Safari/604.1");
            default -> {
                agent.putObject("device").put("name", "Other");
                yield agent.put("name", "curl").put("version", curl).put("original", "curl/" + curl);
            }
        };
    }

    private static ObjectNode on(ObjectNode agent, String system, String version, String device) {
        agent.putObject("os").put("name", system).put("version", version).put("full", system + " " + version);
        agent.putObject("device").put("name", device);
        return agent;
    }
}
