package io.datatransform.core.config;

import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.format.json.TopLevelArray;
import io.datatransform.core.io.ElementsOfResults;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.Stage;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Setting;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The properties that say where results and bad records go. */
public final class OutputConfig {
    public static final Property OUTPUT_FORMAT = Property.choice(
            "Output Format",
            OutputFormat.SAME_AS_INPUT,
            "Same as Input writes an array for an array, and lines for lines. JSON Lines writes one record on each line. JSON Array writes one array of all records.");

    public static final Property ERROR_HANDLING = Property.choice(
            "Error Handling",
            ErrorHandling.FAIL_FLOWFILE,
            "Fail FlowFile sends the whole FlowFile to 'failure', unchanged, at the first bad record. Reject Record"
                    + " lets the good records go on, and adds the relationship 'rejected' for the bad ones.");

    private OutputConfig() {}

    /**
     * An array that was transformed whole still consists of records to whoever asks for a format.
     *
     * @param asRecords whether the output has a format of its own, and not that of the input
     */
    public static Stage.Factory results(Stage.Factory pipeline, PropertyValues values, boolean asRecords) {
        return asRecords && values.choice(InputConfig.TOP_LEVEL_ARRAY, TopLevelArray.class) == TopLevelArray.ONE_RECORD
                ? new ElementsOfResults(pipeline)
                : pipeline;
    }

    public static Set<String> routeNames(String list) {
        return Stream.of(list.split("[,\\r\\n]"))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** @throws ConfigException if a name is taken */
    public static Set<String> checkedRoutes(Set<String> names) {
        if (names.stream().anyMatch(Route.RESERVED_NAMES::contains)) {
            throw new ConfigException(Setting.ROUTES
                    + " cannot have success, failure or rejected, which have a meaning already. Choose another name.");
        }
        return names;
    }
}
