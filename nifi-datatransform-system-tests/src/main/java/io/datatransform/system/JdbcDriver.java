package io.datatransform.system;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Map;

/** A way to reach a {@link DatabaseServer}. */
public enum JdbcDriver {
    POSTGRESQL(DatabaseEngine.POSTGRESQL, "jdbc:postgresql://%s:%d/postgres"),
    MARIADB(DatabaseEngine.MARIADB, "jdbc:mariadb://%s:%d/test"),
    MYSQL(DatabaseEngine.MYSQL, "jdbc:mysql://%s:%d/test"),
    /** MySQL's driver, on a MariaDB server. */
    MYSQL_ON_MARIADB(DatabaseEngine.MARIADB, "jdbc:mysql://%s:%d/test");

    private final DatabaseEngine engine;
    private final String urlFormat;

    JdbcDriver(DatabaseEngine engine, String urlFormat) {
        this.engine = engine;
        this.urlFormat = urlFormat;
    }

    static JdbcDriver ownOf(DatabaseEngine engine) {
        return valueOf(engine.name());
    }

    public DatabaseEngine engine() {
        return engine;
    }

    public String url(DatabaseServer server) {
        return String.format(Locale.ROOT, urlFormat, NiFiHome.LOOPBACK, server.port());
    }

    /** The properties of a DBCPConnectionPool. */
    public Map<String, String> poolProperties(DatabaseServer server) throws SQLException, URISyntaxException {
        Class<?> driver = DriverManager.getDriver(url(server)).getClass();
        Path jar = Path.of(
                driver.getProtectionDomain().getCodeSource().getLocation().toURI());
        return Map.of(
                "Database Connection URL", url(server),
                "Database Driver Class Name", driver.getName(),
                "database-driver-locations", jar.toString(),
                "Database User", DatabaseServer.USER,
                "Password", server.password());
    }
}
