package io.datatransform.iceberg.table;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;

/** Remembers the files that are made through it, so that they can be removed if no commit takes them. */
final class NewFiles implements FileIO {
    private static final long serialVersionUID = 1;

    private final FileIO store;
    private final transient Queue<String> locations = new ConcurrentLinkedQueue<>();

    NewFiles(FileIO store) {
        this.store = store;
    }

    @Override
    public InputFile newInputFile(String location) {
        return store.newInputFile(location);
    }

    @Override
    public OutputFile newOutputFile(String location) {
        locations.add(location);
        return store.newOutputFile(location);
    }

    @Override
    public void deleteFile(String location) {
        store.deleteFile(location);
    }

    @Override
    public Map<String, String> properties() {
        return store.properties();
    }

    /** From now on the table may need them. */
    void keep() {
        locations.clear();
    }

    /** Stops at the first failure: a store that is down would make each file wait, and a file left over does no harm. */
    void remove() {
        try {
            locations.forEach(store::deleteFile);
        } catch (RuntimeException e) {
            return;
        } finally {
            locations.clear();
        }
    }
}
