package io.datatransform.core.pipeline.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a definition in JSON, with the comments that Jolt specs have. */
final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** Kibana's console writes a string that holds quotes or line breaks in this way. No JSON has three quotes in a row. */
    private static final Pattern TRIPLE_QUOTED = Pattern.compile("(?s)\"{3}(.*?)\"{3}(?!\")");

    private final TreeBuilder tree;

    JsonReader(TreeBuilder tree) {
        this.tree = tree;
    }

    Value read(String text) {
        try (JsonParser parser = FACTORY.createParser(withoutTripleQuotes(text))) {
            if (next(parser) == null) {
                throw new ConfigException("It holds only comments.").at(tree.origin());
            }
            Value root = value(parser, 0);
            if (next(parser) != null) {
                throw new ConfigException("More text follows the end of the JSON. Check the brackets.")
                        .at(place(parser.currentTokenLocation()));
            }
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The line breaks follow the string, so that later lines keep their numbers. */
    private static String withoutTripleQuotes(String text) {
        return TRIPLE_QUOTED
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        JsonString.of(found.group(1)) + found.group(1).replaceAll("[^\n]", "")));
    }

    private Value value(JsonParser parser, int depth) {
        return tree.placed(place(parser.currentTokenLocation()), depth, () -> switch (parser.currentToken()) {
            case START_OBJECT -> object(parser, depth);
            case START_ARRAY -> array(parser, depth);
            case VALUE_STRING -> JsonString.of(text(parser));
            case VALUE_TRUE -> JsonLiteral.TRUE;
            case VALUE_FALSE -> JsonLiteral.FALSE;
            case VALUE_NULL -> JsonLiteral.NULL;
            default -> JsonNumber.ofCheckedJson(text(parser));
        });
    }

    private Value object(JsonParser parser, int depth) {
        ObjectBuilder members = new ObjectBuilder(4);
        while (next(parser) != JsonToken.END_OBJECT) {
            JsonString key = tree.key(members, text(parser), place(parser.currentTokenLocation()));
            next(parser);
            members.add(key, value(parser, depth + 1));
        }
        return members.build();
    }

    private Value array(JsonParser parser, int depth) {
        List<Value> elements = new ArrayList<>();
        while (next(parser) != JsonToken.END_ARRAY) {
            elements.add(value(parser, depth + 1));
        }
        return JsonArray.of(elements);
    }

    private @Nullable JsonToken next(JsonParser parser) {
        try {
            return parser.nextToken();
        } catch (IOException e) {
            throw malformed(e, parser);
        }
    }

    private String text(JsonParser parser) {
        try {
            return parser.getText();
        } catch (IOException e) {
            throw malformed(e, parser);
        }
    }

    /** Jackson's words, less their pointers to its own settings. */
    private ConfigException malformed(IOException error, JsonParser parser) {
        String cause = error instanceof JsonProcessingException json ? json.getOriginalMessage() : error.toString();
        String plain = cause.replaceAll(
                "(?s) \\((for \\w+ starting|start marker|\\d+, from).*|: enable `.*| \\(code \\d+[^)]*\\)", "");
        return new ConfigException("It is not valid JSON." + tree.quoting(" " + plain + "."))
                .at(place(parser.currentLocation()));
    }

    private Place place(JsonLocation location) {
        return tree.place(location.getLineNr(), location.getColumnNr());
    }
}
