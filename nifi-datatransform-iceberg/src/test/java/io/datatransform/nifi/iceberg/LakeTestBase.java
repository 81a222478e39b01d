package io.datatransform.nifi.iceberg;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

abstract class LakeTestBase {
    Lake lake;

    @BeforeEach
    void open(@TempDir Path folder) {
        lake = new Lake(folder.resolve("ware house"));
    }

    @AfterEach
    void close() {
        lake.close();
    }
}
