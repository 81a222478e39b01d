package io.datatransform.system;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A reverse proxy on loopback that serves a NiFi below a path, and nothing outside that path. */
final class PathProxy implements AutoCloseable {
    /** The harness's nifi.properties allows it. */
    private static final String PATH = "/behind/proxy";

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(NiFiHome.LOOPBACK, 0), 0);
    private final NiFi nifi;

    PathProxy(NiFi nifi) throws IOException {
        this.nifi = nifi;
        server.createContext(PATH + "/", this::forward);
        server.setExecutor(threads);
        server.start();
    }

    URI canvas() {
        return URI.create(
                "http://" + NiFiHome.LOOPBACK + ":" + server.getAddress().getPort() + PATH + "/nifi/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void forward(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            HttpRequest.Builder request = HttpRequest.newBuilder(nifi.rest()
                            .resolve(exchange.getRequestURI().toString().substring(PATH.length())))
                    .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(body))
                    .header("X-ProxyScheme", "http")
                    .header("X-ProxyHost", NiFiHome.LOOPBACK)
                    .header("X-ProxyPort", Integer.toString(server.getAddress().getPort()))
                    .header("X-ProxyContextPath", PATH);
            for (String name : List.of("Accept", "Content-Type")) {
                exchange.getRequestHeaders()
                        .getOrDefault(name, List.of())
                        .forEach(value -> request.header(name, value));
            }
            HttpResponse<byte[]> response = client.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            for (String name : List.of("Content-Type", "Location")) {
                response.headers()
                        .firstValue(name)
                        .ifPresent(value -> exchange.getResponseHeaders().set(name, value));
            }
            exchange.sendResponseHeaders(
                    response.statusCode(), response.body().length == 0 ? -1 : response.body().length);
            exchange.getResponseBody().write(response.body());
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }
}
