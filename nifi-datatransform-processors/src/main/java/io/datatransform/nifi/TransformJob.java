package io.datatransform.nifi;

import io.datatransform.core.json.JsonSink;
import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.json.Spool;
import io.datatransform.core.run.ErrorHandling;
import io.datatransform.core.run.Preview;
import io.datatransform.core.run.RecordRun;
import io.datatransform.core.run.RecordSink;
import io.datatransform.core.run.RecordSource;
import io.datatransform.core.run.Rejects;
import io.datatransform.core.run.Transform;
import io.datatransform.core.value.Values;
import io.datatransform.nifi.record.ReaderSource;
import io.datatransform.nifi.record.WriterSink;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.serialization.RecordSetWriterFactory;
import org.jspecify.annotations.Nullable;

/** Rewrites a FlowFile's records in one pass. */
final class TransformJob implements Job {
    static final Set<Relationship> RELATIONSHIPS = Set.of(Shared.SUCCESS, Shared.FAILURE);

    private final Function<Exchange, Transform> transforms;
    private final RecordInput input;
    private final @Nullable RecordSetWriterFactory writer;
    private final OutputFormat format;
    private final ErrorHandling errorHandling;
    private final int previewLength;

    /** An array that was transformed whole still consists of records to whoever asks for a format. */
    private final boolean unwrapArrays;

    TransformJob(Settings settings, Transform transform) {
        this(settings, exchange -> transform, false);
    }

    /**
     * @param transforms gives one for each FlowFile
     * @param arrayIsOneRecord whether an array of records is transformed whole
     */
    TransformJob(Settings settings, Function<Exchange, Transform> transforms, boolean arrayIsOneRecord) {
        OutputFormat wanted = settings.choice(Shared.OUTPUT_FORMAT, OutputFormat.class);
        this.transforms = transforms;
        this.input = new RecordInput(settings);
        this.writer = settings.service(Shared.RECORD_WRITER, RecordSetWriterFactory.class);
        this.format = wanted == OutputFormat.SAME_AS_INPUT && !input.isJson() ? OutputFormat.JSON_LINES : wanted;
        this.errorHandling = settings.errorHandling();
        this.previewLength = settings.isSet(Shared.PREVIEW_LENGTH) ? settings.integer(Shared.PREVIEW_LENGTH) : 0;
        this.unwrapArrays = arrayIsOneRecord && (format != OutputFormat.SAME_AS_INPUT || writer != null);
    }

    /** A processor's own properties, followed by those that this job reads. */
    static List<PropertyDescriptor> propertiesAfter(PropertyDescriptor... own) {
        return Stream.concat(
                        Stream.of(own),
                        Stream.of(
                                Shared.TOP_LEVEL_ARRAY,
                                Shared.OUTPUT_FORMAT,
                                Shared.ERROR_HANDLING,
                                Shared.MAX_RECORD_SIZE,
                                Shared.PREVIEW_LENGTH,
                                Shared.RECORD_READER,
                                Shared.RECORD_WRITER))
                .toList();
    }

    @Override
    public Relationship run(Exchange exchange) {
        Transform transform =
                unwrapArrays ? transforms.apply(exchange).then(Values::asList) : transforms.apply(exchange);
        Rejects rejects = exchange.rejects(errorHandling);
        Preview preview = new Preview(previewLength);
        exchange.rewrite((in, out) -> {
            RecordSource source = input.source(exchange, in);
            if (writer == null) {
                JsonSink sink = new JsonSink(out, format);
                RecordSink records = unwrapArrays ? sink::write : sink;
                source.readAll(new RecordRun(transform, records, rejects, preview));
                transform.finish();
                sink.finish();
                exchange.putAttributes(Attributes.of(sink));
                return;
            }
            try (Spool spool = new Spool()) {
                WriterSink sink = new WriterSink(
                        spool, value -> source instanceof ReaderSource reader ? reader.typeOf(value) : null);
                source.readAll(new RecordRun(transform.then(WriterSink::checked), sink, rejects, preview));
                transform.finish();
                exchange.putAttributes(sink.finish(writer, exchange.input().getAttributes(), out, exchange.logger()));
            }
        });
        exchange.putAttributes(Attributes.of(preview));
        return Shared.SUCCESS;
    }
}
