package io.datatransform.core.pipeline.api;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Segment;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A name in a template: a parameter, or a field of the record or of what a section around it stands for. */
final class Variable {
    private static final String PARAMS = "params.";
    private static final String SIZE = ".size";
    private static final String CURRENT = ".";

    private final String name;
    private final @Nullable Value constant;
    private final Field field;
    private final Segment wholeKey;

    /** The array whose length {@code a.size} may mean. */
    private final @Nullable Field sized;

    private Variable(String name, @Nullable Value constant, Field field, @Nullable Field sized) {
        this.name = name;
        this.constant = constant;
        this.field = field;
        this.wholeKey = Segment.member(JsonString.of(name));
        this.sized = sized;
    }

    /** @param expected whether a field that no record has is likely to be misspelled */
    static Variable of(String name, BuildContext context, boolean expected) {
        if (name.startsWith(PARAMS)) {
            return new Variable(name, context.parameters().get(name.substring(PARAMS.length())), Field.RECORD, null);
        }
        if (name.equals("_ingest.pipeline")) {
            return new Variable(name, JsonString.of(context.pipelineName()), Field.RECORD, null);
        }
        if (name.equals(CURRENT)) {
            return new Variable(name, null, Field.RECORD, null);
        }
        Field field = Field.ofPath(name, context).requireDefinite("A template");
        Field sized = name.endsWith(SIZE) && name.length() > SIZE.length()
                ? Field.ofPath(name.substring(0, name.length() - SIZE.length()), context)
                : null;
        field = FlexibleFields.of(field, context);
        if (expected) {
            context.reads(sized == null ? field : sized);
        }
        return new Variable(name, null, field, sized);
    }

    /** Its value, if that is the same for every record. */
    @Nullable
    Value constant() {
        return constant;
    }

    /**
     * @param scopes what the sections around it stand for, the innermost last
     * @return null as a value if it is absent
     */
    Value valueIn(Document document, List<Value> scopes) {
        Value value =
                constant != null ? constant : Objects.requireNonNullElse(find(document, scopes), JsonLiteral.NULL);
        // Each string is limited by itself, but a list or a map may hold any number of them.
        document.budget().add(value.byteSize(), 0);
        return value;
    }

    private @Nullable Value find(Document document, List<Value> scopes) {
        for (int i = scopes.size() - 1; i >= 0; i--) {
            Value found = findIn(document.withRecord(scopes.get(i)));
            if (found != null) {
                return found;
            }
        }
        Value found = findIn(document);
        return found == null && name.equals("_source") ? document.record() : found;
    }

    private @Nullable Value findIn(Document scope) {
        Value found = field.valueIn(scope);
        if (found != null) {
            return found;
        }
        if (sized != null && sized.valueIn(scope) instanceof JsonArray array) {
            return JsonNumber.of(array.size());
        }
        // Mustache also finds {{a.b}} under the key "a.b", and pasted pipelines rely on it.
        Match whole = field.isInIngest() ? null : wholeKey.childOf(scope.record(), Location.ROOT);
        return whole == null ? null : whole.value();
    }
}
