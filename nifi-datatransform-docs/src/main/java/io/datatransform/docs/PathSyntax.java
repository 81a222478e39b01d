package io.datatransform.docs;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Selection;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;

/** The syntax of paths by example. What each path selects is found by running it. */
final class PathSyntax {
    private static final String RECORD = """
            {"user": {"id": 7, "name": "Ada"}, "a.b": true,
             "items": [{"code": "A", "price": 5}, {"code": "B", "price": 12}, {"code": "C"}]}""";

    private PathSyntax() {}

    static String markdown() {
        return """
                ## Paths

                A path selects values in a record. In this record:

                ```json
                %s
                ```

                | Path | Selects | Result |
                |---|---|---|
                %s
                Paths are JSONPath, as in <a href="https://www.rfc-editor.org/rfc/rfc9535" target="_blank" rel="noopener">RFC 9535</a>.
                In a filter, `@` is the element and `$` is the record. A filter can use `==`, `!=`, `<`, `<=`, `>`, `>=`, `&&`, `||` and `!`, and the
                functions `length`, `count`, `value`, `match` and `search`. The elements of a top-level array are the records, so a path starts inside each.
                """.formatted(RECORD, rows());
    }

    private static String rows() {
        return row("user.name", "a nested field")
                + row("$.user.name", "the same: `$.` is optional")
                + row("['a.b']", "a key with a dot, a space or another special character")
                + row("items[0].code", "an element by its position")
                + row("items[-1].code", "counted from the end")
                + row("items[*].code", "every element")
                + row("user.*", "every field of an object")
                + row("..price", "a field at any depth")
                + row("items[:2].code", "a slice: the first two")
                + row("user['id','name']", "each of these")
                + row("items[?@.price > 10].code", "the elements that pass a filter")
                + row("items[?!@.price].code", "the elements without a field");
    }

    private static String row(String path, String meaning) {
        Value record = EmbeddedJson.parse(RECORD, Location.ROOT, Limits.DEFAULT);
        List<String> found = new ArrayList<>();
        Selection.of(Path.parse(path))
                .in(record)
                .forEach(record, Location.ROOT, (value, at) -> found.add("`" + value + "`"));
        return ReferencePage.row("`" + path + "`", meaning, String.join(", ", found));
    }
}
