package io.datatransform.nifi.record;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.processor.exception.FlowFileAccessException;
import org.apache.nifi.processor.exception.MissingFlowFileException;
import org.apache.nifi.processor.exception.TerminatedTaskException;

/** Record services throw anything at bad data, and wrap the errors of NiFi's repository in the same. */
final class ServiceErrors {
    private static final int MAX_CAUSES = 20;
    private static final int MESSAGE_LENGTH = 300;

    private ServiceErrors() {}

    /** @return the repository's own error if that is the cause, so that the session rolls back */
    static RuntimeException of(String service, Exception thrown, String remedy) {
        List<Throwable> causes = Stream.<Throwable>iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES)
                .toList();
        for (Throwable cause : causes) {
            if (cause instanceof FlowFileAccessException
                    || cause instanceof MissingFlowFileException
                    || cause instanceof TerminatedTaskException) {
                return (RuntimeException) cause;
            }
        }
        String said = causes.stream()
                .map(Throwable::getMessage)
                .filter(Objects::nonNull)
                .reduce((outer, inner) -> inner)
                .orElse("no reason");
        String plain = said.lines()
                .limit(2)
                .filter(line -> !line.strip().startsWith("at "))
                .collect(Collectors.joining(" "))
                .replaceFirst("\\.$", "")
                .replaceAll("\\b(?:[a-z]\\w*+\\.){2,}+([A-Z]\\w*+)", "$1")
                .replaceAll("\\w*Exception:? ?", "");
        return new FatalDataException(
                ErrorKind.MALFORMED,
                "The " + service + " failed: " + Excerpts.shortened(plain, MESSAGE_LENGTH) + ". " + remedy);
    }
}
