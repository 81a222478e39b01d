package io.datatransform.core.pipeline.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads a definition in YAML 1.2. It builds no Java object that the text names, and numbers keep their digits. */
final class YamlReader {
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setSchema(new CoreSchema())
            .setAllowNonScalarKeys(true)
            .setMaxAliasesForCollections(Integer.MAX_VALUE)
            .build();

    /** Anything else that YAML takes for a number, such as 007, +8210 or 0x1F, would lose characters as one. */
    private static final Pattern NUMBER = Pattern.compile("(?!\\+|-?0[0-9]).*");

    private static final Pattern ODD_SPACE = Pattern.compile("[ -]*+(\\w++:)?[\\p{Zs}&&[^ ]]");

    private final TreeBuilder tree;

    YamlReader(TreeBuilder tree) {
        this.tree = tree;
    }

    Value read(String text) {
        try {
            checkSpaces(text);
            checkEvents(text);
            Node root = new Compose(SETTINGS)
                    .composeString(text)
                    .orElseThrow(() -> new ConfigException("It is empty.").at(tree.origin()));
            return value(root, 0);
        } catch (MarkedYamlEngineException e) {
            throw new ConfigException("It is not valid YAML" + tree.quoting(": " + e.getProblem())
                            + ". Indent with spaces, and quote text"
                            + " that starts with *, @, ! or a bracket, or holds ': '.")
                    .at(place(e.getProblemMark()));
        } catch (YamlEngineException e) {
            throw new ConfigException("It is not valid YAML" + tree.quoting(": " + e.getMessage()) + ".")
                    .at(tree.origin());
        }
    }

    /** Text from a web page often holds spaces that YAML takes for part of a key. */
    private void checkSpaces(String text) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher odd = ODD_SPACE.matcher(lines.get(i));
            if (odd.lookingAt()) {
                throw new ConfigException("Found a no-break or wide space where YAML needs a plain one. Type it anew.")
                        .at(tree.place(i + 1, odd.end()));
            }
        }
    }

    /** The library's composer recurses without a limit, and hides which tags were written; its parser does neither. */
    private void checkEvents(String text) {
        int depth = 0;
        int documents = 0;
        for (Event event : new Parse(SETTINGS).parseString(text)) {
            Place place = place(event.getStartMark());
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            tree.checkDepth(depth, place);
            if (event instanceof DocumentStartEvent && ++documents > 1) {
                throw new ConfigException("A second YAML document starts here. Take out the '---'.").at(place);
            }
            if (!tagOf(event).map(Tag.STR.getValue()::equals).orElse(true)) {
                throw new ConfigException(
                                "YAML takes a '!' at the start for a tag, and leaves it out. Put the text in quotes, as \"!ctx.done\".")
                        .at(place);
            }
        }
    }

    private static Optional<String> tagOf(Event event) {
        if (event instanceof ScalarEvent scalar) {
            return scalar.getTag();
        }
        return event instanceof CollectionStartEvent collection ? collection.getTag() : Optional.empty();
    }

    private Value value(Node node, int depth) {
        return tree.placed(place(node.getStartMark()), depth, () -> {
            if (node instanceof SequenceNode list) {
                return JsonArray.of(list.getValue().stream()
                        .map(each -> value(each, depth + 1))
                        .toList());
            }
            return node instanceof MappingNode map ? object(map, depth) : scalar((ScalarNode) node);
        });
    }

    private Value object(MappingNode map, int depth) {
        ObjectBuilder members = new ObjectBuilder(map.getValue().size());
        for (NodeTuple member : map.getValue()) {
            Place place = place(member.getKeyNode().getStartMark());
            if (!(member.getKeyNode() instanceof ScalarNode key)) {
                throw new ConfigException("YAML reads this as a map or a list inside a key. Put a template in quotes,"
                                + " as \"{{name}}\".")
                        .at(place);
            }
            members.add(tree.key(members, key.getValue(), place), value(member.getValueNode(), depth + 1));
        }
        return members.build();
    }

    private static Value scalar(ScalarNode node) {
        String text = node.getValue();
        Tag tag = node.getTag();
        if (tag.equals(Tag.NULL)) {
            return JsonLiteral.NULL;
        }
        if (tag.equals(Tag.BOOL)) {
            return JsonLiteral.of(Boolean.parseBoolean(text));
        }
        boolean numeric = (tag.equals(Tag.INT) || tag.equals(Tag.FLOAT))
                && NUMBER.matcher(text).matches();
        JsonNumber number = numeric ? JsonNumber.parse(text) : null;
        return number == null ? JsonString.of(text) : number;
    }

    private Place place(Optional<Mark> mark) {
        return mark.map(at -> tree.place(at.getLine() + 1, at.getColumn() + 1)).orElse(Place.wholeOf(tree.origin()));
    }
}
