package io.datatransform.iceberg.catalog;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.iceberg.CatalogProperties;
import org.apache.iceberg.CatalogUtil;
import org.apache.iceberg.catalog.Catalog;
import org.apache.iceberg.jdbc.JdbcCatalog;
import org.jspecify.annotations.Nullable;

/** How a catalog is reached. It holds secrets, so it is no record, which would print them. */
public final class CatalogOptions {
    private static final String FOLDER_DATABASE = "catalog.db";
    private static final Pattern SCHEME = Pattern.compile("(?!file:)[a-zA-Z][a-zA-Z0-9]+:/.*", Pattern.DOTALL);
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)secret|password|token$|credential$|authorization|key$");
    private static final Pattern SECRET_IN_URI =
            Pattern.compile("(?i)(?:password|pwd|token|secret)=([^&;]+)|//[^/:@]*:([^/@]+)@");

    private final CatalogKind kind;
    private final String name;
    private final Map<String, String> properties = new HashMap<>();
    private final Set<String> secrets = new HashSet<>();
    private final @Nullable Supplier<Connection> connections;
    private @Nullable Path folder;

    /**
     * @param warehouse empty if the catalog knows it
     * @param uri empty if there is none
     * @param connections to the database of a JDBC catalog, in place of the URI
     * @throws ConfigException if they do not go together
     */
    public CatalogOptions(
            CatalogKind kind, String name, String warehouse, String uri, @Nullable Supplier<Connection> connections) {
        this.kind = kind;
        this.name = name;
        this.connections = connections;
        if (warehouse.isEmpty() && kind != CatalogKind.REST) {
            throw new ConfigException("Set Warehouse to the folder or the s3:// address that new tables go into.");
        }
        properties.put(CatalogProperties.FILE_IO_IMPL, WarehouseFiles.class.getName());
        if (!warehouse.isEmpty()) {
            // A REST catalog may take a name here.
            properties.put(
                    CatalogProperties.WAREHOUSE_LOCATION, kind == CatalogKind.REST ? warehouse : location(warehouse));
        }
        switch (kind) {
            case FOLDER -> inFolder();
            case REST -> overHttp(uri);
            case JDBC -> inDatabase(uri);
            case GLUE -> {
                if (!uri.isEmpty()) {
                    properties.put("glue.endpoint", uri);
                }
            }
        }
        SECRET_IN_URI.matcher(uri).results().forEach(found -> secrets.add(found.group(found.group(1) == null ? 2 : 1)));
    }

    /** Sets one of Iceberg's catalog properties. */
    public void set(String property, String value, boolean sensitive) {
        properties.put(property, value);
        if (sensitive || SECRET_NAME.matcher(property).find()) {
            secrets.add(value);
            // An OAuth credential is "id:secret", and a server may repeat either half.
            secrets.add(value.substring(value.indexOf(':') + 1));
        }
    }

    /** What went wrong, in the words of the library and the server, but with no secret. */
    public String describe(Throwable failure) {
        String text = ExceptionUtils.getThrowableList(failure).stream()
                .map(ExceptionUtils::getMessage)
                .distinct()
                .collect(Collectors.joining("; "));
        for (String secret : secrets.stream()
                .filter(each -> !each.isEmpty())
                .sorted(Comparator.comparing(String::length).reversed())
                .toList()) {
            text = text.replace(secret, "***");
        }
        return Excerpts.shortened(text, 2000);
    }

    Catalog open() {
        return switch (kind) {
            case REST -> CatalogUtil.loadCatalog(CatalogUtil.ICEBERG_CATALOG_REST, name, properties, null);
            case GLUE -> CatalogUtil.loadCatalog(CatalogUtil.ICEBERG_CATALOG_GLUE, name, properties, null);
            case FOLDER, JDBC -> {
                if (kind == CatalogKind.FOLDER) {
                    LocalOutput.createFolder(requireNonNull(folder));
                }
                JdbcCatalog catalog = new JdbcCatalog(null, all -> new CatalogConnections(all, connections), true);
                catalog.initialize(name, properties);
                yield catalog;
            }
        };
    }

    private String location(String warehouse) {
        if (WarehouseFiles.isInS3(warehouse)) {
            return warehouse;
        }
        try {
            if (!SCHEME.matcher(warehouse).matches()) {
                folder = WarehouseFiles.pathOf(warehouse).toAbsolutePath().normalize();
                return "file://" + folder;
            }
        } catch (InvalidPathException e) {
            throw new ConfigException("Warehouse is not a valid folder name on this system.");
        }
        throw new ConfigException("Warehouse must be a folder, or start with s3://. Other stores are not supported.");
    }

    private void inFolder() {
        if (folder == null) {
            throw new ConfigException(
                    "The Folder catalog keeps a file in Warehouse, which S3 cannot lock. Set Catalog to Glue, REST or JDBC.");
        }
        inDatabase("jdbc:sqlite:" + folder.resolve(FOLDER_DATABASE).toUri());
        properties.put("jdbc.schema-version", "V1");
    }

    private void inDatabase(String uri) {
        if (connections == null && !uri.startsWith("jdbc:postgresql:") && !uri.startsWith("jdbc:sqlite:")) {
            throw new ConfigException(
                    "Set Catalog URI to a jdbc:postgresql: or jdbc:sqlite: address, or Catalog Connection Pool for any other database.");
        }
        properties.put(CatalogProperties.URI, connections == null ? uri : "jdbc:pool");
        if (uri.startsWith("jdbc:sqlite:")) {
            properties.put("jdbc.busy_timeout", "30000");
        } else {
            properties.put("jdbc.socketTimeout", "60");
        }
    }

    private void overHttp(String uri) {
        if (!uri.startsWith("http://") && !uri.startsWith("https://")) {
            throw new ConfigException("Set Catalog URI to the http:// or https:// address of the REST catalog.");
        }
        properties.put(CatalogProperties.URI, uri);
        properties.put("rest.client.connection-timeout-ms", "10000");
        properties.put("rest.client.socket-timeout-ms", "60000");
    }
}
