package io.datatransform.system;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.iceberg.jdbc.JdbcCatalog;
import org.apache.iceberg.rest.RESTCatalogAdapter;
import org.apache.iceberg.rest.RESTCatalogServlet;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;

/** Iceberg's own REST catalog for tests, on loopback, with its tables in a local folder. */
final class RestCatalogServer implements AutoCloseable {
    /** Stands between a request to commit and the catalog. */
    interface CommitFilter {
        /** @return whether the client gets the catalog's answer; otherwise it gets a gateway's timeout */
        boolean handle(Runnable commit) throws InterruptedException;
    }

    static final CommitFilter NO_FAULT = commit -> {
        commit.run();
        return true;
    };

    private final JdbcCatalog catalog = new JdbcCatalog(properties -> new LocalFiles(), null, true);
    private final int port = NiFiHome.freePort();
    private final String warehouse;
    private volatile CommitFilter filter = NO_FAULT;
    private Server server;

    RestCatalogServer(Path folder) throws Exception {
        warehouse = "file://" + folder.resolve("warehouse");
        String uri = "jdbc:sqlite:" + folder.resolve("rest.db");
        catalog.initialize("rest", Map.of("uri", uri, "warehouse", warehouse, "clients", "1"));
        start();
    }

    String uri() {
        return "http://" + NiFiHome.LOOPBACK + ":" + port;
    }

    Map<String, String> forProcessor() {
        return Map.of("Catalog", "REST", "Catalog URI", uri(), "Warehouse", warehouse);
    }

    Map<String, String> forPyIceberg() {
        return Map.of("name", "rest", "type", "rest", "uri", uri());
    }

    IcebergTable table(String name) {
        HasTableOperations table = (HasTableOperations) catalog.loadTable(TableIdentifier.parse(name));
        return new IcebergTable(table.operations().current().metadataFileLocation());
    }

    void filterCommits(CommitFilter newFilter) {
        filter = newFilter;
    }

    /** Again after {@link #stop}; the port stays the same. */
    void start() throws Exception {
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(new ServletHolder(new Servlet()), "/*");
        server = new Server(new InetSocketAddress(NiFiHome.LOOPBACK, port));
        server.setHandler(context);
        server.start();
    }

    void stop() throws Exception {
        server.stop();
    }

    @Override
    public void close() throws Exception {
        stop();
        catalog.close();
    }

    @SuppressWarnings("serial")
    private final class Servlet extends RESTCatalogServlet {
        Servlet() {
            super(new RESTCatalogAdapter(catalog));
        }

        @Override
        protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
            if (!request.getRequestURI().matches(".*/tables/[^/]+")) {
                super.doPost(request, response);
                return;
            }
            // The answer stays in the buffer until the filter has had its say.
            response.setBufferSize(16 << 20);
            try {
                if (!filter.handle(() -> commit(request, response))) {
                    response.sendError(HttpServletResponse.SC_GATEWAY_TIMEOUT);
                }
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
        }

        private void commit(HttpServletRequest request, HttpServletResponse response) {
            try {
                super.doPost(request, new HeldResponse(response));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Iceberg's servlet closes the writer, which would send the answer. */
    private static final class HeldResponse extends HttpServletResponseWrapper {
        HeldResponse(HttpServletResponse response) {
            super(response);
        }

        @Override
        public PrintWriter getWriter() throws IOException {
            return new PrintWriter(super.getWriter()) {
                @Override
                public void flush() {}

                @Override
                public void close() {}
            };
        }
    }
}
