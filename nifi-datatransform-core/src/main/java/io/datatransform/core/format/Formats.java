package io.datatransform.core.format;

import io.datatransform.core.format.avro.AvroSource;
import io.datatransform.core.format.avro.SchemaCache;
import io.datatransform.core.format.csv.CsvFormat;
import io.datatransform.core.format.csv.CsvSource;
import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.format.json.JsonSource;
import io.datatransform.core.format.text.TextLineSource;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.text.BoundedRegex;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The one place that chooses a source for content: by its first bytes for gzip and Avro, and otherwise by the format that
 * the user names.
 */
public final class Formats implements Source.Factory {
    private static final int START_BYTES = 64;

    private final Source.Factory named;
    private final InputFormat format;
    private final SchemaCache schemas = new SchemaCache();

    private Formats(InputFormat format, Source.Factory named) {
        this.format = format;
        this.named = named;
    }

    public static Formats json(JsonOptions options) {
        return new Formats(InputFormat.JSON, (content, run) -> {
            Source source = new JsonSource(content, options, run.limits());
            String types = content.attributes().get(AttributeNames.COLUMN_TYPES);
            return types == null ? source : new TypedSource(source, types);
        });
    }

    public static Formats csv(CsvFormat options) {
        return new Formats(InputFormat.CSV, (content, run) -> new CsvSource(content, options, run));
    }

    /** @param firstLine null if each line is a record */
    public static Formats textLines(Charset charset, @Nullable BoundedRegex firstLine) {
        return new Formats(
                InputFormat.TEXT_LINES, (content, run) -> new TextLineSource(content.open(), charset, firstLine, run));
    }

    @Override
    public Source open(Content stored, RunContext run) {
        Started started = Started.of(stored);
        if (Gzip.startsLike(started.start())) {
            Content compressed = started.content();
            // Whoever reads it twice should keep a copy, and not decompress it twice.
            started = Started.of(stored.with(
                    () -> Gzip.decompress(compressed.open(), stored.size(), run.limits()), false, stored.size() * 8));
        }
        if (AvroSource.isContainer(started.start())) {
            return new AvroSource(new BufferedInputStream(started.content().open()), run.limits(), schemas);
        }
        OtherFormats.refuse(started.start(), format, stored.attributes());
        return named.open(started.content(), run);
    }

    /** The mark overrides the character set of CSV and text. In JSON it would shift the bytes that errors count. */
    @Override
    public byte[] bytesOf(String typed) {
        boolean needsMark = format != InputFormat.JSON && !typed.startsWith("\uFEFF");
        return Source.Factory.super.bytesOf(needsMark ? "\uFEFF" + typed : typed);
    }

    /** Content whose first bytes have been looked at. Its first stream is the one that they came from. */
    private record Started(byte[] start, Content content) {
        static Started of(Content content) {
            try {
                PushbackInputStream stream = new PushbackInputStream(content.open(), START_BYTES);
                byte[] start = stream.readNBytes(START_BYTES);
                stream.unread(start);
                AtomicBoolean first = new AtomicBoolean(true);
                return new Started(
                        start,
                        content.with(
                                () -> first.getAndSet(false) ? stream : content.open(),
                                content.canReopen(),
                                content.size()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
