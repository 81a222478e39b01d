package io.datatransform.core.schema;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.KeyListCache;
import io.datatransform.core.record.Setting;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named fields in their order. */
public final class Struct implements InferredType {
    public static final int MAX_COLUMNS = 2000;
    public static final Struct EMPTY = new Struct(List.of());

    /** A file's footer repeats each column's whole name for each row group. */
    private static final int MAX_NAME_CHARACTERS = 1_000_000;

    private final List<Member> members;
    private final JsonString[] names;
    private final InferredType[] types;
    private final Map<JsonString, Integer> positions = new HashMap<>();
    private final KeyListCache<int[]> known = new KeyListCache<>();
    private final int leaves;
    private final long nameCharacters;
    private final int definitionBytes;
    private volatile @Nullable Map<JsonString, JsonString> notInLowerCase;

    public record Member(JsonString name, InferredType shape) {}

    public Struct(List<Member> members) {
        this.members = List.copyOf(members);
        this.names = members.stream().map(Member::name).toArray(JsonString[]::new);
        this.types = members.stream().map(Member::shape).toArray(InferredType[]::new);
        members.forEach(member -> positions.put(member.name(), positions.size()));
        leaves = Math.max(
                members.stream().mapToInt(member -> member.shape().leaves()).sum(), 1);
        checkColumns(leaves);
        nameCharacters = members.stream()
                .mapToLong(member ->
                        (long) member.name().text().length() * member.shape().leaves()
                                + member.shape().nameCharacters())
                .sum();
        checkNames(nameCharacters);
        definitionBytes = "struct<>".length()
                + members.stream()
                        .mapToInt(member -> definitionBytes(member.name(), member.shape()))
                        .sum();
    }

    static int definitionBytes(JsonString name, InferredType shape) {
        return name.byteLength() + "``:,".length() + shape.definitionBytes();
    }

    static void checkNames(long characters) {
        if (characters > MAX_NAME_CHARACTERS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The names of the columns, each with those of its parents, have more than " + MAX_NAME_CHARACTERS
                            + " characters in all, which is the limit. If an object's keys are data, declare it a map<string,string> in "
                            + Setting.COLUMN_TYPES + ", or a string to keep it as JSON text.");
        }
    }

    static void checkColumns(int count) {
        if (count > MAX_COLUMNS) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The records have more than " + MAX_COLUMNS
                            + " columns, nested ones included, which is the limit. If an object's keys are data, declare it a map<string,string> in "
                            + Setting.COLUMN_TYPES + ", or a string to keep it as JSON text.");
        }
    }

    public List<Member> members() {
        return members;
    }

    /**
     * @param likely the position to try first, since records mostly have their keys in one order
     * @return -1 if there is no such field
     */
    public int indexOf(JsonString name, int likely) {
        return likely < names.length && names[likely].equals(name) ? likely : positions.getOrDefault(name, -1);
    }

    /** The position of each of the object's keys; null if one is missing here or occurs twice. */
    public int @Nullable [] positionsOf(JsonObject object) {
        int[] same = known.find(object);
        if (same != null) {
            return same;
        }
        int[] found = new int[object.size()];
        BitSet taken = new BitSet(names.length);
        for (int i = 0; i < found.length; i++) {
            found[i] = indexOf(object.key(i), i == 0 ? 0 : found[i - 1] + 1);
            if (found[i] < 0 || taken.get(found[i])) {
                return null;
            }
            taken.set(found[i]);
        }
        known.offer(object, () -> found);
        return found;
    }

    /** The spelling that the field has here; null if there is none of that name in any letter case. */
    @Nullable
    JsonString spellingOf(JsonString lowerCase) {
        return positions.containsKey(lowerCase) ? lowerCase : notInLowerCase().get(lowerCase);
    }

    private Map<JsonString, JsonString> notInLowerCase() {
        Map<JsonString, JsonString> found = notInLowerCase;
        if (found == null) {
            found = new HashMap<>();
            for (JsonString name : names) {
                String lowerCase = name.text().toLowerCase(Locale.ROOT);
                if (!lowerCase.equals(name.text())) {
                    found.put(JsonString.of(lowerCase), name);
                }
            }
            notInLowerCase = found;
        }
        return found;
    }

    public InferredType typeAt(int position) {
        return types[position];
    }

    public @Nullable InferredType get(JsonString name) {
        int index = indexOf(name, 0);
        return index < 0 ? null : members.get(index).shape();
    }

    @Override
    public int leaves() {
        return leaves;
    }

    @Override
    public int definitionBytes() {
        return definitionBytes;
    }

    @Override
    public long nameCharacters() {
        return nameCharacters;
    }
}
