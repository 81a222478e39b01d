package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a step may draw on while it is built. */
public interface BuildContext {
    Parameters parameters();

    Limits limits();

    String pipelineName();

    /** The names that records can be sent to. */
    Set<String> routes();

    /** Whether a top-level array is one record, so that a path's first {@code [*]} means its elements. */
    boolean arrayIsOneRecord();

    /** Whether the step has {@code ignore_failure}. Known once its options are read. */
    boolean ignoresFailure();

    /** Tells the dry run of a field that the step expects to find. */
    void reads(Field field);

    /** Builds a step that runs inside this one. */
    Step innerStep(Value definition);

    /**
     * The source of one of the Stored Scripts.
     *
     * @throws ConfigException if there is none with this id
     */
    String storedScript(String id);

    /** The folder of {@code .mmdb} files; null if the user has named none. */
    @Nullable
    Path geoIpDatabases();

    /** Whether a dot in a field may also be part of a key, as the pipeline's {@code field_access_pattern} can say. */
    boolean hasFlexibleFields();

    boolean hasPipeline(String name);

    /** The names of the shared pipelines, but for those that lead here. */
    List<String> callablePipelines();

    /** @throws ConfigException if there is no such shared pipeline, or it leads back here */
    Step pipeline(String name, Parameters parameters);
}
