package io.datatransform.core.schema;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds the fields that Column Types names and no record has had, so that a table has them from its first file. */
final class DeclaredFields {
    private final Inference inference;
    private final List<String> absent;

    DeclaredFields(ColumnTypes declared, Inference inference, Struct root) {
        Set<String> present = declared.names().isEmpty()
                ? Set.of()
                : Schemas.names(root, Location.ROOT)
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .collect(Collectors.toSet());
        this.inference = inference;
        this.absent = declared.names().stream()
                .filter(name -> !name.endsWith("[*]") && !present.contains(name.toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** A field whose struct is not there must wait, since its name could as well be one key with a dot in it. */
    Struct addTo(Struct struct, Location at) {
        if (absent.isEmpty()) {
            return struct;
        }
        List<Struct.Member> members = new ArrayList<>(struct.members());
        String prefix = at.parent() == null ? "" : Inference.nameOf(at) + ".";
        for (String name : absent) {
            if (name.regionMatches(true, 0, prefix, 0, prefix.length())
                    && name.length() > prefix.length()
                    && name.indexOf('.', prefix.length()) < 0) {
                JsonString key = JsonString.of(name.substring(prefix.length()));
                members.add(new Struct.Member(key, inference.fresh(at.member(key))));
            }
        }
        members.replaceAll(
                member -> new Struct.Member(member.name(), addWithin(member.shape(), at.member(member.name()))));
        return new Struct(members);
    }

    private InferredType addWithin(InferredType shape, Location at) {
        if (shape instanceof Struct struct) {
            return addTo(struct, at);
        }
        InferredType element = Schemas.elementOf(shape);
        return element == null ? shape : Schemas.withElement(shape, addWithin(element, at.element(0)));
    }
}
