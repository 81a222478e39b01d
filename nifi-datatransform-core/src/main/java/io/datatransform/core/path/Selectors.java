package io.datatransform.core.path;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands in brackets when that is a filter, a slice or a union. Two are equal if only their blanks differ. */
public final class Selectors {
    private static final Pattern QUOTED_OR_BLANK =
            Pattern.compile("('(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|/(?:[^/\\\\]++|\\\\.)*+/)|\\s++");

    private final String text;
    private final List<Selector> all;

    Selectors(String written, List<Selector> all) {
        this.text = QUOTED_OR_BLANK.matcher(written).replaceAll("$1");
        this.all = List.copyOf(all);
    }

    public boolean hasFilter() {
        return all.stream().anyMatch(Selector.Filter.class::isInstance);
    }

    boolean readsRoot() {
        return all.stream().anyMatch(each -> each instanceof Selector.Filter filter && filter.readsRoot());
    }

    /** Whether it holds no key in quotes. */
    public boolean isForElements() {
        return all.stream()
                .noneMatch(each ->
                        each instanceof Selector.Plain plain && plain.segment().name() != null);
    }

    /** Whether it takes elements in their order and once each, and needs to see nothing but the element. */
    public boolean streams() {
        if (all.get(0) instanceof Selector.Filter filter) {
            return all.size() == 1 && !filter.readsRoot();
        }
        if (all.get(0) instanceof Selector.Slice slice) {
            return all.size() == 1 && slice.goesForward();
        }
        int previous = -1;
        for (Selector each : all) {
            Integer index =
                    each instanceof Selector.Plain plain ? plain.segment().index() : null;
            if (index == null || index <= previous) {
                return false;
            }
            previous = index;
        }
        return true;
    }

    /** For an element that comes alone. It {@link #streams}. */
    public boolean selectsElement(Value element, Location at, long position) {
        return all.get(0) instanceof Selector.Filter filter
                ? filter.selects(new Match(element, at), position, Selection.UNKNOWN_SIZE, new Evaluation(element))
                : selects(position, Selection.UNKNOWN_SIZE);
    }

    /** Visits the selected children in the order of RFC 9535, where a union may name one twice. */
    public void forEachChild(Value parent, Location at, Evaluation evaluation, BiConsumer<Value, Location> visitor) {
        for (Selector each : all) {
            evaluation.spend(1);
            each.forEachChild(parent, at, evaluation, visitor);
        }
    }

    boolean selects(Match child, long position, long size, Evaluation evaluation) {
        for (Selector each : all) {
            if (each.selects(child, position, size, evaluation)) {
                return true;
            }
        }
        return false;
    }

    boolean selects(JsonString key) {
        return all.stream()
                .anyMatch(each -> withoutFilter(each) instanceof Selector.Plain plain
                        && plain.segment().selects(key));
    }

    boolean selects(long position, long size) {
        for (Selector each : all) {
            if (withoutFilter(each) instanceof Selector.Slice slice
                    ? slice.selects(position, size)
                    : each instanceof Selector.Plain plain && plain.segment().selects(position, size)) {
                return true;
            }
        }
        return false;
    }

    private static Selector withoutFilter(Selector selector) {
        if (selector instanceof Selector.Filter) {
            throw new FatalDataException(
                    ErrorKind.BAD_VALUE, "A path cannot have a filter here. Use a step with that filter first.");
        }
        return selector;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Selectors that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
