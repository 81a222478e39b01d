package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.dbcp2.BasicDataSource;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.controller.AbstractControllerService;
import org.apache.nifi.dbcp.DBCPService;
import org.apache.nifi.processor.Processor;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.processor.exception.ProcessException;
import org.apache.nifi.util.LogMessage;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;
import org.junit.platform.commons.function.Try;

/** QueryDatabaseToJsonLines as last built into the NAR, in NiFi's TestRunner, with a pool of one connection. */
final class TableReader implements AutoCloseable {
    private static final ClassLoader BUNDLE = new URLClassLoader(
            Folders.entries(Project.nar().resolveSibling("classes/META-INF/bundled-dependencies")).stream()
                    .map(jar -> Try.call(() -> jar.toUri().toURL()).getOrThrow(IllegalStateException::new))
                    .toArray(URL[]::new),
            TableReader.class.getClassLoader());

    final BasicDataSource pool = new BasicDataSource();
    final TestRunner runner;

    private long rowsUntilEvent = -1;
    private Runnable event;

    /** @param properties names and values in turn */
    TableReader(TestDatabase database, String... properties) throws Exception {
        this(database.driver().url(database.server()), properties);
        pool.setUsername(DatabaseServer.USER);
        pool.setPassword(database.server().password());
    }

    TableReader(String url, String... properties) throws Exception {
        pool.setUrl(url);
        pool.setMaxTotal(1);
        // The pool must not tidy up after the processor.
        pool.setRollbackOnReturn(false);
        pool.setAutoCommitOnReturn(false);
        pool.setCacheState(false);

        runner = TestRunners.newTestRunner(BUNDLE.loadClass("io.datatransform.nifi.QueryDatabaseToJsonLines")
                .asSubclass(Processor.class));
        Service service = new Service();
        runner.addControllerService("pool", service);
        runner.enableControllerService(service);
        runner.setProperty("Database Connection Pooling Service", "pool");
        for (int i = 0; i < properties.length; i += 2) {
            runner.setProperty(properties[i], properties[i + 1]);
        }
    }

    /** What ConvertToParquet, with no property set, makes of the one FlowFile of a run. */
    byte[] readAsParquet() throws Exception {
        read();
        MockFlowFile rows = runner.getFlowFilesForRelationship("success").get(0);
        TestRunner converter = TestRunners.newTestRunner(
                BUNDLE.loadClass("io.datatransform.nifi.ConvertToParquet").asSubclass(Processor.class));
        converter.enqueue(rows.toByteArray(), rows.getAttributes());
        converter.run();
        converter.assertTransferCount("success", 1);
        return converter.getFlowFilesForRelationship("success").get(0).toByteArray();
    }

    /** The lines of one run, which must not complain. */
    List<String> read() {
        int earlier = complaints().size();
        List<String> lines = readAnyway();
        assertThat(complaints().stream().skip(earlier)).isEmpty();
        return lines;
    }

    List<String> readAnyway() {
        runner.clearTransferState();
        runner.clearProvenanceEvents();
        runner.run();
        return runner.getFlowFilesForRelationship("success").stream()
                .flatMap(flowFile -> new String(flowFile.toByteArray(), StandardCharsets.UTF_8).lines())
                .toList();
    }

    List<String> complaints() {
        return Stream.concat(
                        runner.getLogger().getErrorMessages().stream(), runner.getLogger().getWarnMessages().stream())
                .map(TableReader::text)
                .toList();
    }

    /** Each line is an outcome and its explanation. */
    List<String> verify() {
        return ((VerifiableProcessor) runner.getProcessor())
                .verify(runner.getProcessContext(), runner.getLogger(), Map.of()).stream()
                        .map(result -> result.getOutcome() + " " + result.getExplanation())
                        .toList();
    }

    String state(String key) throws IOException {
        return runner.getStateManager().getState(Scope.CLUSTER).get(key);
    }

    /** Makes something happen once, when that many more rows have been fetched. */
    void afterRows(int rows, Runnable action) {
        rowsUntilEvent = rows;
        event = action;
    }

    @Override
    public void close() throws SQLException {
        pool.close();
    }

    private static String text(LogMessage message) {
        return message.getMsg() + " " + Arrays.toString(message.getArgs());
    }

    /** NiFi, too, hands out proxies. */
    private <T> T watched(Class<T> type, Object target) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result;
                    try {
                        result = method.invoke(target, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    if (method.getName().equals("next") && result.equals(true) && --rowsUntilEvent == 0) {
                        event.run();
                    }
                    Class<?> returned = method.getReturnType();
                    return returned == PreparedStatement.class || returned == ResultSet.class
                            ? watched(returned, result)
                            : result;
                }));
    }

    private final class Service extends AbstractControllerService implements DBCPService {
        @Override
        public Connection getConnection() {
            try {
                return watched(Connection.class, pool.getConnection());
            } catch (SQLException e) {
                throw new ProcessException(e);
            }
        }
    }
}
