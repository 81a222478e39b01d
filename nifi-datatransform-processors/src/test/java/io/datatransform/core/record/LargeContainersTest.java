package io.datatransform.core.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.RandomJson;
import io.datatransform.core.json.EmbeddedJson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeContainersTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1000, 1030, 3000})
    void anObjectActsAsALinkedHashMapAndItsEarlierFormsStay(int size) {
        RandomJson random = new RandomJson(size);
        Map<String, Value> model = new LinkedHashMap<>();
        IntStream.range(0, size).forEach(i -> model.put("k" + i, JsonNumber.of(i)));
        JsonObject object = (JsonObject) parse(json(model));
        Map<JsonObject, String> earlier = new LinkedHashMap<>();
        for (int turn = 0; turn < 4000; turn++) {
            String name = "k" + random.below(size * 3 / 2 + 5);
            int index = object.indexOf(JsonString.of(name));
            assertThat(index).isEqualTo(new ArrayList<>(model.keySet()).indexOf(name));
            assertThat(String.valueOf(object.get(JsonString.of(name)))).isEqualTo(String.valueOf(model.get(name)));
            object = changed(object, model, name, random);
            if (turn % 97 == 0) {
                earlier.put(object, json(model));
            }
        }
        earlier.forEach((form, json) -> {
            Map<String, Value> members = new LinkedHashMap<>();
            IntStream.range(0, form.size()).forEach(i -> members.put(form.key(i).text(), form.value(i)));
            assertThat(json(members)).isEqualTo(json);
            assertIs(form, json);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1000, 2000})
    void anArrayFindsWhatAListFinds(int size) {
        RandomJson random = new RandomJson(size);
        JsonArray array = (JsonArray) parse(random.array(size, () -> random.value(2)));
        List<Value> model = new ArrayList<>(array.elements());
        for (int turn = 0; turn < 600; turn++) {
            Value value =
                    parse(random.below(2) == 0 ? random.value(2) : random.below(200) + random.oneOf(List.of("", ".0")));
            int expected = IntStream.range(0, model.size())
                    .filter(i -> Values.equal(model.get(i), value))
                    .findFirst()
                    .orElse(-1);
            JsonArray longer = array.plus(value);
            assertThat(longer.indexOf(value)).isEqualTo(expected < 0 ? model.size() : expected);
            assertThat(array.indexOf(value)).isEqualTo(expected);
            if (random.below(50) > 0) {
                array = longer;
                model.add(value);
            }
        }
        assertIs(array, model.stream().map(Value::toString).collect(Collectors.joining(",", "[", "]")));
    }

    @Test
    void aRepeatedKeyIsStillAnError() {
        ObjectBuilder members = new ObjectBuilder(0);
        IntStream.range(0, 2000).forEach(i -> members.add("k" + i, JsonNumber.of(i)));
        JsonString key = JsonString.of("k7");
        JsonObject once = members.build().without(0);
        for (JsonObject twice : List.of(once.plus(key, key), once.withKey(1998, key))) {
            for (int search = 0; search < 20; search++) {
                assertThatThrownBy(() -> twice.without(1).indexOf(key)).hasMessageContaining("twice");
            }
            assertThat(twice.without(6).indexOf(key)).isEqualTo(twice.size() - 2);
        }
    }

    private static JsonObject changed(JsonObject object, Map<String, Value> model, String name, RandomJson random) {
        JsonString key = JsonString.of(name);
        int index = object.indexOf(key);
        if (index >= 0 && random.below(2) == 0) {
            model.remove(name);
            return object.without(index);
        }
        if (index < 0 && !model.isEmpty() && random.below(8) == 0) {
            int renamed = random.below(model.size());
            Map<String, Value> before = new LinkedHashMap<>(model);
            model.clear();
            before.forEach((old, value) -> model.put(model.size() == renamed ? name : old, value));
            return object.withKey(renamed, key);
        }
        Value value = parse(random.value(1));
        model.put(name, value);
        return index < 0 ? object.plus(key, value) : object.with(index, value);
    }

    private static void assertIs(Value value, String json) {
        assertThat(value).hasToString(json);
        assertThat(value.byteSize()).isEqualTo(value.toJsonBytes().length);
        assertThat(Values.count(value)).isEqualTo(count(value)).isEqualTo(Values.count(parse(json)));
    }

    private static long count(Value value) {
        List<Value> children = value instanceof JsonObject object
                ? IntStream.range(0, object.size()).mapToObj(object::value).toList()
                : value instanceof JsonArray array ? array.elements() : List.of();
        return 1 + children.stream().mapToLong(LargeContainersTest::count).sum();
    }

    private static String json(Map<String, Value> members) {
        return members.entrySet().stream()
                .map(member -> '"' + member.getKey() + "\":" + member.getValue())
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static Value parse(String json) {
        return EmbeddedJson.parse(json, Location.ROOT, Limits.DEFAULT);
    }
}
