package io.datatransform.iceberg.catalog;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.apache.iceberg.CatalogProperties;
import org.apache.iceberg.jdbc.JdbcCatalog;
import org.apache.iceberg.jdbc.JdbcClientPool;
import org.apache.iceberg.jdbc.UncheckedSQLException;
import org.jspecify.annotations.Nullable;

/** Connects a JDBC catalog. DriverManager looks for drivers once in a JVM's life, and so misses those of a NAR. */
final class CatalogConnections extends JdbcClientPool {
    private final Map<String, String> properties;
    private final @Nullable Supplier<Connection> pool;

    CatalogConnections(Map<String, String> properties, @Nullable Supplier<Connection> pool) {
        super(1, properties.get(CatalogProperties.URI), properties);
        this.properties = properties;
        this.pool = pool;
    }

    @Override
    protected Connection newClient() {
        try {
            Connection connection = pool == null ? connect() : pool.get();
            // The catalog never commits by itself.
            connection.setAutoCommit(true);
            return connection;
        } catch (SQLException e) {
            throw new UncheckedSQLException(e, "The catalog's database cannot be reached");
        }
    }

    private Connection connect() throws SQLException {
        Properties forDriver = new Properties();
        properties.forEach((name, value) -> {
            if (name.startsWith(JdbcCatalog.PROPERTY_PREFIX)) {
                forDriver.put(name.substring(JdbcCatalog.PROPERTY_PREFIX.length()), value);
            }
        });
        String uri = properties.get(CatalogProperties.URI);
        for (Driver driver : ServiceLoader.load(Driver.class, CatalogConnections.class.getClassLoader())) {
            if (driver.acceptsURL(uri)) {
                return driver.connect(uri, forDriver);
            }
        }
        throw new SQLException("No driver accepts the Catalog URI");
    }
}
