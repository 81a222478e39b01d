package io.datatransform.core.pipeline.api;

import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the fields of a pipeline. They are paths, but take Elasticsearch's spelling too, where any character but a dot
 * may be in a name, and a name may hold templates.
 */
final class FieldSyntax {
    /** The first of the noncharacters that stand for templates while a path is parsed. */
    private static final char FIRST_MARK = '\uFDD0';

    private static final int MARKS = 32;
    private static final Pattern ONLY_NAMES = Pattern.compile("(?!\\$(\\.|$))[^.\\[\\]*\n]++(\\.[^.\\[\\]*\n]++)*+");

    private final BuildContext context;
    private final List<Template> templates = new ArrayList<>();

    FieldSyntax(BuildContext context) {
        this.context = context;
    }

    /** One path, or several that commas or line breaks separate. */
    List<Field> list(String source) {
        String text = marked(source);
        if (text.contains("[") || text.isBlank()) {
            return Path.parseList(text, context.arrayIsOneRecord()).stream()
                    .map(this::field)
                    .toList();
        }
        return Stream.of(text.split("[,\r\n]"))
                .filter(each -> !each.isBlank())
                .map(each -> field(path(each.strip(), context)))
                .toList();
    }

    Field one(String source) {
        return field(path(marked(source), context));
    }

    static Path path(String text, BuildContext context) {
        if (ONLY_NAMES.matcher(text).matches()) {
            return new Path(
                    text, Stream.of(text.split("\\.")).map(Segment::dotted).toList());
        }
        return Path.parse(text, context.arrayIsOneRecord());
    }

    /** A parameter becomes part of the path's text. What comes from a record only ever becomes names. */
    private String marked(String source) {
        return Placeholder.replace(source, placeholder -> {
            Template template = Template.of(placeholder, context);
            Value constant = template.constant();
            if (constant != null) {
                return constant.text();
            }
            if (templates.size() == MARKS) {
                throw new ConfigException("A field may hold at most " + MARKS + " templates.");
            }
            templates.add(template);
            return String.valueOf((char) (FIRST_MARK + templates.size() - 1));
        });
    }

    private Field field(Path path) {
        if (path.segments().stream()
                .map(Segment::selectors)
                .anyMatch(selectors ->
                        selectors != null && selectors.toString().chars().anyMatch(this::isMark))) {
            throw new ConfigException("A filter or a union cannot hold a template. In a filter, name a field of the"
                    + " record with $, as in items[?@.id == $.wanted].");
        }
        if (path.segments().stream().noneMatch(this::hasTemplate)) {
            return new Field(path, null);
        }
        Path shown = new Path(path.text().replaceAll("[\uFDD0-\uFDEF]", "{{…}}"), path.segments(), path.rooted());

        return filling(shown, true).withUnsplit(filling(shown, false));
    }

    private Field filling(Path path, boolean split) {
        return new Field(path, document -> {
            List<Segment> segments = new ArrayList<>();
            path.segments().forEach(segment -> addFilled(segment, split && !segment.inBrackets(), document, segments));
            return new Path(path.text(), segments, path.rooted());
        });
    }

    /** As in Elasticsearch a name is split at the dots that a template brings, unless it stands in quotes. */
    private void addFilled(Segment segment, boolean split, Document document, List<Segment> segments) {
        JsonString name = segment.name();
        if (name == null || !hasTemplate(segment)) {
            segments.add(segment);
            return;
        }
        StringBuilder filled = new StringBuilder();

        for (char c : name.text().toCharArray()) {
            Value part = isMark(c) ? templates.get(c - FIRST_MARK).valueFor(document) : null;

            filled.append(part == null ? String.valueOf(c) : part.isNull() ? "" : part.text());
        }
        if (filled.isEmpty()) {
            throw new DataException(
                    ErrorKind.MISSING,
                    "A template in the field's name gives no text. Add an if, so that the step skips such records.");
        }
        String[] names =
                !split ? new String[] {filled.toString()} : filled.toString().split("\\.", Limits.MAX_DEPTH + 1);
        if (names.length > Limits.MAX_DEPTH) {
            throw Limits.tooDeep();
        }
        for (int i = 0; i < names.length; i++) {
            if (names[i].isEmpty()) {
                throw new DataException(
                        ErrorKind.BAD_VALUE,
                        "The name " + Excerpts.quoted(filled.toString())
                                + " has a dot with no name beside it. To keep it as one key, write the template in brackets and quotes, as ['{{name}}'].");
            }
            Segment dotted = Segment.dotted(names[i]);
            segments.add(new Segment(dotted.name(), dotted.index(), i == 0 && segment.atAnyDepth()));
        }
    }

    private boolean hasTemplate(Segment segment) {
        JsonString name = segment.name();
        return !templates.isEmpty() && name != null && name.text().chars().anyMatch(this::isMark);
    }

    private boolean isMark(int c) {
        return c >= FIRST_MARK && c < FIRST_MARK + templates.size();
    }
}
