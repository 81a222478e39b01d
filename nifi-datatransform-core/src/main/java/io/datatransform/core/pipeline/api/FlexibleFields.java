package io.datatransform.core.pipeline.api;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Fields under {@code field_access_pattern: flexible}, where {@code a.b.c} may also be the key "b.c" in {@code a}. */
final class FlexibleFields {
    private FlexibleFields() {}

    static Field of(Field field, BuildContext context) {
        String text = field.toString();
        if (!context.hasFlexibleFields()
                || !field.isDefinite()
                || field.isInIngest()
                || text.contains("[")
                || text.startsWith("$")
                || !(text.contains(".") || field.hasTemplates())) {
            return field;
        }
        return new Field(
                new Path(text, List.of(Segment.member(JsonString.of(text)))),
                document -> new Path(text, way(field.pathIn(document).segments(), document.record())));
    }

    /** A name that an object lacks is joined with the next. What is left at the end is one new key. */
    private static List<Segment> way(List<Segment> names, Value record) {
        List<Segment> way = new ArrayList<>();
        Value parent = record;
        Segment pending = null;
        for (Segment name : names) {
            pending = pending == null ? name : Segment.member(JsonString.of(textOf(pending) + "." + textOf(name)));
            Match child = pending.childOf(parent, Location.ROOT);
            if (child != null) {
                way.add(pending);
                parent = child.value();
                pending = null;
            }
        }
        if (pending != null) {
            way.add(pending);
        }
        return way;
    }

    private static String textOf(Segment segment) {
        return Objects.requireNonNull(segment.name()).text();
    }
}
