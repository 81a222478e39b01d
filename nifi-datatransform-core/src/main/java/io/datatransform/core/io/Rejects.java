package io.datatransform.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonOutput;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.StreamedString;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides the fate of bad records, and words the line that reports each rejected one. */
public final class Rejects {
    /** How the warning that counts them starts. */
    public static final String WARNING = "Records rejected: ";

    private final ErrorHandling handling;
    private final RunContext run;
    private @Nullable Reports reports;
    private long count;

    private record Reports(Output output, JsonOutput lines, DataException first) {}

    Rejects(ErrorHandling handling, RunContext run) {
        this.handling = handling;
        this.run = run;
    }

    boolean areAllowed() {
        return handling == ErrorHandling.REJECT_RECORD;
    }

    /** @throws DataException the error itself, unless records may be rejected */
    void add(OriginalText text, DataException error) {
        if (!areAllowed()) {
            throw error;
        }
        if (reports == null) {
            Output output = run.outputs().create(Route.REJECTED);
            reports = new Reports(output, JsonOutput.to(output.open()), error);
        }
        report(text.bytes(), error.worded(run.outputs().wording())).writeTo(reports.lines());
        reports.lines().write('\n');
        count++;
    }

    void finish() {
        if (areAllowed()) {
            run.putAttribute(AttributeNames.REJECTED_COUNT, Long.toString(count));
        }
        if (reports != null) {
            reports.lines().flush();
            reports.output().close();
            reports.output()
                    .putAttributes(Map.of(
                            AttributeNames.RECORD_COUNT,
                            Long.toString(count),
                            AttributeNames.MIME_TYPE,
                            AttributeNames.JSON_LINES_TYPE));
            run.warn(WARNING + count + ". The first: " + reports.first().summary() + " The rejects have the details.");
        }
    }

    void abort() {
        if (reports != null) {
            reports.output().discard();
        }
    }

    private Value report(byte[] original, DataException error) {
        ObjectBuilder report = new ObjectBuilder(7);
        String file = run.outputs().inputFile();
        if (file != null) {
            report.add("file", JsonString.of(file));
        }
        report.add("record", JsonNumber.of(error.record()));
        report.add("path", JsonString.of(Objects.requireNonNullElse(error.path(), "$")));
        String step = error.step();
        if (step != null) {
            report.add("step", JsonString.of(step));
        }
        String text = new String(original, UTF_8);
        report.add("error", JsonString.of(error.problem())).add("text", new StreamedString(text));
        if (!Arrays.equals(text.getBytes(UTF_8), original)) {
            // Bytes that are not UTF-8 do not survive in a JSON string.
            report.add("base64", JsonString.of(Base64.getEncoder().encodeToString(original)));
        }
        return report.build();
    }
}
