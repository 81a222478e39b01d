package io.datatransform.core.steps.duplicates;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FingerprintsTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void behavesAsAMapWhileHashesComeAndGo(boolean withNumbers) {
        Random random = new Random(11);
        for (int round = 0; round < 100; round += 7) {
            // Many belong at the end of the index, so that their runs wrap around, and many have the same tag.
            long[] firsts = random.longs(2 + round * round)
                    .map(bits -> bits % 3 == 0 ? (bits | -1L << 58) & -1L << 32 : bits)
                    .toArray();
            Fingerprints set = new Fingerprints(withNumbers);
            Map<Integer, Long> model = new HashMap<>();
            List<Integer> inOrder = new ArrayList<>();
            for (long turn = 0; turn < 2L * firsts.length; turn++) {
                int i = random.nextInt(firsts.length);
                if (random.nextInt(20) == 0) {
                    List<Integer> last =
                            inOrder.subList(Math.max(inOrder.size() - random.nextInt(5), 0), inOrder.size());
                    last.forEach(model::remove);
                    last.clear();
                    set.truncate(inOrder.size());
                }
                assertThat(set.add(firsts[i], 2L * i)).isEqualTo(!model.containsKey(i));
                Long earlier = model.put(i, turn);
                if (earlier == null) {
                    inOrder.add(i);
                }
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
