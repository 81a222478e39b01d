package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.DuckDb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;

class AvroTypesTest {
    private static final Schema SCHEMA = new Schema.Parser().parse("""
            {"type":"record","name":"r","fields":[
              {"name":"i","type":"int"},
              {"name":"ok","type":"boolean"},
              {"name":"price","type":{"type":"bytes","logicalType":"decimal","precision":12,"scale":2}},
              {"name":"stamp","type":{"type":"long","logicalType":"timestamp-micros"}},
              {"name":"due","type":["null",{"type":"int","logicalType":"date"}]},
              {"name":"b","type":"bytes"}]}""");

    @Test
    void allFieldsAreInTheAttribute() throws IOException {
        assertThat(through("FlattenKeys").getAttribute("column.types"))
                .isEqualTo("i: int\nok: boolean\nprice: decimal(12,2)\nstamp: timestamp\ndue: date\nb: binary");
    }

    @Test
    void theyReachParquet() throws IOException {
        assertThat(DuckDb.types(through("ConvertToParquet").toByteArray()))
                .containsExactly(
                        "i INTEGER",
                        "ok BOOLEAN",
                        "price DECIMAL(12,2)",
                        "stamp TIMESTAMP WITH TIME ZONE",
                        "due DATE",
                        "b BLOB");
    }

    private static MockFlowFile through(String processor) throws IOException {
        ByteArrayOutputStream avro = new ByteArrayOutputStream();
        try (DataFileWriter<GenericRecord> writer = new DataFileWriter<>(new GenericDatumWriter<>(SCHEMA))) {
            writer.create(SCHEMA, avro)
                    .append(new GenericRecordBuilder(SCHEMA)
                            .set("i", 1)
                            .set("ok", true)
                            .set("price", ByteBuffer.wrap(new byte[] {10}))
                            .set("stamp", 1L)
                            .set("due", null)
                            .set("b", ByteBuffer.wrap(new byte[] {1}))
                            .build());
        }
        TestRunner runner = Run.runner(processor, Map.of());
        runner.enqueue(avro.toByteArray());
        runner.run();
        return Run.only(runner, "success");
    }
}
