package io.datatransform.core.schema;

import io.datatransform.core.record.JsonString;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Spells keys as Athena, Hive and SQL take them. */
public final class ColumnNames {
    private static final int MAX_KNOWN = 1024;
    private static final int MAX_KNOWN_BYTES = 100;

    /** Spelling a key takes far longer than finding it, and most keys come again in every record. */
    private final Map<JsonString, JsonString> known = new ConcurrentHashMap<>();

    private final UnaryOperator<String> spelling;

    public ColumnNames(UnaryOperator<String> spelling) {
        this.spelling = spelling;
    }

    public JsonString of(JsonString key) {
        JsonString name = known.get(key);
        if (name == null) {
            name = JsonString.of(spelling.apply(key.text()));
            if (known.size() < MAX_KNOWN && key.byteLength() <= MAX_KNOWN_BYTES) {
                // The key itself would keep its part of the input in memory.
                known.put(JsonString.of(key.text()), name);
            }
        }
        return name;
    }

    /** For a table's field. A signed number is one word there, as plus1; flat keys keep their released plus_1. */
    public static String field(String key) {
        boolean isSigned = key.length() > 1 && key.charAt(0) == '+' && Character.isDigit(key.charAt(1));
        return start(isSigned ? "plus" + key.substring(1) : key);
    }

    /** For the start of a name, where no digit may stand. */
    public static String start(String key) {
        String name = part(key);
        return Character.isDigit(name.codePointAt(0)) ? "_" + name : name;
    }

    public static String part(String key) {
        String lower = key.toLowerCase(Locale.ROOT);
        StringBuilder name = new StringBuilder(lower.length());
        boolean gap = false;
        boolean afterPlus = false;
        for (int i = 0; i < lower.length(); i += Character.charCount(lower.codePointAt(i))) {
            int c = lower.codePointAt(i);
            if (c == '+') {
                boolean separated = name.isEmpty() || name.charAt(name.length() - 1) == '_';
                name.append(separated ? "plus" : "_plus");
                afterPlus = true;
                gap = false;
            } else if (c == '_' || Character.isLetterOrDigit(c) || (isMark(c) && !gap && !name.isEmpty())) {
                if ((gap && !name.isEmpty()) || (afterPlus && c != '_')) {
                    name.append('_');
                }
                name.appendCodePoint(c);
                afterPlus = false;
                gap = false;
            } else {
                gap = true;
            }
        }
        return name.isEmpty() ? "_" : name.toString();
    }

    /** Thai and Devanagari write vowels as marks on a letter, and some systems store accents so. */
    private static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }
}
