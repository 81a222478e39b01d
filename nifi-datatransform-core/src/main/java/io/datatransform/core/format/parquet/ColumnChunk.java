package io.datatransform.core.format.parquet;

import io.datatransform.core.record.Limits;
import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * Collects one column's values in one row group, and hands them to the library a page at a time. The library's own
 * column writer does its bookkeeping for each value, which took several times as long as all else here.
 */
final class ColumnChunk {
    private static final int PAGE_ROWS = 20_000;

    /** Nulls and the elements of lists count too. */
    private static final int PAGE_CELLS = 1_000_000;

    @SuppressWarnings("deprecation") // It is the name that version 1 of the format has, which every reader knows.
    private static final Encoding DICTIONARY = Encoding.PLAIN_DICTIONARY;

    private final ColumnDescriptor column;
    private final PageWriter pages;
    private final int pageBytes;
    private final int maxDefinition;
    private final PlainBytes values;
    private final @Nullable RunLengthBitPackingHybridEncoder repetitions;
    private final RunLengthBitPackingHybridEncoder definitions;
    private final PageDictionary dictionary;
    private boolean triesDictionary;
    private int rows;
    private int cells;
    private int present;

    /** @param values is empty, and is left so */
    ColumnChunk(ColumnDescriptor column, PageWriter pages, PlainBytes values, int pageBytes) {
        PrimitiveType type = column.getPrimitiveType();
        this.column = column;
        this.pages = pages;
        this.values = values;
        this.pageBytes = pageBytes;
        this.maxDefinition = column.getMaxDefinitionLevel();
        this.repetitions = column.getMaxRepetitionLevel() == 0 ? null : encoder(column.getMaxRepetitionLevel());
        this.definitions = encoder(maxDefinition);
        int width = switch (type.getPrimitiveTypeName()) {
            case INT32 -> Integer.BYTES;
            case INT64, DOUBLE -> Long.BYTES;
            default -> 0;
        };
        this.dictionary = new PageDictionary(width, pageBytes);
        // As in the library, version 1 of the format has no dictionary for decimals.
        this.triesDictionary = width > 0 || type.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.BINARY;
    }

    PrimitiveType type() {
        return column.getPrimitiveType();
    }

    void addNull(int repetition, int definition) throws IOException {
        if (repetition == 0) {
            if (rows == PAGE_ROWS || values.size() >= pageBytes || cells >= PAGE_CELLS) {
                writePage();
            }
            rows++;
        }
        if (repetitions != null) {
            repetitions.writeInt(repetition);
        }
        definitions.writeInt(definition);
        cells++;
    }

    /** @return where the caller puts the value; a boolean takes a byte */
    PlainBytes add(int repetition) throws IOException {
        addNull(repetition, maxDefinition);
        present++;
        return values;
    }

    long bufferedBytes() {
        return pages.getMemSize() + values.size() + dictionary.bytes() + definitions.getBufferedSize();
    }

    void finish() throws IOException {
        writePage();
        if (dictionary.size() > 0) {
            pages.writeDictionaryPage(new DictionaryPage(dictionary.toBytes(), dictionary.size(), DICTIONARY));
        }
    }

    private void writePage() throws IOException {
        int[] numbers = triesDictionary ? dictionary.encode(values, present) : null;
        triesDictionary = numbers != null;
        BytesInput data = numbers != null
                ? packed(numbers)
                : column.getPrimitiveType().getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.BOOLEAN
                        ? bits()
                        : BytesInput.from(values.bytes(), 0, values.size());
        pages.writePage(
                BytesInput.concat(levels(repetitions), levels(definitions), data),
                cells,
                rows,
                PageStatistics.of(column.getPrimitiveType(), values, cells - present),
                Encoding.RLE,
                Encoding.RLE,
                numbers == null ? Encoding.PLAIN : DICTIONARY);
        if (repetitions != null) {
            repetitions.reset();
        }
        definitions.reset();
        values.truncate(0);
        rows = 0;
        cells = 0;
        present = 0;
    }

    private BytesInput packed(int[] numbers) throws IOException {
        int greatest = Math.max(dictionary.size() - 1, 1);
        RunLengthBitPackingHybridEncoder encoder = encoder(greatest);
        for (int number : numbers) {
            encoder.writeInt(number);
        }
        return BytesInput.concat(
                BytesInput.from(new byte[] {(byte) BytesUtils.getWidthFromMaxInt(greatest)}), encoder.toBytes());
    }

    private BytesInput bits() {
        byte[] bits = new byte[(present + Byte.SIZE - 1) / Byte.SIZE];
        for (int i = 0; i < present; i++) {
            bits[i / Byte.SIZE] |= (byte) (values.bytes()[i] << i % Byte.SIZE);
        }
        return BytesInput.from(bits);
    }

    private static BytesInput levels(@Nullable RunLengthBitPackingHybridEncoder encoder) throws IOException {
        if (encoder == null) {
            return BytesInput.empty();
        }
        BytesInput levels = encoder.toBytes();
        return BytesInput.concat(BytesInput.fromInt((int) levels.size()), levels);
    }

    private static RunLengthBitPackingHybridEncoder encoder(int greatest) {
        return new RunLengthBitPackingHybridEncoder(
                BytesUtils.getWidthFromMaxInt(greatest), 64, Limits.MEGABYTE, HeapByteBufferAllocator.getInstance());
    }
}
