package io.datatransform.nifi.support;

import io.datatransform.core.config.CsvConfig;
import io.datatransform.core.format.Formats;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.nifi.components.PropertyDescriptor;

/** The properties of {@link CsvConfig}, for a processor that reads only CSV. */
public final class CsvProperties {
    public static final PropertyDescriptor SEPARATOR = Descriptors.of(CsvConfig.SEPARATOR);
    public static final PropertyDescriptor QUOTE = Descriptors.of(CsvConfig.QUOTE);
    public static final PropertyDescriptor ESCAPE = Descriptors.of(CsvConfig.ESCAPE);
    public static final PropertyDescriptor HEADER = Descriptors.of(CsvConfig.HEADER);
    public static final PropertyDescriptor HEADER_ROWS = Descriptors.of(CsvConfig.HEADER_ROWS);
    public static final PropertyDescriptor SKIP_ROWS = Descriptors.of(CsvConfig.SKIP_ROWS);
    public static final PropertyDescriptor SKIP_FOOTER_ROWS = Descriptors.of(CsvConfig.SKIP_FOOTER_ROWS);
    public static final PropertyDescriptor COLUMN_NAMES = Descriptors.of(CsvConfig.COLUMN_NAMES);
    public static final PropertyDescriptor DECIMAL_MARK = Descriptors.of(CsvConfig.DECIMAL_MARK);
    public static final PropertyDescriptor NULL_VALUES = Descriptors.of(CsvConfig.NULL_VALUES);
    public static final PropertyDescriptor CHARACTER_SET = Descriptors.of(CsvConfig.CHARACTER_SET);

    private final List<PropertyDescriptor> all;

    /** @param naming gives each as the processor shows it */
    public CsvProperties(UnaryOperator<PropertyDescriptor> naming) {
        all = Descriptors.of(CsvConfig.ALONE.all()).stream().map(naming).toList();
    }

    public List<PropertyDescriptor> all() {
        return all;
    }

    public Formats source(Settings settings, Charset charset) {
        return CsvConfig.ALONE.source(settings, charset);
    }
}
