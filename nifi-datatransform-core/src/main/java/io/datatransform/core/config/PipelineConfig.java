package io.datatransform.core.config;

import java.util.List;

/** The properties that say what a pipeline can use. */
public final class PipelineConfig {
    public static final Property SHARED_PIPELINES = Property.of(
            "Shared Pipelines",
            new Property.Files(true),
            "The pipelines that the pipeline step can call. Name files and folders, separated by commas or line breaks: each .json, .yaml or .yml file holds one pipeline, which is named after the file. Or write JSON or YAML that maps names to pipelines.");

    public static final Property STORED_SCRIPTS = Property.of(
            "Stored Scripts",
            new Property.Files(true),
            "The scripts that a script's id can name. Name files and folders, separated by commas or line breaks: each file holds one script, which is named after the file. A .painless file holds the script alone, and a .json, .yaml or .yml file holds it as Elasticsearch stores it. Or write JSON or YAML that maps ids to scripts.");

    public static final Property GEOIP_DATABASES = Property.of(
            "GeoIP Databases",
            new Property.Files(false),
            "A folder with the .mmdb files that the steps geoip and ip_location read, such as GeoLite2-City.mmdb. Nothing is downloaded.");

    public static final List<Property> ALL = List.of(SHARED_PIPELINES, STORED_SCRIPTS, GEOIP_DATABASES);

    private PipelineConfig() {}
}
