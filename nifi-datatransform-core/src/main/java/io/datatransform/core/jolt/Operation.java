package io.datatransform.core.jolt;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.joltcommunity.jolt.CardinalityTransform;
import io.joltcommunity.jolt.Modifier;
import io.joltcommunity.jolt.Sortr;
import io.joltcommunity.jolt.Transform;
import io.joltcommunity.jolt.exception.SpecException;
import io.joltcommunity.jolt.removr.Removr;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One entry of a chain. Jolt's own Chainr would load any class that an entry names, so they are built here. */
final class Operation {
    static final JsonString NAME = JsonString.of("operation");
    static final JsonString SPEC = JsonString.of("spec");

    private static final List<String> NAMES = List.of(
            "shift",
            "default",
            "remove",
            "sort",
            "cardinality",
            "modify-overwrite",
            "modify-overwrite-beta",
            "modify-default",
            "modify-default-beta",
            "modify-define",
            "modify-define-beta");

    private final String title;
    private final Transform transform;

    Operation(int number, String name, @Nullable Value spec, Map<String, Value> parameters, Limits limits) {
        if (!NAMES.contains(name)) {
            throw unknown(number, name);
        }
        title = "Jolt operation " + number + " (" + name + ")";
        if (name.equals("sort")) {
            transform = new Sortr();
        } else if (spec instanceof JsonObject object) {
            transform = build(name, object, parameters, limits);
        } else {
            throw new ConfigException(title + " has " + (spec == null ? "nothing" : spec.kind())
                    + " under \"spec\", where an object should be.");
        }
    }

    /** Whether its result may hold one object or array in several places. */
    boolean sharesValues() {
        return transform instanceof Shift;
    }

    /** May change the tree that it is given. */
    @Nullable
    Object apply(@Nullable Object tree) {
        try {
            return transform.transform(tree);
        } catch (DataException | CancellationException e) {
            throw e;
        } catch (StackOverflowError e) {
            /* Jolt recurses over a value that holds itself, and has no lock or shared state. */
            throw TreeSize.tooDeep();
        } catch (RuntimeException e) {
            throw new DataException(ErrorKind.BAD_VALUE, title + " does not fit this record. " + likelyCause(e, tree));
        }
    }

    private Transform build(String name, JsonObject spec, Map<String, Value> parameters, Limits limits) {
        try {
            return switch (name.replace("-beta", "")) {
                case "shift" -> new Shift(Trees.mapOf(spec), limits);
                case "default" -> new Default(spec, limits);
                case "remove" -> StarKeys.madeLinear(new Removr(Trees.of(spec)));
                case "cardinality" -> StarKeys.madeLinear(new CardinalityTransform(Trees.of(spec)));
                case "modify-overwrite" -> new Modify(Modifier.Overwritr::new, spec, parameters, limits);
                case "modify-default" -> new Modify(Modifier.Defaultr::new, spec, parameters, limits);
                default -> new Modify(Modifier.Definr::new, spec, parameters, limits);
            };
        } catch (RuntimeException e) {
            throw new ConfigException(title + " is not valid. " + complaint(e));
        }
    }

    private static ConfigException unknown(int number, String name) {
        String start = "Jolt operation " + number + ", " + Excerpts.quoted(name) + ", ";
        return new ConfigException(
                name.contains(".")
                        ? start + "names a Java class, and those are not run. Use steps instead, or one of: "
                                + String.join(", ", NAMES) + "."
                        : start + "is not known. " + Suggestions.forName(name, NAMES));
    }

    /** Jolt's own words where it has any, without the names of its classes. */
    private static String complaint(RuntimeException e) {
        String message = Objects.toString(e.getMessage(), "");
        if (e instanceof ConfigException || e instanceof DataException) {
            return message;
        }
        if (e instanceof NumberFormatException) {
            return "Where an index or a level should be, it has no whole number" + message.replaceFirst("^[^:]*", "")
                    + ".";
        }
        if (e instanceof SpecException || message.startsWith("Duplicate")) {
            String words = message.replaceAll("(\\w+)PathElement", "$1")
                    .replaceAll(
                            "\\b(Shiftr|Defaultr|Removr|Cardinality(?=Spec|Transform))(Spec|Transform)? ?|OVERWRITR |DEFAULTR |DEFINER ",
                            "");
            return "Jolt says: " + Excerpts.shortened(words, 300);
        }
        return "Jolt cannot read one of its keys or values. Look for an empty key, a null or an unclosed bracket.";
    }

    private static String likelyCause(RuntimeException e, @Nullable Object tree) {
        if (e instanceof ArithmeticException) {
            return "A lookup with @ takes a key from a number that is not whole, or too long. Make it a string first.";
        }
        if (e instanceof IndexOutOfBoundsException) {
            return "A reference such as &2 or @(2,id) goes up more levels, or to more wildcards, than there are.";
        }
        return "It found a different type of value than it expects, such as an array instead of an object."
                + (tree instanceof List ? " Check " + Setting.TOP_LEVEL_ARRAY + ", or guard" : " Guard")
                + " the step with an if.";
    }
}
