package io.datatransform.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The assembled NiFi 2 lacks the standard content viewer. The demo gives it a second copy of the bundle's viewer, for
 * JSON, CSV and text. The bundle itself must leave those types to the standard viewer.
 */
final class TextViewer {
    private static final String NAME = "demo-text-viewer";
    private static final String BUNDLES_VIEWER = "nifi-datatransform-viewer";

    private TextViewer() {}

    static boolean isNeededBy(Distribution distribution) {
        return !distribution.isNiFi1()
                && Folders.entries(distribution.lib()).stream()
                        .noneMatch(file -> file.getFileName().toString().startsWith("nifi-standard-content-viewer"));
    }

    /** @return a NAR */
    static Path pack() throws IOException {
        Path war = Project.systemTests().resolve("target/" + NAME + ".zip");
        Files.copy(Project.built(BUNDLES_VIEWER, "war"), war, StandardCopyOption.REPLACE_EXISTING);
        try (FileSystem files = FileSystems.newFileSystem(war)) {
            // NiFi compares the start of a FlowFile's type.
            Files.writeString(files.getPath("META-INF/nifi-content-viewer"), "text=text/,application/json\n");
        }
        String manifest =
                "Nar-Group: %s\nNar-Id: %s\nNar-Version: %s\n".formatted(Project.GROUP, NAME, Project.version());
        Path nar = war.resolveSibling(NAME + ".nar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(nar))) {
            // NiFi needs each folder listed before its files.
            out.putNextEntry(new ZipEntry("META-INF/"));
            out.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
            out.write(manifest.getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new ZipEntry("META-INF/bundled-dependencies/"));
            out.putNextEntry(new ZipEntry("META-INF/bundled-dependencies/" + NAME + ".war"));
            Files.copy(war, out);
        }
        return nar;
    }
}
