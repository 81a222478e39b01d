package io.datatransform.system;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;

/** The folder of one NiFi instance: its configuration, its repositories and a {@code lib/} with the bundle in it. */
record NiFiHome(Path folder, int webPort, int managementPort) {
    static final String LOOPBACK = "127.0.0.1";

    static NiFiHome create(Distribution distribution, List<Path> nars, Map<String, String> addedProperties, boolean tls)
            throws IOException {
        NiFiHome home = withFreePorts(Files.createTempDirectory("nifi-" + distribution.version() + "-"));
        home.fillLib(distribution);
        home.install(nars);
        home.fillConf(distribution, addedProperties, tls);
        return home;
    }

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getByName(LOOPBACK))) {
            return free.getLocalPort();
        }
    }

    /** Both sockets are open at once, so that the ports differ. */
    private static NiFiHome withFreePorts(Path folder) throws IOException {
        InetAddress loopback = InetAddress.getByName(LOOPBACK);
        try (ServerSocket web = new ServerSocket(0, 0, loopback);
                ServerSocket management = new ServerSocket(0, 0, loopback)) {
            return new NiFiHome(folder, web.getLocalPort(), management.getLocalPort());
        }
    }

    /** Takes the bundle's NARs out of {@code lib/}, and puts these in. */
    void install(List<Path> nars) throws IOException {
        Path lib = folder.resolve("lib");
        for (Path entry : Folders.entries(lib)) {
            if (isBundle(entry)) {
                Files.delete(entry);
            }
        }
        for (Path nar : nars) {
            Files.copy(nar, lib.resolve(nar.getFileName()));
        }
    }

    static boolean isBundle(Path file) {
        String name = file.getFileName().toString();
        return name.startsWith(Project.NAR_ARTIFACT) || name.startsWith(Project.ICEBERG_NAR_ARTIFACT);
    }

    private void fillLib(Distribution distribution) throws IOException {
        Path lib = Files.createDirectory(folder.resolve("lib"));
        for (Path entry : Folders.entries(distribution.lib())) {
            // The user's NiFi may have an older build of the bundle installed.
            if (!isBundle(entry)) {
                Files.createSymbolicLink(lib.resolve(entry.getFileName()), entry);
            }
        }
    }

    private void fillConf(Distribution distribution, Map<String, String> addedProperties, boolean tls)
            throws IOException {
        Files.createDirectory(folder.resolve("extensions"));
        Path conf = Files.createDirectory(folder.resolve("conf"));
        Files.createFile(conf.resolve("bootstrap.conf"));
        for (String name : List.of("logback.xml", "state-management.xml")) {
            try (InputStream content = Project.resource(name)) {
                Files.copy(content, conf.resolve(name));
            }
        }
        Properties properties = properties(distribution);
        if (tls) {
            properties.put("nifi.web.https.host", properties.remove("nifi.web.http.host"));
            properties.put("nifi.web.https.port", properties.remove("nifi.web.http.port"));
        }
        properties.putAll(addedProperties);
        try (OutputStream out = Files.newOutputStream(conf.resolve("nifi.properties"))) {
            properties.store(out, null);
        }
    }

    private Properties properties(Distribution distribution) throws IOException {
        Properties properties = new Properties();
        try (InputStream shared = Project.resource("nifi.properties")) {
            properties.load(shared);
        }
        properties.setProperty("nifi.web.http.port", Integer.toString(webPort));
        properties.setProperty("nifi.sensitive.props.key", UUID.randomUUID().toString());
        if (distribution.isNiFi1()) {
            properties.setProperty("nifi.flow.configuration.file", "./conf/flow.xml.gz");
            properties.setProperty("nifi.flow.configuration.json.file", "./conf/flow.json.gz");
        } else {
            properties.setProperty("nifi.flow.configuration.file", "./conf/flow.json.gz");
        }
        return properties;
    }
}
