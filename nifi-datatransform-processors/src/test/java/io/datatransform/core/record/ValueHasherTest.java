package io.datatransform.core.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.RandomJson;
import io.datatransform.core.json.EmbeddedJson;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueHasherTest {
    private static final List<String> KEYS = List.of("\"a\"", "\"\\u0061\"", "\"b\"", "\"ab\"", "\"\"");
    private static final List<String> SCALARS = List.of(
            "1",
            "1.0",
            "10e-1",
            "11",
            "0",
            "-0.0",
            "1e30",
            "1" + "0".repeat(30),
            "\"1\"",
            "\"\\u0031\"",
            "\"1,1\"",
            "null");

    @Test
    void hashesAreTheSameJustForEqualValues() {
        RandomJson random = new RandomJson(12);
        ValueHasher hasher = new ValueHasher();
        List<Value> values =
                Stream.generate(() -> parse(value(random, 2))).limit(1500).toList();
        List<byte[]> hashes = values.stream().map(hasher::hash).toList();
        int respelt = 0;
        for (int i = 0; i < values.size(); i++) {
            Value one = values.get(i);
            assertThat(new ValueHasher().hash(one)).isEqualTo(hashes.get(i));
            for (int j = 0; j < i; j++) {
                Value other = values.get(j);
                boolean same = Arrays.equals(hashes.get(i), hashes.get(j));
                if (same || Values.equal(one, other)) {
                    assertThat(same).as("%s and %s", one, other).isEqualTo(Values.equal(one, other));
                    respelt += one instanceof JsonObject && !one.toString().equals(other.toString()) ? 1 : 0;
                }
            }
        }
        assertThat(respelt).isGreaterThan(100);
    }

    @Test
    void theOrderOfKeysDoesNotCountButWhichValueEachHas() {
        ValueHasher hasher = new ValueHasher();
        assertThat(hasher.hash(parse("{\"a\":1,\"b\":2}")))
                .isEqualTo(hasher.hash(parse("{\"b\":2,\"a\":1}")))
                .isNotEqualTo(hasher.hash(parse("{\"b\":1,\"a\":2}")));
    }

    @Test
    void aValueThatFailsLeavesNothingBehind() {
        ValueHasher hasher = new ValueHasher();
        assertThatThrownBy(() -> hasher.hash(parse("{\"a\":[1,1e9999]}"))).isInstanceOf(DataException.class);
        assertThat(hasher.hash(parse("[1]"))).isEqualTo(new ValueHasher().hash(parse("[1]")));
    }

    private static String value(RandomJson random, int depth) {
        int kind = depth == 0 ? 0 : random.below(4);
        if (kind < 2) {
            return kind == 0 ? random.oneOf(SCALARS) : random.array(random.below(3), () -> value(random, depth - 1));
        }
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (int left = random.below(3); left > 0; left--) {
            members.add(random.oneOf(KEYS) + ":" + value(random, depth - 1));
        }
        return members.toString();
    }

    private static Value parse(String json) {
        return EmbeddedJson.parse(json, Location.ROOT, Limits.DEFAULT);
    }
}
