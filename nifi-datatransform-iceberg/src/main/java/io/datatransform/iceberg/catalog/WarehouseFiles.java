package io.datatransform.iceberg.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.iceberg.CatalogUtil;
import org.apache.iceberg.io.FileIO;
import org.apache.iceberg.io.InputFile;
import org.apache.iceberg.io.OutputFile;
import org.apache.iceberg.io.StorageCredential;
import org.apache.iceberg.io.SupportsStorageCredentials;
import org.jspecify.annotations.Nullable;

/** Files in a folder or in S3. Iceberg makes it by its name; its own choice for a folder would need Hadoop. */
public final class WarehouseFiles implements FileIO, SupportsStorageCredentials {
    private static final long serialVersionUID = 1;
    private static final Pattern S3 = Pattern.compile("s3[an]?://");

    private transient Map<String, String> properties = Map.of();
    private transient List<StorageCredential> credentials = List.of();

    /** Made when first needed, so that a folder needs nothing of AWS. */
    private @Nullable FileIO s3;

    static boolean isInS3(String location) {
        return S3.matcher(location).lookingAt();
    }

    /** As in Hadoop, whose tables these may be, nothing is escaped in a location. */
    static Path pathOf(String location) {
        return Path.of(location.replaceFirst("^file:(//)?", ""));
    }

    @Override
    public void initialize(Map<String, String> all) {
        properties = all;
    }

    @Override
    public Map<String, String> properties() {
        return properties;
    }

    @Override
    public void setCredentials(List<StorageCredential> vended) {
        credentials = vended;
    }

    @Override
    public List<StorageCredential> credentials() {
        return credentials;
    }

    @Override
    public InputFile newInputFile(String location) {
        return isInS3(location)
                ? s3().newInputFile(location)
                : new LocalOutput(location, local(location)).toInputFile();
    }

    @Override
    public OutputFile newOutputFile(String location) {
        return isInS3(location) ? s3().newOutputFile(location) : new LocalOutput(location, local(location));
    }

    @Override
    public void deleteFile(String location) {
        if (isInS3(location)) {
            s3().deleteFile(location);
            return;
        }
        try {
            Files.deleteIfExists(local(location));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void close() {
        if (s3 != null) {
            s3.close();
        }
    }

    private static Path local(String location) {
        Path path = pathOf(location);
        if (!path.isAbsolute()) {
            throw new UnsupportedOperationException(
                    "The table is at " + location + ", but only folders with their full path and S3 are supported");
        }
        return path;
    }

    private synchronized FileIO s3() {
        if (s3 == null) {
            s3 = CatalogUtil.loadFileIO("org.apache.iceberg.aws.s3.S3FileIO", properties, null, credentials);
        }
        return s3;
    }
}
