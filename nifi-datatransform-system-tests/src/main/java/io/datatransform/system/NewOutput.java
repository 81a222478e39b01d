package io.datatransform.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;

/** Tells what a round has added to an example's queues and output folder, which keep what earlier rounds left. */
final class NewOutput {
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern EPOCH_MILLIS = Pattern.compile("\\b\\d{13}\\b");

    private final WorkFolder work;
    private final Set<Map<String, String>> seenFlowFiles = new HashSet<>();
    private final Map<Path, String> seenFiles = new HashMap<>();

    NewOutput(WorkFolder work) {
        this.work = work;
    }

    /** What is new since the last call, in the form of {@link Round#expected}. */
    SortedMap<String, String> take(Map<String, List<FlowFile>> queues) throws IOException {
        SortedMap<String, String> texts = new TreeMap<>();
        queues.forEach((name, flowFiles) -> {
            for (FlowFile flowFile : flowFiles) {
                if (seenFlowFiles.add(flowFile.attributes())) {
                    texts.merge(name, flowFile.text(), String::concat);
                }
            }
        });
        // Random names give no order, so files that differ only in those are joined in the order of their text.
        newFiles().stream()
                .sorted(Map.Entry.comparingByValue())
                .forEach(file -> texts.merge(file.getKey(), file.getValue(), String::concat));
        // A commit can change any row, so a table is shown whole.
        Map<Path, Path> newest = new HashMap<>();
        work.tableVersions()
                .forEach(version -> newest.put(version.resolveSibling("..").normalize(), version));
        newest.forEach((table, version) ->
                texts.put(work.folder().relativize(table) + ".txt", new IcebergTable(version.toString()).text()));
        return texts;
    }

    private List<Map.Entry<String, String>> newFiles() throws IOException {
        List<Map.Entry<String, String>> files = new ArrayList<>();
        for (Path file : work.outputFiles()) {
            boolean isParquet = file.toString().endsWith(".parquet");
            String text = isParquet ? DuckDb.text(file) : Files.readString(file);
            if (!text.equals(seenFiles.put(file, text))) {
                String path = work.folder().relativize(file) + (isParquet ? ".txt" : "");
                files.add(Map.entry(steady(path), text));
            }
        }
        return files;
    }

    private static String steady(String path) {
        return EPOCH_MILLIS.matcher(UUID.matcher(path).replaceAll("UUID")).replaceAll("TIME");
    }
}
