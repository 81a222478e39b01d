package io.datatransform.core.steps.flatten;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.RandomJson;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class FlattenTest {
    private static final List<String> KEYS = List.of("a", "\\u0061", "a.a", "A");

    @Test
    void earlierRecordsDoNotChangeAResult() {
        for (int seed = 0; seed < 150; seed++) {
            RandomJson random = new RandomJson(seed);
            NestedObjects nested = random.oneOf(List.of(NestedObjects.values()));
            ArrayHandling arrays = random.oneOf(List.of(ArrayHandling.values()));
            KeyStyle style = random.oneOf(List.of(KeyStyle.values()));
            OnCollision onCollision = random.oneOf(List.of(OnCollision.values()));
            int depth = random.oneOf(List.of(1, 2, Flatten.ANY_DEPTH));
            Supplier<Flatten> fresh = () -> new Flatten("_", nested, arrays, style, onCollision, depth, Limits.DEFAULT);
            Flatten used = fresh.get();
            for (int i = 0; i < 200; i++) {
                Value record = EmbeddedJson.parse(object(random, 2), Location.ROOT, Limits.DEFAULT);
                assertThat(outcome(used, record)).as("%d: %s", seed, record).isEqualTo(outcome(fresh.get(), record));
            }
        }
    }

    private static String outcome(Flatten flatten, Value record) {
        try {
            return flatten.apply(record, Location.ROOT).toString();
        } catch (DataException e) {
            return e.getMessage();
        }
    }

    private static String object(RandomJson random, int depth) {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (int left = random.below(3); left > 0; left--) {
            members.add('"' + random.oneOf(KEYS) + "\":" + value(random, depth));
        }
        return members.toString();
    }

    private static String value(RandomJson random, int depth) {
        return switch (depth == 0 ? 0 : random.below(4)) {
            case 1 -> object(random, depth - 1);
            case 2 -> random.array(random.below(3), () -> value(random, depth - 1));
            default -> Integer.toString(random.below(1000));
        };
    }
}
