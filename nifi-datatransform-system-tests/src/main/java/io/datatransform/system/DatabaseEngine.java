package io.datatransform.system;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A kind of database server, and how its binaries are run where their packages put them. */
public enum DatabaseEngine {
    POSTGRESQL("Debian's package postgresql", "INT") {
        @Override
        Optional<Path> server() {
            return Folders.entries(Path.of("/usr/lib/postgresql")).stream()
                    .map(version -> version.resolve("bin/postgres"))
                    .filter(Files::isExecutable)
                    .reduce((older, newer) -> newer);
        }

        @Override
        String firstStartFile(String password) {
            return password;
        }

        @Override
        List<String> create(Path server, Path folder) {
            return List.of(
                    server.resolveSibling("initdb").toString(),
                    "--pgdata=data",
                    "--username=" + DatabaseServer.USER,
                    "--pwfile=" + FIRST_START_FILE,
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--locale=C.UTF-8",
                    "--no-sync");
        }

        @Override
        List<String> serve(Path server, Path folder, int port) {
            return List.of(
                    server.toString(),
                    "-D",
                    "data",
                    "--listen_addresses=" + NiFiHome.LOOPBACK,
                    "--port=" + port,
                    "--unix_socket_directories=",
                    "--fsync=off");
        }
    },

    MARIADB("Debian's package mariadb-server", "TERM") {
        @Override
        Optional<Path> server() {
            return Optional.of(Path.of("/usr/sbin/mariadbd")).filter(Files::isExecutable);
        }

        @Override
        String firstStartFile(String password) {
            return """
                    CREATE DATABASE IF NOT EXISTS test;
                    CREATE USER IF NOT EXISTS %1$s IDENTIFIED BY '%2$s';
                    GRANT ALL ON *.* TO %1$s WITH GRANT OPTION;
                    """.formatted(DatabaseServer.USER, password);
        }

        @Override
        List<String> create(Path server, Path folder) {
            return List.of(
                    "/usr/bin/mariadb-install-db",
                    "--no-defaults",
                    "--datadir=./data",
                    "--skip-test-db",
                    "--skip-name-resolve",
                    "--innodb-log-file-size=32M");
        }

        /** The zone is not UTC, so that a reader who relies on that is found out. */
        @Override
        List<String> serve(Path server, Path folder, int port) {
            return List.of(
                    server.toString(),
                    "--no-defaults",
                    "--datadir=" + folder.resolve("data"),
                    "--tmpdir=" + folder,
                    "--socket=" + folder.resolve("socket"),
                    "--init-file=" + folder.resolve(FIRST_START_FILE),
                    "--bind-address=" + NiFiHome.LOOPBACK,
                    "--port=" + port,
                    "--skip-name-resolve",
                    "--character-set-server=utf8mb4",
                    "--default-time-zone=+09:00",
                    "--innodb-log-file-size=32M",
                    "--innodb-flush-log-at-trx-commit=2");
        }
    },

    MYSQL("conda-forge's package mysql-server, in /opt/mysql-server,", "TERM") {
        @Override
        Optional<Path> server() {
            return Optional.of(Path.of("/opt/mysql-server/bin/mysqld")).filter(Files::isExecutable);
        }

        @Override
        String firstStartFile(String password) {
            return MARIADB.firstStartFile(password);
        }

        /** Root gets a random password. */
        @Override
        List<String> create(Path server, Path folder) {
            return List.of(
                    server.toString(),
                    "--no-defaults",
                    "--initialize",
                    "--datadir=" + folder.resolve("data"),
                    "--innodb-redo-log-capacity=32M",
                    "--innodb-doublewrite=OFF");
        }

        /** The X protocol would listen on every interface. */
        @Override
        List<String> serve(Path server, Path folder, int port) {
            return Stream.concat(
                            MARIADB.serve(server, folder, port).stream()
                                    .map(option -> option.replace("log-file-size", "redo-log-capacity")),
                            Stream.of(
                                    "--mysqlx=OFF",
                                    "--skip-log-bin",
                                    "--performance-schema=OFF",
                                    "--innodb-doublewrite=OFF"))
                    .toList();
        }
    };

    static final String FIRST_START_FILE = "first-start";

    private final String installedAs;
    private final String stopSignal;

    DatabaseEngine(String installedAs, String stopSignal) {
        this.installedAs = installedAs;
        this.stopSignal = stopSignal;
    }

    public boolean isInstalled() {
        return server().isPresent();
    }

    public String howToInstall() {
        return installedAs + " is not installed";
    }

    /** The one that ends open sessions, and does not wait for them. */
    String stopSignal() {
        return stopSignal;
    }

    abstract Optional<Path> server();

    /** What sets up the user. */
    abstract String firstStartFile(String password);

    abstract List<String> create(Path server, Path folder);

    abstract List<String> serve(Path server, Path folder, int port);
}
