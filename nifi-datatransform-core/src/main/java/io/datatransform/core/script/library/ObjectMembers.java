package io.datatransform.core.script.library;

import io.datatransform.core.script.value.Equality;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.ScriptType;
import java.util.Objects;

/** What all values have. */
final class ObjectMembers {
    private ObjectMembers() {}

    static void addTo(Table table) {
        table.type("Object", Object.class)
                .method("equals(other)", (value, a) -> a.equal(value, a.value(0)))
                .method("hashCode()", (value, a) -> Equality.javaHash(value, a.space()))
                .method("toString()", (value, a) -> Printing.text(value, a.space()));
        table.type("Comparable", Comparable.class).method("compareTo(other)", ObjectMembers::compareTo);
        table.<Enum<?>>type("Enum", Enum.class).get("name", Enum::name).get("ordinal", Enum::ordinal);
        table.boxed("Boolean", ScriptType.BOOLEAN, Boolean.class)
                .constant("TRUE", true)
                .constant("FALSE", false)
                .function("parseBoolean(text)", a -> a.value(0) != null && Boolean.parseBoolean(a.text(0)))
                .function(
                        "valueOf(textOrBoolean)",
                        a -> a.value(0) instanceof Boolean truth
                                ? truth
                                : a.value(0) != null && Boolean.parseBoolean(a.text(0)))
                .function("toString(value)", a -> Boolean.toString(a.truth(0)))
                .function("compare(one, other)", a -> Boolean.compare(a.truth(0), a.truth(1)))
                .get("booleanValue", truth -> truth);
        table.statics("Objects")
                .function("equals/deepEquals(one, other)", a -> a.equal(a.value(0), a.value(1)))
                .function("hashCode(value)", a -> Equality.javaHash(a.value(0), a.space()))
                .function("hash(values…)", a -> Equality.javaHash(a.spread(), a.space()))
                .function("isNull(value)", a -> a.value(0) == null)
                .function("nonNull(value)", a -> a.value(0) != null)
                .function(
                        "requireNonNull(value, [message])",
                        a -> Objects.requireNonNull(a.value(0), a.has(1) ? a.text(1) : "A value is null."))
                .function("toString(value, [ifNull])", a -> a.value(0) == null && a.has(1) ? a.value(1) : a.printed(0));
    }

    private static Object compareTo(Object value, Arguments a) {
        return a.compare(value, a.value(0));
    }
}
