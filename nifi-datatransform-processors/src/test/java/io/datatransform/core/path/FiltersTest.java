package io.datatransform.core.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiltersTest {
    private static final Value RECORD = json("""
            {"min":2,"re":"b.*","n":[0,1,2,3,4],"big":[9007199254740992,9007199254740993,1e2,100.0],
             "s":["ab","Bc","b\\n","","\\uffff","\\ud83d\\ude00","&"],
             "xs":[{"id":1,"t":["a"],"p":null},{"id":2,"t":[],"p":1.50},{"id":3,"t":["a","b"]}]}""");

    @ParameterizedTest
    @CsvSource(delimiterString = "->", quoteCharacter = '`', textBlock = """
            n[1:3]                                  -> [1,2]
            n[-2:]                                  -> [3,4]
            n[::-2]                                 -> [4,2,0]
            n[-9:9:3]                               -> [0,3]
            n[::0]                                  -> []
            n[3, 0, 3, :1]                          -> [3,0,3,0]
            n[9007199254740991]                     -> []
            $ ['min', 're']                         -> [2,"b.*"]
            n[?@ > $.min]                           -> [3,4]
            n[?@ == 0 || @ >= 2 && !(@ == 3)]       -> [0,2,4]
            big[?@ > 9007199254740992]              -> [9007199254740993]
            big[?@ == 100]                          -> [1e2,100.0]
            xs[?@.p].id                             -> [1,2]
            xs[?@.p == null].id                     -> [1]
            xs[?@.p == @.absent].id                 -> [3]
            xs[?(@.p <= 1.5)].id                    -> [2]
            xs[?@.t[?@ == 'b']].id                  -> [3]
            xs[?count(@..*) > 3].id                 -> [1,3]
            xs[?count(@.t.*) == 2].id               -> [3]
            xs[?value(@.t[*]) == 'a'].id            -> [1]
            ..[?@.id == $.min].p                    -> [1.50]
            s[?length(@) == 0]                      -> [""]
            s[?match(@, '[a-c]')]                   -> []
            s[?search(@, $.re)]                     -> ["ab","b\\n"]
            s[?search(@, 'b$')]                     -> ["ab"]
            s[?match(@, '[a&&b]')]                  -> ["&"]
            s[?(@ =~ /bc/i)]                        -> ["Bc"]
            xs[?(@.id in [1, 3.0])].id              -> [1,3]
            xs[?('a' nin @.t)].id                   -> [2]
            xs[?(@.t size 2)].id                    -> [3]
            xs[?(@.t empty false)].id               -> [1,3]
            xs[?(@.t.length() < 1)].id              -> [2]
            """)
    void readsInOrderAndEditsEachPlaceOnce(String text, String expected) {
        Path path = Path.parse(text);
        List<Match> matches = select(path, RECORD);
        assertThat(JsonArray.of(matches.stream().map(Match::value).toList())).hasToString(expected);

        List<Location> changed = new ArrayList<>();
        Selection.of(path).replace(RECORD, (value, at) -> {
            changed.add(at);
            return value;
        });
        assertThat(changed)
                .containsExactlyInAnyOrderElementsOf(
                        matches.stream().map(Match::at).distinct().toList());
        assertThat(Selection.of(path).matchesIn(RECORD)).isEqualTo(!matches.isEmpty());
    }

    @Test
    void comparesStringsByCodePoints() {
        assertThat(select(Path.parse("s[?@ > '\\uffff' && length(@) == 1]"), RECORD))
                .singleElement()
                .satisfies(match -> assertThat(match.at()).hasToString("$.s[5]"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", quoteCharacter = '`', textBlock = """
            a[?@.b = 1]              -> Write ==
            a[?@.b and @.c]          -> Write &&
            a[?b > 1]                -> @.price
            a[?@.b[*] == 1]          -> can match several
            a[?length(@.b)]          -> Compare it
            a[?sum(@.b) > 1]         -> the functions are
            a[?match(@.b, '(')]      -> not valid
            a[?(@.b contains 'x')]   -> search(@.name
            a[?(@.b anyof ['x'])]    -> @.tags[?
            a[(@.length-1)]          -> [-1]
            a.length()               -> length(@.items)
            a[9007199254740992:]     -> at most
            """)
    void saysHowToWriteIt(String path, String hint) {
        assertThatThrownBy(() -> Path.parse(path))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(hint);
    }

    @Test
    void aLineBreakStillSeparatesPathsInAList() {
        assertThat(Path.parseList("$.a[0,1]\n..b, c[?@.d ==\n',']")).hasSize(3);
    }

    @Test
    void boundsNestingAndWork() {
        assertThatThrownBy(() -> Path.parse("a" + "[?@".repeat(10_000))).hasMessageContaining("nested more than");
        Value deep = json("[".repeat(200) + "]".repeat(200));
        for (String path : List.of("$..[?@..[?@..[?@..[?@..x]]]]", "$" + "[0,0]".repeat(60))) {
            assertThatThrownBy(() -> select(Path.parse(path), deep))
                    .isInstanceOf(DataException.class)
                    .hasMessageContaining("too much work");
        }
        assertThatThrownBy(() -> select(Path.parse("$[?match(@, '(.*a){20}b')]"), json("[\"" + "a".repeat(60) + "\"]")))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("$[0]");
    }

    private static List<Match> select(Path path, Value record) {
        return new Evaluation(record).select(path.segments(), new Match(record, Location.ROOT));
    }

    private static Value json(String text) {
        return EmbeddedJson.parse(text, Location.ROOT, Limits.DEFAULT);
    }
}
