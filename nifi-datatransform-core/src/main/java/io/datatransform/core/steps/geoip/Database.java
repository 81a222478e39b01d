package io.datatransform.core.steps.geoip;

import com.maxmind.db.CHMCache;
import com.maxmind.db.DatabaseRecord;
import com.maxmind.db.DeserializationException;
import com.maxmind.db.Reader;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An open MaxMind DB file. All steps share it, and it is mapped into memory outside the heap. */
final class Database {
    private static final Map<Path, Database> OPEN = new HashMap<>();

    private final Path file;
    private final List<Object> version;
    private final Reader reader;

    private Database(Path file, List<Object> version) throws IOException {
        this.file = file;
        this.version = version;
        // A mapped file that is written over gives wrong answers, and copying a new database over the old is usual.
        Path copy = Files.createTempFile("datatransform-", ".mmdb");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                Files.copy(file, out);
            }
            reader = new Reader(copy.toFile(), new CHMCache());
        } finally {
            // Windows keeps a mapped file.
            if (!copy.toFile().delete()) {
                copy.toFile().deleteOnExit();
            }
        }
    }

    /** The file as it is now. Steps that were built before it changed keep the old one. */
    static synchronized Database open(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            List<Object> version = List.of(now.size(), now.lastModifiedTime(), String.valueOf(now.fileKey()));
            Database database = OPEN.get(file);
            if (database == null || !database.version.equals(version)) {
                database = new Database(file, version);
                OPEN.put(file, database);
            }
            return database;
        } catch (IOException | DeserializationException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new ConfigException(
                    "The file " + file + " cannot be read as a MaxMind DB. Check that it is complete and not"
                            + " compressed. The reason: " + e);
        }
    }

    String type() {
        return reader.getMetadata().databaseType();
    }

    @Nullable
    Entry find(InetAddress address) {
        if (address instanceof Inet6Address && reader.getMetadata().ipVersion() == 4) {
            return null;
        }
        try {
            DatabaseRecord<?> found = reader.getRecord(address, Map.class);
            return found.data() == null ? null : new Entry(address, found);
        } catch (IOException | DeserializationException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new DataException(ErrorKind.SETTINGS, "The database " + file + " is damaged. Replace it.");
        }
    }

    /** What a database has on one address. */
    record Entry(InetAddress address, DatabaseRecord<?> found) {
        /** Of a list on the way, which holds ever smaller regions, the last counts. */
        @Nullable
        Object get(String... keys) {
            Object value = found.data();
            for (String key : keys) {
                if (value instanceof List<?> list && !list.isEmpty()) {
                    value = list.get(list.size() - 1);
                }
                value = value instanceof Map<?, ?> map ? map.get(key) : null;
            }
            return value;
        }
    }
}
