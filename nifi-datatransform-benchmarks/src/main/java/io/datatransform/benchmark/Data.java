package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Seeded values, from which each job makes its records. */
final class Data {
    private static final long SEED = 20_240_301;
    private static final List<String> ENGLISH = List.of(
            "order shipped to the main store before noon and customer asked for a refund on blue kettle".split(" "));
    private static final List<String> KOREAN = List.of("주문 배송 완료 서울 강남구 고객 환불 요청 파란 주전자 SKU 2024".split(" "));

    private final InputSpec spec;
    private final Random random = new Random(SEED);
    private int ids;
    private int keys;
    private long bytes;

    private Data(InputSpec spec) {
        this.spec = spec;
    }

    static List<ObjectNode> records(InputSpec spec, Function<Data, ObjectNode> recipe) {
        return stream(spec, recipe).toList();
    }

    /** The same records at each call, made as they are read, so that none need stay on the heap. */
    static Stream<ObjectNode> stream(InputSpec spec, Function<Data, ObjectNode> recipe) {
        return stream(spec, recipe, record -> utf8Length(record.toString()));
    }

    static Stream<ObjectNode> stream(
            InputSpec spec, Function<Data, ObjectNode> recipe, ToIntFunction<ObjectNode> size) {
        Data data = new Data(spec);
        return Stream.iterate(recipe.apply(data), record -> data.bytes < spec.bytes(), previous -> recipe.apply(data))
                .map(record -> {
                    data.bytes += size.applyAsInt(record);
                    return record;
                });
    }

    static int utf8Length(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }

    ObjectNode object() {
        return Json.MAPPER.createObjectNode();
    }

    int id() {
        return ++ids;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    BigDecimal price() {
        return BigDecimal.valueOf(below(100_000), 2);
    }

    String code() {
        return "x" + Long.toHexString(random.nextLong());
    }

    /** In the first week of March 2024. */
    long epochMillis() {
        return 1_709_251_200_000L + below(7 * 86_400_000);
    }

    String oneOf(String... choices) {
        return choices[below(choices.length)];
    }

    String words(int count) {
        List<String> words = spec.hangul() ? KOREAN : ENGLISH;
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < count; i++) {
            text.add(words.get(below(words.size())));
        }
        return text.toString();
    }

    /** The part of a record whose keys may be ever new. A schema can describe it as a map. */
    ObjectNode labels(String prefix) {
        ObjectNode labels = object();
        for (int i = 0; i < 4; i++) {
            labels.put(prefix + (spec.hangul() ? "항목" : "label") + (spec.newKeys() ? keys++ : i), words(1));
        }
        return labels;
    }

    ObjectNode withExtraKeys(ObjectNode record, String prefix) {
        for (int i = 0; i < spec.extraKeys(); i++) {
            record.put(prefix + i, words(1));
        }
        return record;
    }
}
