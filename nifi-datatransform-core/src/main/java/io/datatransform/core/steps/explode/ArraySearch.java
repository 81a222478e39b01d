package io.datatransform.core.steps.explode;

import io.datatransform.core.io.RunState;
import io.datatransform.core.path.Path;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fails content in which no record has the array and none gives a row, so that a mistyped path cannot swallow all of it. */
final class ArraySearch implements RunState {
    private static final int SHOWN_KEYS = 8;

    private final Path path;
    private boolean accountedFor;
    private @Nullable String firstRecord;

    ArraySearch(Path path) {
        this.path = path;
    }

    /** @param found whether the record has the array, or has given a row */
    void note(Value record, boolean found) {
        accountedFor |= found;
        if (!accountedFor && firstRecord == null) {
            firstRecord = describe(record);
        }
    }

    @Override
    public void recordRejected(DataException error) {
        accountedFor = true;
    }

    @Override
    public void finish() {
        if (firstRecord != null && !accountedFor) {
            throw new FatalDataException(
                    ErrorKind.MISSING,
                    "No record has the array " + Excerpts.quoted(path.text())
                            + ", so no row would come out. Check its spelling and letter case" + firstRecord + ".");
        }
    }

    private static String describe(Value record) {
        if (!(record instanceof JsonObject object) || object.size() == 0) {
            return "";
        }
        return IntStream.range(0, Math.min(object.size(), SHOWN_KEYS))
                .mapToObj(i -> Excerpts.quoted(object.key(i).text()))
                .collect(Collectors.joining(", ", "; the first record's keys include ", ""));
    }
}
