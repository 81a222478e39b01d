package io.datatransform.iceberg.schema;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.TypeUtil;
import org.apache.iceberg.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * What a table demands beyond the project's own types: required fields, narrow numbers, times and UUIDs. Only the places
 * that demand something are visited, and a table that the project made mostly has none.
 */
public final class RowRules {
    private final List<Rule> columns;

    /** @param within for a list or a map, the rule of its elements */
    private record Rule(Types.NestedField field, JsonString name, List<Rule> within) {}

    public RowRules(Schema schema) {
        this.columns = rules(schema.asStruct());
    }

    /**
     * @param widened receives, by their ids, the types of the columns that must be wider for the row
     * @throws DataException if the table cannot take it
     */
    public void check(JsonObject row, Map<Integer, Type> widened) {
        checkFields(columns, row, Location.ROOT, widened);
    }

    /** As {@link #check}, but for these columns alone. */
    public void checkOnly(List<JsonString> names, JsonObject row, Map<Integer, Type> widened) {
        checkFields(columns.stream().filter(rule -> names.contains(rule.name)).toList(), row, Location.ROOT, widened);
    }

    /** Of two types that one column may be widened to. */
    public static Type wider(Type one, Type other) {
        return TypeUtil.isPromotionAllowed(one, other.asPrimitiveType()) ? other : one;
    }

    private static List<Rule> rules(Type type) {
        if (!type.isNestedType()) {
            return List.of();
        }
        return (type.isStructType() ? type.asStructType().fields() : List.of(Columns.elementOf(type)))
                .stream()
                        .map(field -> new Rule(field, JsonString.of(field.name()), rules(field.type())))
                        .filter(rule -> rule.field.isRequired()
                                || rule.field.writeDefault() != null
                                || !rule.within.isEmpty()
                                || isNarrow(rule.field.type())
                                || Columns.inFile(rule.field.type()) == null)
                        .toList();
    }

    private static boolean isNarrow(Type type) {
        return switch (type.typeId()) {
            case INTEGER, FLOAT, DECIMAL, TIME, UUID, FIXED -> true;
            default -> false;
        };
    }

    private static void checkFields(List<Rule> rules, JsonObject object, Location at, Map<Integer, Type> widened) {
        for (Rule rule : rules) {
            check(rule, object.get(rule.name), at.member(rule.name), widened);
        }
    }

    private static void check(Rule rule, @Nullable Value value, Location at, Map<Integer, Type> widened) {
        Type type = rule.field.type();
        try {
            if (value == null || value.isNull()) {
                checkAbsent(rule.field, value == null);
            } else if (!Columns.isWritable(type)) {
                throw Cells.unwritable(type);
            } else if (type.isNestedType()) {
                checkWithin(rule, value, at, widened);
            } else if (isNarrow(type)) {
                Type holding = Cells.holding(value, type);
                if (holding != type) {
                    widened.merge(rule.field.fieldId(), holding, RowRules::wider);
                }
            }
        } catch (DataException e) {
            throw e.at(at);
        }
    }

    private static void checkWithin(Rule rule, Value value, Location at, Map<Integer, Type> widened) {
        if (rule.field.type().isStructType()) {
            checkFields(rule.within, (JsonObject) value, at, widened);
            return;
        }
        for (Rule element : rule.within) {
            if (value instanceof JsonArray array) {
                for (int i = 0; i < array.size(); i++) {
                    check(element, array.get(i), at.element(i), widened);
                }
            } else if (value instanceof JsonObject map) {
                // A map's keys are data, which a log must not show.
                for (int i = 0; i < map.size(); i++) {
                    check(element, map.value(i), at.element(i), widened);
                }
            }
        }
    }

    private static void checkAbsent(Types.NestedField field, boolean leftOut) {
        if (field.isRequired()) {
            throw new DataException(
                    ErrorKind.MISSING,
                    "The table requires a value here. Give it one with the set step of a pipeline, or drop NOT NULL from the column.");
        }
        if (leftOut && field.writeDefault() != null) {
            throw new DataException(
                    ErrorKind.MISSING,
                    "The table's column has a default value, and defaults are not filled in. Give the field a value or null with the set step of a pipeline.");
        }
    }
}
