package io.datatransform.core.jdbc.position;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far a table has been read, and which rows behind that have been delivered. */
public final class Position {
    private static final int MARKS_PER_WINDOW = 32;
    private static final int MAX_MARKS = 2 * MARKS_PER_WINDOW;
    /** With these the state stays within its size, whatever text cursors and keys hold. */
    private static final int MAX_CURSOR_BYTES = 200;

    private static final int MAX_KEY_BYTES = 4000;
    /** MySQL and MariaDB sort text by its first 256 characters, so the last row read need not have the highest longer key. */
    private static final int MAX_SORTED_BYTES = 200;

    private @Nullable Value start;
    private @Nullable Value floor;
    private List<Value> reached;
    private final List<Mark> marks;
    private RowSet delivered;
    private ComparedColumns compared = ComparedColumns.NONE;
    private @Nullable Awaited awaited;

    /** By this time the cursor had got this far, so a row with a lower one belongs to a transaction that had begun. */
    record Mark(Instant time, Value cursor) {}

    Position(@Nullable Value start, @Nullable Value floor, List<Value> reached, List<Mark> marks, RowSet delivered) {
        this.start = start;
        this.floor = floor;
        this.reached = reached;
        this.marks = new ArrayList<>(marks);
        this.delivered = delivered;
    }

    static Position startingAt(@Nullable Value start) {
        return new Position(start, start, List.of(), List.of(), new RowSet());
    }

    /** The lowest cursor to read while nothing has been reached. It is the floor, but for a repeat that raised that. */
    public @Nullable Value start() {
        return start;
    }

    /** No row with a lower cursor can still commit in time, so those are neither looked for nor remembered. */
    public @Nullable Value floor() {
        return floor;
    }

    /** The cursor of the last row read, and then some of its keys; empty if none has been. */
    public List<Value> reached() {
        return reached;
    }

    /** The delivered rows that are not below the floor. */
    public RowSet delivered() {
        return delivered;
    }

    /** What the ids of the delivered rows were made of. */
    public ComparedColumns compared() {
        return compared;
    }

    public void compare(ComparedColumns columns) {
        compared = columns;
    }

    public @Nullable Awaited awaited() {
        return awaited;
    }

    public void await(@Nullable Awaited transactions) {
        awaited = transactions;
    }

    public boolean hasMarkBy(Instant time) {
        return !marks.isEmpty() && !marks.get(0).time().isAfter(time);
    }

    List<Mark> marks() {
        return marks;
    }

    /** The floor, if all transactions that began before that time have ended. */
    public @Nullable Value floorAt(Instant settled) {
        return marks.stream()
                .takeWhile(mark -> !mark.time().isAfter(settled))
                .map(Mark::cursor)
                .reduce((earlier, later) -> later)
                .orElse(floor);
    }

    /** Raises the floor once all rows below it have been delivered. */
    public void settle(Instant settled, RowSet stillTracked) {
        while (hasMarkBy(settled)) {
            floor = marks.remove(0).cursor();
            start = floor;
        }
        delivered = stillTracked;
        awaited = awaited != null && hasMarkBy(awaited.marksUpTo()) ? awaited : null;
    }

    /** Goes back to the floor. That rises all the same, or a busy table could be repeated for ever. */
    public void repeatFromFloor(Instant settled) {
        floor = floorAt(settled);
        delivered = new RowSet();
        reached = List.of();
        marks.clear();
        awaited = null;
    }

    public void reach(List<Value> cursorAndKeys) {
        if (cursorAndKeys.get(0).byteSize() > MAX_CURSOR_BYTES) {
            throw new ConfigException("A value of " + Setting.CURSOR_COLUMN + " is longer than " + MAX_CURSOR_BYTES
                    + " bytes, which is the limit. Use an id, a date or a timestamp.");
        }
        // Without its keys all rows that share the cursor count as behind, which is slower but as safe.
        boolean usable =
                cursorAndKeys.stream().noneMatch(value -> value.isNull() || value.byteSize() > MAX_SORTED_BYTES)
                        && JsonArray.of(cursorAndKeys).byteSize() <= MAX_KEY_BYTES;
        reached = List.copyOf(usable ? cursorAndKeys : cursorAndKeys.subList(0, 1));
    }

    /** A later time and a missing mark only delay the floor, so times are rounded up and marks are few. */
    public void mark(Value cursor, Instant passed, Duration wait) {
        long step = Math.max(wait.toMillis() / MARKS_PER_WINDOW, 1);
        Instant time = Instant.ofEpochMilli((passed.toEpochMilli() / step + 1) * step);
        // The oldest are kept, since they are the next to raise the floor.
        if (marks.size() == MAX_MARKS
                || !marks.isEmpty() && marks.get(marks.size() - 1).time().equals(time)) {
            marks.remove(marks.size() - 1);
        }
        marks.add(new Mark(time, cursor));
    }
}
