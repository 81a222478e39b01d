package io.datatransform.core.format.parquet;

import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Struct;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deals the values at one place in the rows into their columns. Parquet stores the nesting as two numbers beside each
 * cell: its definition level counts the enclosing fields that are there, and its repetition level names the list in which
 * it starts a new element.
 */
abstract sealed class FieldWriter {
    /** The columns at or below this place. */
    final ColumnChunk[] columns;

    /** The definition level of a null here. */
    final int level;

    private FieldWriter(ColumnChunk[] columns, int level) {
        this.columns = columns;
        this.level = level;
    }

    /**
     * @param encoded the type that the rows were encoded with, which may have more fields than the file
     * @param chunks those of the file's columns, in their order
     */
    static FieldWriter ofRows(Struct inFile, Struct encoded, Iterator<ColumnChunk> chunks) {
        return of(inFile, encoded, chunks, -1, 0);
    }

    /** @param lists how many enclose this place */
    private static FieldWriter of(
            InferredType inFile, @Nullable InferredType encoded, Iterator<ColumnChunk> chunks, int level, int lists) {
        if (inFile instanceof Struct struct) {
            Struct all = encoded instanceof Struct known ? known : Struct.EMPTY;
            List<FieldWriter> fields = new ArrayList<>();
            int[] fieldAt = new int[all.members().size()];
            Arrays.fill(fieldAt, -1);
            for (Struct.Member member : struct.members()) {
                int position = all.indexOf(member.name(), 0);
                if (position >= 0) {
                    fieldAt[position] = fields.size();
                }
                fields.add(of(member.shape(), all.get(member.name()), chunks, level + 1, lists));
            }
            return new OfStruct(fields, fieldAt, level);
        }
        if (inFile instanceof InferredType.ListOf list) {
            InferredType element = encoded instanceof InferredType.ListOf known ? known.element() : null;
            return new OfList(of(list.element(), element, chunks, level + 2, lists + 1), level, lists + 1);
        }
        if (inFile instanceof InferredType.MapOf map) {
            InferredType value = encoded instanceof InferredType.MapOf known ? known.value() : null;
            FieldWriter keys = new OfScalar(chunks.next(), ColumnType.STRING, level + 2);
            return new OfMap(keys, of(map.value(), value, chunks, level + 2, lists + 1), level, lists + 1);
        }
        return new OfScalar(chunks.next(), ((InferredType.Scalar) inFile).type(), level);
    }

    final void write(RowCursor row, int repetition) throws IOException {
        byte tag = row.nextByte();
        if (tag == RowEncoder.NULL) {
            writeNulls(repetition, level);
        } else {
            write(tag, row, repetition);
        }
    }

    final void writeNulls(int repetition, int definition) throws IOException {
        for (ColumnChunk column : columns) {
            column.addNull(repetition, definition);
        }
    }

    abstract void write(byte tag, RowCursor row, int repetition) throws IOException;

    private static final class OfScalar extends FieldWriter {
        private final CellWriter cells;

        OfScalar(ColumnChunk column, ColumnType type, int level) {
            super(new ColumnChunk[] {column}, level);
            this.cells = new CellWriter(type, column.type());
        }

        @Override
        void write(byte tag, RowCursor row, int repetition) throws IOException {
            cells.write(tag, row, columns[0].add(repetition));
        }
    }

    private static final class OfList extends FieldWriter {
        private final FieldWriter element;
        private final int ownRepetition;

        OfList(FieldWriter element, int level, int ownRepetition) {
            super(element.columns, level);
            this.element = element;
            this.ownRepetition = ownRepetition;
        }

        @Override
        void write(byte tag, RowCursor row, int repetition) throws IOException {
            int size = row.nextInt();
            if (size == 0) {
                writeNulls(repetition, level + 1);
            }
            for (int i = 0; i < size; i++) {
                element.write(row, i == 0 ? repetition : ownRepetition);
            }
        }
    }

    private static final class OfMap extends FieldWriter {
        private final FieldWriter key;
        private final FieldWriter value;
        private final int ownRepetition;

        OfMap(FieldWriter key, FieldWriter value, int level, int ownRepetition) {
            super(
                    Stream.concat(Stream.of(key.columns), Stream.of(value.columns))
                            .toArray(ColumnChunk[]::new),
                    level);
            this.key = key;
            this.value = value;
            this.ownRepetition = ownRepetition;
        }

        @Override
        void write(byte tag, RowCursor row, int repetition) throws IOException {
            // An empty object that came before the place was known to be a map is a struct, with END for a count.
            int size = row.nextInt();
            if (size <= 0) {
                writeNulls(repetition, level + 1);
            }
            for (int i = 0; i < size; i++) {
                key.write(row, i == 0 ? repetition : ownRepetition);
                value.write(row, i == 0 ? repetition : ownRepetition);
            }
        }
    }

    private static final class OfStruct extends FieldWriter {
        private final FieldWriter[] fields;

        /** For each position in the rows; -1 for a field that the file does not have. */
        private final int[] fieldAt;

        /** For each field, the number of the last object that had it. */
        private final long[] lastSeen;

        private long objects;

        OfStruct(List<FieldWriter> fields, int[] fieldAt, int level) {
            super(fields.stream().flatMap(field -> Stream.of(field.columns)).toArray(ColumnChunk[]::new), level);
            this.fields = fields.toArray(FieldWriter[]::new);
            this.fieldAt = fieldAt;
            this.lastSeen = new long[fields.size()];
        }

        @Override
        void write(byte tag, RowCursor row, int repetition) throws IOException {
            objects++;
            int missing = fields.length;
            for (int position = row.nextInt(); position != RowEncoder.END; position = row.nextInt()) {
                int field = fieldAt[position];
                if (field < 0) {
                    row.skipValue();
                } else {
                    fields[field].write(row, repetition);
                    lastSeen[field] = objects;
                    missing--;
                }
            }
            for (int field = 0; missing > 0; field++) {
                if (lastSeen[field] != objects) {
                    fields[field].writeNulls(repetition, level + 1);
                    missing--;
                }
            }
        }
    }
}
