package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.docs.Help;
import io.datatransform.docs.ReleasedInterface;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    private final Help help = new Help(new PutIcebergTable());

    @Test
    void pagesAreCurrent() throws IOException {
        help.assertPagesCurrent("\nSee [Iceberg tables](../iceberg.md) for catalogs, engines and limits.\n");
    }

    @Test
    void allThatWasReleasedIsStillOfferedAndAllThatIsOfferedIsListed() throws IOException {
        ReleasedInterface.assertKept(ReleasedInterface.ofProcessors());
    }

    @Test
    void theExampleOfTheHelpGivesItsColumns(@TempDir Path folder) throws IOException {
        String[] blocks = help.handwritten().split("```\\w*\n");
        try (Lake lake = new Lake(folder)) {
            blocks[1]
                    .lines()
                    .forEach(line -> lake.set(
                            line.split(": ")[0],
                            line.startsWith("Warehouse") ? folder.toString() : line.split(": ")[1]));

            assertThat(lake.put(blocks[3]).columns())
                    .isEqualTo(blocks[5].strip().replace('\n', ',').replace(" ", ""));
        }
    }
}
