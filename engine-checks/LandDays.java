import io.datatransform.nifi.ConvertToParquet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;

/** For each folder given: sends 0/input.json, 1/input.json and so on through ConvertToParquet, into data/ and ddl/ beside each. */
public final class LandDays {
    public static void main(String[] folders) throws IOException {
        for (String name : folders) {
            Path folder = Path.of(name);
            Properties properties = new Properties();
            try (var reader = Files.newBufferedReader(folder.resolve("processor.properties"))) {
                properties.load(reader);
            }
            TestRunner runner = TestRunners.newTestRunner(new ConvertToParquet());
            properties.stringPropertyNames().forEach(key -> runner.setProperty(key, properties.getProperty(key)));
            for (int day = 0; Files.exists(folder.resolve("" + day)); day++) {
                land(runner, folder.resolve("" + day));
            }
        }
    }

    private static void land(TestRunner runner, Path day) throws IOException {
        runner.clearTransferState();
        runner.enqueue(day.resolve("input.json"));
        runner.run();
        for (MockFlowFile file : runner.getFlowFilesForRelationship("failure")) {
            throw new IllegalStateException(day + ": " + file.getAttribute("error.message"));
        }
        for (MockFlowFile file : runner.getFlowFilesForRelationship("success")) {
            save(file, day.resolve("data").resolve(file.getAttribute("partition.path")));
        }
        for (MockFlowFile file : runner.getFlowFilesForRelationship("ddl")) {
            save(file, day.resolve("ddl"));
        }
    }

    private static void save(MockFlowFile file, Path folder) throws IOException {
        Files.write(Files.createDirectories(folder).resolve(file.getAttribute("filename")), file.toByteArray());
    }
}
