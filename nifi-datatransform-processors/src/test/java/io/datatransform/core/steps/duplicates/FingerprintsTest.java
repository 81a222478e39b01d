package io.datatransform.core.steps.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FingerprintsTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void behavesAsAMapWhileHashesComeAndGo(boolean withNumbers) {
        Random random = new Random(11);
        for (int round = 0; round < 100; round++) {
            // All fall into one table, and many at its end, so that their runs wrap around.
            long[] firsts = random.longs(2 + round)
                    .map(bits -> (bits % 3 == 0 ? bits | -1L << 58 : bits) & -1024L)
                    .toArray();
            Fingerprints set = new Fingerprints(withNumbers);
            Map<Integer, Long> model = new HashMap<>();
            for (long turn = 0; turn < 500; turn++) {
                int i = random.nextInt(firsts.length);
                if (model.containsKey(i) && random.nextInt(3) == 0) {
                    set.remove(firsts[i], 2L * i);
                    model.remove(i);
                    continue;
                }
                assertThat(set.add(firsts[i], 2L * i)).isEqualTo(!model.containsKey(i));
                Long earlier = model.put(i, turn);
                if (withNumbers) {
                    if (earlier != null) {
                        assertThat(set.number(firsts[i], 2L * i)).isEqualTo(earlier);
                    }
                    set.setNumber(firsts[i], 2L * i, turn);
                }
            }
        }
    }
}
