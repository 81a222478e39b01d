package io.datatransform.nifi.iceberg;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.nifi.controller.AbstractControllerService;
import org.apache.nifi.dbcp.DBCPService;

/** The database of a lake's catalog, with a hand on the one statement that commits. */
final class FaultyDatabase extends AbstractControllerService implements DBCPService {
    private final Path file;
    volatile boolean down;

    /** Runs in place of the next commit. */
    final AtomicReference<Fault> next = new AtomicReference<>();

    interface Fault {
        Object around(Callable<Object> commit) throws Exception;
    }

    FaultyDatabase(Lake lake) {
        this.file = lake.folder.resolve("catalog.db");
    }

    @Override
    public Connection getConnection() {
        try {
            Connection real = DriverManager.getConnection("jdbc:sqlite:" + file);
            return (Connection) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                        if (down && !method.getName().equals("close")) {
                            throw new SQLException("No way in with hunter2");
                        }
                        Object result = call(real, method, args);
                        return result instanceof PreparedStatement statement
                                        && args[0].toString().startsWith("UPDATE")
                                ? faulty(statement)
                                : result;
                    });
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private Object faulty(PreparedStatement real) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {PreparedStatement.class}, (proxy, method, args) -> {
                    Fault fault = method.getName().equals("executeUpdate") ? next.getAndSet(null) : null;
                    return fault == null ? call(real, method, args) : fault.around(real::executeUpdate);
                });
    }

    private static Object call(Object target, Method method, Object[] args) throws Throwable {
        try {
            return method.invoke(target, args);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
