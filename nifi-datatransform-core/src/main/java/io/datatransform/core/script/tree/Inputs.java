package io.datatransform.core.script.tree;

import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.script.value.KeyIndexes;
import java.util.List;

/**
 * What is the same in all runs of a script.
 *
 * @param ingestNames the fields of {@code ctx._ingest} that it names
 */
public record Inputs(boolean readOnly, JsonObject params, KeyIndexes indexes, List<JsonString> ingestNames) {}
