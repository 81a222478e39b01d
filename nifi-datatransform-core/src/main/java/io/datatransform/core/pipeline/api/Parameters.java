package io.datatransform.core.pipeline.api;

import io.datatransform.core.path.Path;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values of {@code params}.
 *
 * @param pending names whose values depend on a FlowFile, and so are not known at validation
 * @param sensitive names whose values no message may show
 */
public record Parameters(Map<String, Value> values, Set<String> pending, Set<String> sensitive) {
    private static final JsonString STAND_IN = JsonString.of("(sensitive)");

    /** An option cannot be checked yet. */
    public static final class PendingException extends RuntimeException {
        private static final long serialVersionUID = 1;

        PendingException() {
            super(null, null, false, false);
        }
    }

    public static Parameters ofTexts(Map<String, String> texts, Set<String> pending, Set<String> sensitive) {
        Map<String, Value> values = new TreeMap<>();
        texts.forEach((name, text) -> values.put(name, JsonString.of(text)));
        return new Parameters(values, pending, sensitive);
    }

    /** For a dry run, which shows what the steps make of them. */
    public Parameters withStandInsForSensitive() {
        Map<String, Value> shown = new TreeMap<>(values);
        sensitive.forEach(name -> shown.put(name, STAND_IN));
        return new Parameters(shown, pending, Set.of());
    }

    /** For a message, which may quote a value that an earlier step has copied from a parameter. It quotes only the start of a long one. */
    public String masked(String message) {
        String masked = message;
        for (String name : sensitive) {
            Value value = values.get(name);
            for (int length : new int[] {Integer.MAX_VALUE, Excerpts.LENGTH}) {
                String secret = value == null ? "" : Excerpts.first(value.text(), length);
                masked = secret.isEmpty() ? masked : masked.replace(secret, STAND_IN.text());
            }
        }
        return masked;
    }

    /** A sensitive parameter that some text in the value may use, in a template, a condition or a Jolt spec. */
    public @Nullable String sensitiveIn(Value written) {
        if (sensitive.isEmpty()) {
            return null;
        }
        String text = written.toString();
        // A condition can reach any parameter by a name that it puts together.
        boolean any = Pattern.compile("\\bparams(?![.\"]\\w|\")|\\bparams\\.(get|values|entrySet|toString)")
                .matcher(text)
                .find();
        return sensitive.stream()
                .sorted()
                .filter(name -> any || text.contains("params." + name) || text.contains("^" + name))
                .findFirst()
                .orElse(null);
    }

    /** These, with those of an object added or put in their place. */
    public Parameters plus(JsonObject added) {
        Parameters all = new Parameters(new TreeMap<>(values), new HashSet<>(pending), new HashSet<>(sensitive));
        for (int i = 0; i < added.size(); i++) {
            String name = added.key(i).text();
            if (sensitiveIn(added.value(i)) != null) {
                all.sensitive.add(name);
            }
            try {
                refuseFieldTemplates(added.value(i));
                all.values.put(name, fill(added.value(i)));
                all.pending.remove(name);
            } catch (PendingException e) {
                all.pending.add(name);
            }
        }
        return all;
    }

    /** @param name may lead into a parameter that is an object, as {@code db.host} does */
    Value get(String name) {
        String first = ownName(name);
        if (pending.contains(first)) {
            throw new PendingException();
        }
        Value value = values.get(first);
        if (value != null && !first.equals(name)) {
            value = Path.parse(name.substring(first.length() + 1)).valueIn(value);
        }
        if (value == null) {
            Set<String> names = new TreeSet<>(values.keySet());
            names.addAll(pending);
            throw new ConfigException("There is no parameter " + Excerpts.quoted(name) + ". "
                    + Suggestions.forName(name, names)
                    + " Add it as " + Tool.PARAMETER + ", or under params of the pipeline step.");
        }
        return value;
    }

    /** The most that filling in all its templates can add. */
    public long bytesPutInto(Value written) {
        LongAdder bytes = new LongAdder();
        if (written instanceof JsonArray array) {
            array.elements().forEach(element -> bytes.add(bytesPutInto(element)));
        } else if (written instanceof JsonObject object) {
            for (int i = 0; i < object.size(); i++) {
                bytes.add(bytesPutInto(object.key(i)) + bytesPutInto(object.value(i)));
            }
        } else if (written instanceof JsonString string) {
            Placeholder.split(string.text(), literal -> {}, placeholder -> {
                String name = placeholder.parameter();
                bytes.add(
                        name == null
                                ? 0
                                : values.getOrDefault(ownName(name), JsonObject.EMPTY)
                                        .byteSize());
            });
        }
        return bytes.sum();
    }

    private String ownName(String name) {
        return values.containsKey(name) || pending.contains(name) ? name : name.split("\\.", 2)[0];
    }

    /** Puts the parameters into every string of a constant. What they hold is never read as a template in its turn. */
    public Value fill(Value constant) {
        if (constant instanceof JsonArray array) {
            return array.mapElements(i -> fill(array.get(i)));
        }
        if (constant instanceof JsonObject object) {
            ObjectBuilder members = new ObjectBuilder(object.size());
            for (int i = 0; i < object.size(); i++) {
                Template.addOnce(members, fill(object.key(i)), fill(object.value(i)));
            }
            return members.build();
        }
        if (!(constant instanceof JsonString string)) {
            return constant;
        }
        Value whole = whole(string);
        return whole != null
                ? whole
                : JsonString.of(Placeholder.replace(string.text(), placeholder -> {
                    String name = placeholder.parameter();
                    return name == null ? placeholder.source() : get(name).text();
                }));
    }

    /** The parameter, with its type, if the value is exactly one {@code {{params.name}}}. */
    @Nullable
    Value whole(Value value) {
        Placeholder only = value instanceof JsonString string ? Placeholder.whole(string.text()) : null;
        String name = only == null ? null : only.parameter();
        return name == null ? null : get(name);
    }

    /** It would reach the output with its braces, which nobody who writes it means. */
    private static void refuseFieldTemplates(Value written) {
        for (Value each : Values.asList(written)) {
            Placeholder.split(each instanceof JsonString string ? string.text() : "", literal -> {}, placeholder -> {
                if (placeholder.parameter() == null) {
                    throw new ConfigException("A parameter is the same for every record, so it cannot hold "
                            + Excerpts.quoted(placeholder.source())
                            + ". Pass the field's path, and read it with copy_from.");
                }
            });
        }
    }
}
