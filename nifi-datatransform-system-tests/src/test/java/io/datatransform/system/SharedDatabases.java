package io.datatransform.system;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.function.Try;

/** Starts each server once for all test classes, when a test first asks for it. */
final class SharedDatabases implements ParameterResolver {
    private static final String REQUIRED = "DATATRANSFORM_REQUIRE_DATABASES";

    interface Servers {
        /** Skips the test if the server is not installed. */
        TestDatabase through(JdbcDriver driver);
    }

    static boolean areRequired() {
        return !System.getenv().getOrDefault(REQUIRED, "").isEmpty();
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Servers.class;
    }

    @Override
    public Servers resolveParameter(ParameterContext parameter, ExtensionContext context) {
        ExtensionContext.Store store =
                context.getRoot().getStore(ExtensionContext.Namespace.create(SharedDatabases.class));
        return driver -> {
            DatabaseEngine engine = driver.engine();
            if (!engine.isInstalled() && !areRequired()) {
                String reason = "Skipped " + context.getRequiredTestMethod().getName() + ": " + engine.howToInstall();
                System.out.println(reason);
                assumeTrue(false, reason);
            }
            return new TestDatabase(
                    store.computeIfAbsent(engine, SharedDatabases::start, DatabaseServer.class), driver);
        };
    }

    private static DatabaseServer start(DatabaseEngine engine) {
        return Try.call(() -> DatabaseServer.start(engine)).getOrThrow(IllegalStateException::new);
    }
}
