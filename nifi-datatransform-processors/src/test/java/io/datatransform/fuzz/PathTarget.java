package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.path.Evaluation;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.Selection;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The place that a message names is a path to that place, and both ways to follow a path agree. */
public final class PathTarget {
    private PathTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        JsonString string = JsonString.of(text);
        if (text.length() <= 100) {
            assertThat(Path.parse(Location.ROOT.member(string).toString()).segments())
                    .singleElement()
                    .matches(new Segment(string, Segment.dotted(text).index(), false)::selectsAs);
        }
        List<Path> paths;
        try {
            paths = Path.parseList(text);
        } catch (ConfigException e) {
            return;
        }
        try {
            paths.forEach(PathTarget::follow);
        } catch (DataException e) {
            assertThat(e.kind()).isEqualTo(ErrorKind.LIMIT);
        }
        Stream.of(
                        "[{\"set\":{\"field\":%s,\"value\":1}}]",
                        "[{\"remove\":{\"field\":%s}}]",
                        "[{\"rename\":{\"field\":%1$s,\"target_field\":%1$s}}]",
                        "[{\"explode\":{\"field\":%s}}]")
                .forEach(pipeline -> Sample.through(pipeline.formatted(string)));
    }

    private static void follow(Path path) {
        assertThat(Path.parse(path.text())).isEqualTo(path);
        List<Value> matches = new ArrayList<>();
        Selection.of(path).forEach(Sample.RECORD, Location.ROOT, (value, at) -> {
            assertThat(Path.parse(at.toString()).valueIn(Sample.RECORD)).isSameAs(value);
            matches.add(value);
        });
        assertThat(new Evaluation(Sample.RECORD)
                        .select(path.segments(), new Match(Sample.RECORD, Location.ROOT)).stream()
                                .map(Match::at)
                                .distinct())
                .hasSameSizeAs(matches);
        if (path.isDefinite()) {
            assertThat(matches)
                    .isEqualTo(Stream.ofNullable(path.valueIn(Sample.RECORD)).toList());
        }
    }
}
