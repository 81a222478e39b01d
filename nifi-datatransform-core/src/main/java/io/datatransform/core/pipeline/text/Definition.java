package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Value;
import java.util.Map;
import java.util.regex.Pattern;

/** A pipeline, or a map of them, as the user wrote it: its values, and where in the text each stands. */
public final class Definition {
    /** Few enough levels for any code that recurses over a pipeline, and more than anyone writes. */
    static final int MAX_DEPTH = 100;

    public static final int MAX_CHARACTERS = 3 * Limits.MEGABYTE;

    /** Aliases, calls and parameters repeat text, each time in full. */
    public static final int MAX_WRITTEN_OUT = 4 * MAX_CHARACTERS;

    /** The line above a pipeline in Kibana's console and in Elasticsearch's manual. */
    private static final Pattern CONSOLE_REQUEST =
            Pattern.compile("^(\\s*+)(?:PUT|POST) +/?(?:_ingest/pipeline|_scripts)/\\S*+");

    private static final String LEADING_COMMENTS = "(?:[\\s\uFEFF]++|#[^\\r\\n]*+)*+";

    private final String origin;
    private final Map<Value, Place> positions;
    private final Value root;
    private final boolean fromFile;

    private Definition(String origin, Map<Value, Place> positions, Value root, boolean fromFile) {
        this.origin = origin;
        this.positions = positions;
        this.fromFile = fromFile;
        this.root = root;
    }

    /**
     * @param origin names the text in messages: a property or a file
     * @param source JSON, which may hold comments, or YAML 1.2
     */
    public static Definition parse(String origin, String source) {
        return parse(origin, source, false);
    }

    /** Whoever can set a property could name any file of the host, so a syntax error shows nothing of its text. */
    static Definition parseFile(String name, String source) {
        return parse(name, source, true);
    }

    private static Definition parse(String origin, String source, boolean fromFile) {
        if (source.length() > MAX_CHARACTERS) {
            throw tooLong(origin);
        }
        String text =
                CONSOLE_REQUEST.matcher(source.replaceFirst("^\uFEFF+", "")).replaceFirst("$1");
        if (text.stripLeading().startsWith("```")) {
            throw new ConfigException("It starts with Markdown's ```. Take out that line, and the one at the end.")
                    .at(origin);
        }
        TreeBuilder tree = new TreeBuilder(origin, !fromFile);
        if (!looksLikeJson(text)) {
            return new Definition(origin, tree.positions(), new YamlReader(tree).read(text), fromFile);
        }
        try {
            return new Definition(origin, tree.positions(), new JsonReader(tree).read(text), fromFile);
        } catch (ConfigException notJson) {
            // YAML's flow style starts alike, but is told apart by a first key without quotes.
            if (!text.matches("(?s)" + LEADING_COMMENTS + "[\\s\\[{]*+[\\w'].*")) {
                throw notJson;
            }
            return new Definition(origin, tree.positions(), new YamlReader(tree).read(text), fromFile);
        }
    }

    public static ConfigException tooLong(String origin) {
        return new ConfigException("It is larger than " + Limits.size(MAX_CHARACTERS) + ", the limit for a pipeline."
                        + " Divide it into shared pipelines.")
                .at(origin);
    }

    public static ConfigException tooLongWrittenOut() {
        return new ConfigException("With its aliases, shared pipelines and parameters written out it is larger than "
                + Limits.size(MAX_WRITTEN_OUT) + ", which is the limit. Divide it into several.");
    }

    /** Whether a property holds a definition, as opposed to the names of files. */
    public static boolean isInline(String text) {
        return looksLikeJson(text)
                || Pattern.compile(":(\\s|$)|\":|^\\s*+- ").matcher(text).find();
    }

    private static boolean looksLikeJson(String text) {
        return text.matches("(?s)" + LEADING_COMMENTS + "(\\{|\\[|/\\*|//.*\\n).*");
    }

    public Value root() {
        return root;
    }

    /** The definition that starts at one of this one's values. */
    public Definition part(Value value) {
        return new Definition(origin, positions, value, fromFile);
    }

    public boolean isFromFile() {
        return fromFile;
    }

    /** True, false and null have no position, but their keys have. */
    public Place placeOf(Value value) {
        // An object that was made of a member of the text stands where that does.
        Value written = !positions.containsKey(value) && value instanceof JsonObject map && map.size() == 1
                ? map.key(0)
                : value;
        return positions.getOrDefault(written, Place.wholeOf(origin));
    }
}
