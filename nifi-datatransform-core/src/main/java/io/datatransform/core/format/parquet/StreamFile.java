package io.datatransform.core.format.parquet;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.parquet.io.DelegatingPositionOutputStream;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;

/** A stream as the file that parquet-java asks for. */
record StreamFile(OutputStream stream) implements OutputFile {
    @Override
    public PositionOutputStream create(long blockSize) {
        CountingOutputStream counted = new CountingOutputStream(new BufferedOutputStream(stream, 64 * 1024));
        return new DelegatingPositionOutputStream(counted) {
            @Override
            public long getPos() {
                return counted.getByteCount();
            }
        };
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSize) {
        return create(blockSize);
    }

    @Override
    public boolean supportsBlockSize() {
        return false;
    }

    @Override
    public long defaultBlockSize() {
        return 0;
    }
}
