package io.datatransform.core.format;

import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.Source;
import io.datatransform.core.schema.TypeTagger;
import org.jspecify.annotations.Nullable;

/** The records of JSON content that came with the attribute column.types. */
final class TypedSource implements Source {
    private final Source source;
    private final TypeTagger types;

    TypedSource(Source source, String attribute) {
        this.source = source;
        this.types = new TypeTagger(attribute);
    }

    @Override
    public @Nullable Item next() {
        Item item = source.next();
        // Of a record that is too large to hold there is only an outline.
        return item instanceof InputRecord record && record.original() != null
                ? record.withValue(types.tag(record.value()))
                : item;
    }

    @Override
    public boolean hasFrames() {
        return source.hasFrames();
    }

    @Override
    public boolean hasTypes() {
        return true;
    }

    @Override
    public void close() {
        source.close();
    }
}
