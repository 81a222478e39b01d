package io.datatransform.core.schema;

/**
 * What is known of the values at one place in the records. Shapes are immutable, so a record that turns out bad has
 * left no trace in the schema.
 */
public sealed interface InferredType
        permits InferredType.Unknown,
                InferredType.Scalar,
                InferredType.ListOf,
                InferredType.MapOf,
                CarriedColumn,
                NumberRange,
                Struct {
    /** How many columns it makes in a Parquet file, counting one that has no type yet. */
    default int leaves() {
        return 1;
    }

    /** The length of its columns' names below this place, each with the names of its parents. */
    default long nameCharacters() {
        return 0;
    }

    /** About how long it is in a statement, or in a table's state. */
    default int definitionBytes() {
        return "timestamp".length();
    }

    /** Only nulls so far. */
    enum Unknown implements InferredType {
        INSTANCE
    }

    /** Who says that a column has its type. */
    enum Basis {
        /** Earlier records of this content. */
        RECORDS,
        TABLE,
        /** Column Types, which is the user's leave to convert a value of another kind. */
        USER
    }

    record Scalar(ColumnType type, Basis basis) implements InferredType {}

    record ListOf(InferredType element) implements InferredType {
        @Override
        public int leaves() {
            return element.leaves();
        }

        @Override
        public long nameCharacters() {
            return element.nameCharacters();
        }

        @Override
        public int definitionBytes() {
            return element.definitionBytes() + "array<>".length();
        }
    }

    /** An object whose keys are data. They are strings. Column Types names its values as it does a list's elements. */
    record MapOf(InferredType value) implements InferredType {
        @Override
        public int leaves() {
            return 1 + value.leaves();
        }

        @Override
        public long nameCharacters() {
            return value.nameCharacters();
        }

        @Override
        public int definitionBytes() {
            return value.definitionBytes() + "map<string,>".length();
        }
    }
}
