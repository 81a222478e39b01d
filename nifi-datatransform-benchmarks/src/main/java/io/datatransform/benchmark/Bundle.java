package io.datatransform.benchmark;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.nifi.processor.Processor;

/**
 * The processors of one version, in a class loader of their own, as in NiFi. So what the JIT learns about a library from
 * one version, a peer or a check neither helps nor slows another.
 */
final class Bundle {
    static final Bundle TODAY =
            new Bundle(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .toList());

    private final ClassLoader loader;

    private Bundle(List<Path> classPath) {
        loader = new URLClassLoader(classPath.stream().map(Bundle::url).toArray(URL[]::new), new OnlyNiFi());
    }

    /** The NAR is read in place, and its jars are copied to temporary files. */
    static Bundle of(Path nar) throws IOException {
        List<Path> jars = new ArrayList<>();
        try (ZipFile zip = new ZipFile(nar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".jar")) {
                    Path jar = Files.createTempFile("bundled-", ".jar");
                    jar.toFile().deleteOnExit();
                    Files.copy(zip.getInputStream(entry), jar, StandardCopyOption.REPLACE_EXISTING);
                    jars.add(jar);
                }
            }
        }
        return new Bundle(jars);
    }

    boolean isReleased() {
        return this != TODAY;
    }

    Processor processor(String name) throws ReflectiveOperationException {
        return loader.loadClass(Station.OURS + name)
                .asSubclass(Processor.class)
                .getConstructor()
                .newInstance();
    }

    Stage stage(String processor, Map<String, ?> properties) throws Exception {
        return new Stage(processor(processor), properties);
    }

    private static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Shares no more than NiFi does, so that a release cannot fall back on one of today's classes. */
    private static final class OnlyNiFi extends ClassLoader {
        OnlyNiFi() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith("org.apache.nifi.") || name.startsWith("org.slf4j.")) {
                return Bundle.class.getClassLoader().loadClass(name);
            }
            throw new ClassNotFoundException(name);
        }
    }
}
