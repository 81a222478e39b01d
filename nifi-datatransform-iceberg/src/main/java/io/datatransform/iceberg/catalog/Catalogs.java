package io.datatransform.iceberg.catalog;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.apache.iceberg.catalog.Catalog;

/** Lends each task a client of its own, so that one that has failed can be closed without harm to the others. */
public final class Catalogs implements AutoCloseable {
    private final CatalogOptions options;
    private final Queue<Catalog> idle = new ConcurrentLinkedQueue<>();

    public Catalogs(CatalogOptions options) {
        this.options = options;
    }

    public CatalogOptions options() {
        return options;
    }

    public void use(Consumer<Catalog> work) {
        Catalog catalog = Objects.requireNonNullElseGet(idle.poll(), options::open);
        try {
            work.accept(catalog);
            idle.add(catalog);

        } catch (RuntimeException | Error e) {
            try {
                close(catalog);
            } catch (RuntimeException also) {
                e.addSuppressed(also);
            }
            throw e;
        }
    }

    @Override
    public void close() {
        for (Catalog catalog = idle.poll(); catalog != null; catalog = idle.poll()) {
            close(catalog);
        }
    }

    private static void close(Catalog catalog) {
        try {
            ((Closeable) catalog).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
