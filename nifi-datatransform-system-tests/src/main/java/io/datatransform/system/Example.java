package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** One folder under {@code examples/}. */
public record Example(Path folder) {
    public static List<Example> all() {
        return Folders.entries(Project.root().resolve("examples")).stream()
                .filter(Files::isDirectory)
                .map(Example::new)
                .toList();
    }

    public String name() {
        return folder.getFileName().toString();
    }

    /** Named after the example, because NiFi's upload dialog names the group after the file. */
    public JsonNode flow() throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name() + ".json").toFile());
    }

    /** What the flow does, in a line: the comment of its group. */
    String summary() throws IOException {
        return flow().at("/flowContents/comments").asText();
    }

    /** One for each folder in {@code input/}. Without any there is one round, whose input the flow carries. */
    public List<Round> rounds() {
        Path input = folder.resolve("input");
        Path expected = folder.resolve("expected");
        List<Round> rounds = Folders.entries(input).stream()
                .filter(Files::isDirectory)
                .map(round -> new Round(round, expected.resolve(round.getFileName()), true))
                .toList();
        return rounds.isEmpty() ? List.of(new Round(input, expected, false)) : rounds;
    }

    /** The types of controller service that the flow needs and that NiFi does not have. */
    public List<String> servicesMissingFrom(NiFi nifi) throws IOException {
        List<String> installed =
                nifi.rest().get("/nifi-api/flow/controller-service-types").findValuesAsText("type");
        return flow().at("/flowContents/controllerServices")
                .valueStream()
                .map(service -> service.path("type").asText())
                .filter(type -> !installed.contains(type))
                .toList();
    }

    /**
     * Uploads and runs the flow, which stays on the canvas.
     *
     * @return what each round added, in the form of {@link Round#expected}
     */
    public List<SortedMap<String, String>> runIn(NiFi nifi) throws IOException {
        return runIn(nifi, WorkFolder.create(name()));
    }

    List<SortedMap<String, String>> runIn(NiFi nifi, WorkFolder work) throws IOException {
        return run(upload(nifi, work), work);
    }

    ProcessGroup upload(NiFi nifi, WorkFolder work) throws IOException {
        return ProcessGroup.upload(nifi, name(), work.withParameters(flow()));
    }

    List<SortedMap<String, String>> run(ProcessGroup group, WorkFolder work) throws IOException {
        NewOutput output = new NewOutput(work);
        List<SortedMap<String, String>> results = new ArrayList<>();
        for (Round round : rounds()) {
            if (round.isDelivered()) {
                // An embedded database is open in one process at a time.
                group.services().disable();
                work.deliver(round);
            }
            results.add(output.take(group.run(
                    () -> work.outputFiles().size() + work.tableVersions().size())));
        }
        return results;
    }

    @Override
    public String toString() {
        return name();
    }
}
