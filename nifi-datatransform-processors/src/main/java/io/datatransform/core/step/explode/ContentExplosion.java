package io.datatransform.core.step.explode;

import io.datatransform.core.DataException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.Excerpts;
import io.datatransform.core.FatalDataException;
import io.datatransform.core.Limits;
import io.datatransform.core.json.JsonSource;
import io.datatransform.core.json.LargeRecordReader;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Selection;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.run.InputRecord;
import io.datatransform.core.run.Preview;
import io.datatransform.core.run.RecordRun;
import io.datatransform.core.run.RecordSink;
import io.datatransform.core.run.Rejects;
import io.datatransform.core.run.Transform;
import io.datatransform.core.value.ArrayElements;
import io.datatransform.core.value.JsonArray;
import io.datatransform.core.value.JsonObject;
import io.datatransform.core.value.Value;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Explodes all records of one JSON content, however large they are, and sees to it that they do not all vanish. */
public final class ContentExplosion implements Transform {
    private static final int SHOWN_KEYS = 8;

    private final Explode explode;
    private final boolean ofTopLevelArray;
    private final List<Path> paths;
    private final UnmatchedPaths unmatched;
    private final Limits limits;
    private long recordsWithoutRows;
    private long rowCount;
    private ArrayElements elements = ArrayElements.IN_MEMORY;

    /** Whether any record has had the path, or has come out as a row or a reject. */
    private boolean accountedFor;

    private @Nullable String firstRecord;

    /**
     * @param ofTopLevelArray whether the path is {@code $[*]} or {@code $.*}, which mean the elements of a top-level array
     * @param paths the array's and those of the parent fields
     */
    public ContentExplosion(
            Explode explode, boolean ofTopLevelArray, List<Path> paths, UnmatchedPaths unmatched, Limits limits) {
        this.ofTopLevelArray = ofTopLevelArray;
        this.paths = paths;
        this.unmatched = unmatched;
        this.explode = explode;
        this.limits = limits;
    }

    /** @param content opens the content; it is called a second time if a record is too large to hold */
    public void run(
            Supplier<InputStream> content,
            long size,
            boolean arrayIsOneRecord,
            RecordSink sink,
            Rejects rejects,
            Preview preview) {
        LargeRecordReader largeRecords = null;
        if (!explode.arrayPath().isRoot() || (ofTopLevelArray && arrayIsOneRecord)) {
            Selection arrays = Selection.of(explode.arrayPath());
            largeRecords = new LargeRecordReader(arrays, explode.parentSelection(), content, size, limits);
            elements = largeRecords;
        }
        new JsonSource(content.get(), size, limits, largeRecords)
                .arrayIsOneRecord(arrayIsOneRecord)
                .readAll(new RecordRun(this, sink, rejects, preview));
        if (firstRecord != null && !accountedFor) {
            throw new FatalDataException(
                    ErrorKind.MISSING,
                    "No record has the Array Path "
                            + Excerpts.quoted(explode.arrayPath().text())
                            + ", so no row would come out. Check its spelling and letter case" + firstRecord + ".");
        }
    }

    @Override
    public void apply(InputRecord input, boolean rejectable, Consumer<Value> rows) {
        Value record = input.value();
        boolean whole = explode.arrayPath().isRoot() && !(ofTopLevelArray && record instanceof JsonArray);
        if (whole || (ofTopLevelArray && input.inArray())) {
            rows.accept(explode.rowOfRecord(record, input.number() - 1));
            return;
        }
        unmatched.look(paths, record);
        if (rejectable) {
            // Rows repeat their parent fields, so holding them back could take far more memory than the record does.
            check(record);
        }
        long before = rowCount;
        boolean found = explode.forEachRow(record, elements, row -> {
            rowCount++;
            rows.accept(row);
        });
        accountedFor |= found || rowCount > before || !explode.dropsRecords();
        if (rowCount == before) {
            if (!found && !explode.dropsRecords()) {
                throw explode.lacksArray(record);
            }
            recordsWithoutRows++;
        }
        if (!accountedFor && firstRecord == null) {
            firstRecord = describe(record);
        }
    }

    public long recordsWithoutRows() {
        return recordsWithoutRows;
    }

    private void check(Value record) {
        try {
            explode.forEachRow(record, elements, row -> {});
        } catch (DataException e) {
            accountedFor = true;
            throw e;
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
