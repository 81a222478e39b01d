package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.JsonText;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import java.math.BigDecimal;

/** Each entry is found by its name. The name serves as a cell too, which its type holds exactly or refuses. */
public final class ColumnTypesTarget {
    private ColumnTypesTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        ColumnTypes types;
        try {
            types = new ColumnTypes(new String(input, UTF_8));
        } catch (ConfigException e) {
            return;
        }
        for (ColumnTypes.Entry entry : types.entries()) {
            assertThat(types.of(entry.name()))
                    .isEqualTo(ColumnType.parse(entry.type().toString()));
            convert(entry.name(), entry.type());
        }
    }

    private static void convert(String cell, ColumnType type) {
        Value converted;
        try {
            converted = type.convert(JsonString.of(cell));
        } catch (DataException e) {
            return;
        }
        assertThat(JsonText.values(converted.toString())).hasSize(1);
        if (type.isNumber()) {
            assertThat(new BigDecimal(converted.toString())).isEqualByComparingTo(cell.strip());
        }
    }
}
