package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Struct;
import io.datatransform.iceberg.schema.Cells;
import io.datatransform.iceberg.schema.Columns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.iceberg.Schema;
import org.apache.iceberg.transforms.Transform;
import org.apache.iceberg.types.Type;
import org.apache.iceberg.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * Finds the partitions of one content's rows. A new table's types are known only after the last row, so until then each
 * source is taken for what its values look like, and {@link #settle} finds whether that was right.
 */
final class Partitioner {
    private static final int DATE_LENGTH = "2024-03-01".length();

    private final List<Source> sources;

    Partitioner(List<PartitionRule> rules, Schema schema) {
        this.sources = rules.stream().map(rule -> new Source(rule, schema)).toList();
    }

    /** Whole numbers are longs here, since an int column may yet be widened. */
    List<@Nullable Object> valuesOf(JsonObject row, Struct columns) {
        List<@Nullable Object> values = new ArrayList<>(sources.size());
        for (Source source : sources) {
            values.add(source.valueOf(row, columns));
        }
        return values;
    }

    /** @return with a date or a timestamp for each new column that is partitioned by time */
    Struct settle(Struct layout, ColumnTypes declared) {
        List<Struct.Member> members = new ArrayList<>(layout.members());
        for (Source source : sources) {
            if (source.type != null || source.rule.path().isEmpty()) {
                continue;
            }
            JsonString name = source.rule.path().get(0);
            int position = layout.indexOf(name, 0);
            if (position < 0) {
                List<String> names = layout.members().stream()
                        .map(member -> member.name().text())
                        .toList();
                throw new FatalDataException(
                        ErrorKind.MISSING,
                        (Setting.PARTITION_FIELDS + " names " + Excerpts.quoted(name.text())
                                        + ", which has a value in no record. Check its spelling, or give it a type in "
                                        + Setting.COLUMN_TYPES + ". "
                                        + Suggestions.nearest(name.text(), names)
                                                .orElse(""))
                                .strip());
            }
            if (source.rule.takesTime()
                    && declared.of(name.text()) == null
                    && layout.typeAt(position) instanceof InferredType.Scalar scalar
                    && scalar.type().equals(ColumnType.STRING)) {
                ColumnType type = ColumnType.of(source.hasTimes ? ColumnType.Kind.TIMESTAMP : ColumnType.Kind.DATE);
                members.set(
                        position, new Struct.Member(name, new InferredType.Scalar(type, InferredType.Basis.RECORDS)));
            }
        }
        return new Struct(members);
    }

    /** The new sources, with their types, whose values were taken for something else. */
    List<Struct.Member> mistaken(Struct settled) {
        List<Struct.Member> mistaken = new ArrayList<>();
        for (Source source : sources) {
            if (source.type == null && !source.assumed.isEmpty()) {
                JsonString name = source.rule.path().get(0);
                InferredType.Scalar column = (InferredType.Scalar) requireNonNull(settled.get(name));
                Type type = Columns.widest(Columns.typeOf(column.type()));
                if (!(source.assumed.equals(Set.of(type))
                        || (source.rule.takesTime() && type.typeId() == Type.TypeID.DATE))) {
                    mistaken.add(new Struct.Member(name, column));
                }
            }
        }
        return mistaken.stream().distinct().toList();
    }

    private static final class Source {
        private final PartitionRule rule;

        /** Null for a column that is new. */
        private final @Nullable Type type;

        private final Map<Type, Function<Object, ?>> bound = new HashMap<>();
        private final Set<Type> assumed = new HashSet<>();
        private boolean hasTimes;

        Source(PartitionRule rule, Schema schema) {
            Types.NestedField field = rule.path().isEmpty() ? null : schema.findField(rule.source());
            this.rule = rule;
            this.type = field == null ? null : Columns.widest(field.type());
            this.hasTimes = rule.transform().toString().equals("hour");
        }

        @Nullable
        Object valueOf(JsonObject row, Struct columns) {
            Value value = row;
            for (JsonString name : rule.path()) {
                value = value instanceof JsonObject object ? object.get(name) : null;
            }
            if (value == null || value.isNull() || rule.transform().isVoid()) {
                return null;
            }
            try {
                Type actual = type != null
                        ? type
                        : assume(value, columns.get(rule.path().get(0)));
                if (!rule.transform().canTransform(actual)) {
                    // The table is refused once its types are known.
                    return null;
                }
                Object result = bound.computeIfAbsent(actual, this::bind).apply(Cells.of(value, actual));
                return result instanceof Integer number ? Long.valueOf(number) : result;
            } catch (DataException e) {
                Location at = Location.ROOT;
                for (JsonString name : rule.path()) {
                    at = at.member(name);
                }
                throw e.at(at);
            }
        }

        private Type assume(Value value, @Nullable InferredType shape) {
            if (value instanceof JsonObject || value instanceof JsonArray) {
                throw new DataException(
                        ErrorKind.BAD_VALUE,
                        "Found " + value.kind() + " in a partition field. Choose another field in "
                                + Setting.PARTITION_FIELDS + ".");
            }
            Type likely;
            if (rule.takesTime()) {
                hasTimes |= value.text().length() != DATE_LENGTH;
                likely = Types.TimestampType.withZone();
            } else if (shape instanceof InferredType.Scalar scalar) {
                likely = Columns.widest(Columns.typeOf(scalar.type()));
            } else if (value instanceof JsonNumber number && number.exactLong() != null) {
                likely = Types.LongType.get();
            } else {
                likely = Types.StringType.get();
            }
            assumed.add(likely);
            return likely;
        }

        @SuppressWarnings("unchecked") // Cells gives the class that the transform takes for this type.
        private Function<Object, ?> bind(Type source) {
            return ((Transform<Object, ?>) rule.transform()).bind(source);
        }
    }
}
