package io.datatransform.system;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.ArgumentsProvider;
import org.junit.jupiter.params.support.ParameterDeclarations;
import org.junit.platform.commons.function.Try;

/** Starts each NiFi once for all test classes. JUnit closes what the root store holds when the run ends. */
final class SharedNiFis implements ArgumentsProvider {
    @Override
    public Stream<Arguments> provideArguments(ParameterDeclarations parameters, ExtensionContext context) {
        ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.create(SharedNiFis.class));
        return Distribution.chosen().stream()
                .map(name -> Arguments.of(store.computeIfAbsent(name, SharedNiFis::start, NiFi.class)));
    }

    private static NiFi start(String name) {
        NiFi.Options options = new NiFi.Options(1024, Moto.JVM_OPTIONS, Map.of());
        return Try.call(() -> NiFi.start(Distribution.of(name), options)).getOrThrow(IllegalStateException::new);
    }
}
