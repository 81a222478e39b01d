package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A NiFi with TLS, logins and policies. The harness is its administrator, by the server's own certificate. */
record SecuredNiFi(NiFi nifi, String password) implements AutoCloseable {
    static final String READER = "reader";
    static final String WRITER = "writer";

    private static final String ADMIN = "CN=localhost";
    private static final Map<String, ?> NEW = Map.of("version", 0);

    private static final String LOGINS = """
            <loginIdentityProviders>
              <provider>
                <identifier>passwords</identifier>
                <class>%s</class>
                <property name="Password">%s</property>
              </provider>
            </loginIdentityProviders>
            """;

    /** Both users may see the whole flow, and the writer may change it. */
    static SecuredNiFi start(Distribution distribution, Path folder) throws Exception {
        assumeTrue(
                !distribution.isNiFi1() || Files.isDirectory(distribution.lib().resolve("properties")),
                "A secured NiFi 1 needs lib/properties, which only Apache's own download has.");
        String password = UUID.randomUUID().toString();
        Path keys = createKeys(folder.resolve("keys.p12"), password);
        Path authorizers =
                Path.of(SecuredNiFi.class.getResource("authorizers.xml").toURI());
        Path logins = Files.writeString(
                folder.resolve("logins.xml"), LOGINS.formatted(PasswordLogins.class.getName(), password));
        Map<String, String> properties = new HashMap<>(Map.of(
                "nifi.authorizer.configuration.file",
                authorizers.toString(),
                "nifi.security.user.authorizer",
                "managed",
                "nifi.login.identity.provider.configuration.file",
                logins.toString(),
                "nifi.security.user.login.identity.provider",
                "passwords"));
        for (String store : List.of("nifi.security.keystore", "nifi.security.truststore")) {
            properties.putAll(Map.of(store, keys.toString(), store + "Type", "PKCS12", store + "Passwd", password));
        }
        List<Path> libraries = List.of(Project.nar(), PasswordLogins.packInto(folder.resolve("logins.jar")));
        // It lives for a few seconds, so starting quickly counts for more than running quickly.
        NiFi.Options options = new NiFi.Options(1024, List.of("-XX:TieredStopAtLevel=1"), properties);
        SecuredNiFi secured =
                new SecuredNiFi(NiFi.start(distribution, options, libraries, client(keys, password)), password);
        secured.grantPolicies();
        return secured;
    }

    @Override
    public void close() {
        nifi.kill();
        nifi.close();
    }

    private void grantPolicies() {
        RestClient rest = nifi.rest();
        JsonNode flow = rest.get("/nifi-api/policies/read/flow");
        String id = flow.path("id").asText();
        rest.put(
                "/nifi-api/policies/" + id,
                Map.of(
                        "revision",
                        flow.path("revision"),
                        "component",
                        Map.of("id", id, "users", users(ADMIN, READER, WRITER))));
        String root = "/process-groups/"
                + rest.get("/nifi-api/flow/process-groups/root")
                        .at("/processGroupFlow/id")
                        .asText();
        Map.of("read", users(ADMIN, READER, WRITER), "write", users(ADMIN, WRITER))
                .forEach((action, users) -> rest.post(
                        "/nifi-api/policies",
                        Map.of(
                                "revision",
                                NEW,
                                "component",
                                Map.of("resource", root, "action", action, "users", users))));
    }

    private List<Map<String, String>> users(String... identities) {
        return nifi.rest()
                .get("/nifi-api/tenants/users")
                .path("users")
                .valueStream()
                .filter(user -> List.of(identities)
                        .contains(user.at("/component/identity").asText()))
                .map(user -> Map.of("id", user.path("id").asText()))
                .toList();
    }

    private static Path createKeys(Path file, String password) throws IOException, InterruptedException {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        String options = "-genkeypair -keyalg RSA -validity 1 -ext san=dns:localhost,ip:127.0.0.1 -dname " + ADMIN;
        List<String> command = Stream.of(
                        List.of(keytool, "-keystore", file.toString(), "-storepass", password),
                        List.of(options.split(" ")))
                .flatMap(List::stream)
                .toList();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes());
        assertThat(process.waitFor()).as(output).isZero();
        return file;
    }

    private static SSLContext client(Path file, String password) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(file.toFile(), password.toCharArray());
        KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        own.init(store, password.toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }
}
