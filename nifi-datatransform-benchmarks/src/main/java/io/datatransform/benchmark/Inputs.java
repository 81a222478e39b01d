package io.datatransform.benchmark;

import io.datatransform.system.Project;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;

/** Keeps generated inputs on disk, since a large one takes longer to make than to measure. */
final class Inputs {
    static final String PROPERTY = "benchmark.inputs";
    static final Path FOLDER = Path.of(System.getProperty(
            PROPERTY,
            Project.root()
                    .resolve("nifi-datatransform-benchmarks/target/inputs")
                    .toString()));

    private static final int SAMPLE_BYTES = 50_000;

    interface Generator {
        void write(InputSpec spec, OutputStream out) throws IOException;
    }

    private Inputs() {}

    /** The file is named after a small sample of its content, so a change to the generator gives a new one. */
    static Path file(InputSpec spec, Generator generator) throws IOException {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        generator.write(spec.resized(SAMPLE_BYTES, spec.extraKeys()), sample);
        Path file = FOLDER.resolve(UUID.nameUUIDFromBytes(sample.toByteArray()) + "-" + spec.bytes());
        if (!Files.exists(file)) {
            Path partial = Files.createTempFile(Files.createDirectories(FOLDER), "partial-", "");
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
                generator.write(spec, out);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    static MemoryFlowFile flowFile(InputSpec spec, Generator generator) throws IOException {
        MemoryFlowFile flowFile = new MemoryFlowFile();
        Files.copy(file(spec, generator), flowFile.write());
        return flowFile;
    }

    static Generator gzipped(Generator plain) {
        return (spec, out) -> {
            try (OutputStream gzip = new GZIPOutputStream(out)) {
                Files.copy(file(spec, plain), gzip);
            }
        };
    }
}
