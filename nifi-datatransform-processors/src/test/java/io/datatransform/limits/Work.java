package io.datatransform.limits;

import java.util.Map;
import java.util.function.Supplier;

/** Each processor that reads JSON, and each step that copies or multiplies, set to work on the whole of a shape. */
enum Work {
    FLATTEN("FlattenKeys", Map.of("Preview Length", "100")),
    FLATTEN_INDEX("FlattenKeys", Map.of("Arrays", "Index", "Key Style", "Column Name", "On Collision", "Add Suffix")),
    FLATTEN_TO_TEXT("FlattenKeys", Map.of("Arrays", "JSON String")),
    DECODE("DecodeBase64InArray", Map.of("Paths", "xs", "Decode As", "Hex", "Error Handling", "Reject Record")),
    DECODE_JSON("DecodeBase64InArray", Map.of("Paths", "xs", "Decode As", "JSON")),
    DROP_DUPLICATES("DropDuplicates", Map.of()),
    DROP_BY_KEYS("DropDuplicates", Map.of("Key Paths", "..b, xs[*]")),
    SPLIT("SplitJsonArray", Map.of("Array Path", "xs", "Parent Fields", "*", "Records Per Split", "0")),
    MERGE("MergeJsonLines", Map.of()),
    PARQUET("ConvertToParquet", Map.of()),
    PARQUET_AS_TEXT("ConvertToParquet", Map.of("Column Types", "xs: string")),
    SORT_KEYS("- sort_keys:"),
    NULL_IF("- null_if: {values: [x]}"),
    UPPERCASE("- uppercase: {field: xs}\n- lowercase: {field: xs}"),
    CONVERT("- convert: {field: 'xs[*]', type: string}"),
    CARDINALITY("- cardinality: {field: '..*', to: many}"),
    COPY("- set: {field: b, copy_from: xs}\n- set: {field: c, copy_from: xs}\n- set: {field: d, copy_from: xs}\n"
            + "- set: {field: e, copy_from: xs}\n- sort_keys:"),
    SET_EACH("- set: {field: 'xs[*].p.q.r.s', value: 1}"),
    SET_FAR_INDEX("- foreach: {field: xs, processor: {set: {field: '_ingest._value.p[60000]', value: 1}}}"),
    TEMPLATE("- set: {field: t, value: '{{xs}}{{xs}}'}"),
    LONG_TEMPLATE("- set: {field: t, value: '{{xs}}{{xs}}{{xs}}{{xs}}'}"),
    REMOVE_EACH("- remove: {field: 'xs[*]'}"),
    REMOVE_ANYWHERE("- remove: {field: ..b}"),
    MOVE_EACH("- rename: {field: 'xs[*]', target_field: 'ys[*]'}"),
    SELECT("- select: {fields: {a: 'xs[*]', b: 'xs[*]', c: 'xs[*]', d: 'xs[*]'}}"),
    FOREACH("- foreach: {field: xs, processor: {append: {field: all, copy_from: _ingest._value}}}"),
    SPLIT_TEXT("- split: {field: xs, separator: ','}"),
    SPLIT_EACH("- split: {field: 'xs[*]', separator: ','}"),
    JOIN("- join: {field: xs, separator: 한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한한}"),
    GSUB("- gsub: {field: xs, pattern: '[a1]', replacement: 한한한한한한한}"),
    GSUB_TO_THE_LIMIT("- gsub: {field: xs, pattern: a, replacement: 한한한}"),
    GSUB_GROUPS("- gsub: {field: xs, pattern: '(?s).+', replacement: '" + "$0".repeat(40) + "'}"),
    JSON_EACH("- json: {field: 'xs[*]'}"),
    DECODE_STEP("- base64_decode: {field: xs, decode_as: json}"),
    DOT_EXPANDER("- dot_expander: {field: '*', path: xs}"),
    EXPLODE("- explode: {field: xs}\n- set: {field: p.q, value: 1}\n- sort_keys:"),
    CONDITION("- drop: {if: \"ctx.xs == ctx.xs && ('' + ctx.xs).length() == 0\"}"),
    JOLT_SORT("- jolt: {spec: [{operation: sort}]}"),
    JOLT_MOVE("- jolt: {spec: [{operation: shift, spec: {xs: {'*': ys.&}}}]}"),
    JOLT_SHIFT("- jolt: {spec: [{operation: shift, spec: {xs: {'*': ['a.&.b.c.d.e.f', 'b.&.b.c.d.e.f']}}}]}"),
    JOLT_DEFAULT("- jolt: {spec: [{operation: default, spec: {'xs[]': {'*': {a: {b: {c: {d: {e: {f: {g: 1}}}}}}}}}}]}"),
    JOLT_MODIFY(
            "- jolt: {spec: [{operation: modify-overwrite, spec: {xs: {'*': {p: {q: {r: {s: {t: [{u: 1}]}}}}}}}}]}"),
    JOLT_SPLIT("- jolt: {spec: [{operation: modify-overwrite, spec: {xs: \"=split(',',@(1,xs))\"}}]}"),
    JOLT_CONCAT(
            "- jolt: {spec: [{operation: modify-overwrite, spec: {t: '=concat(" + "@(1,xs),".repeat(20) + "x)'}}]}");

    private final String processor;
    private final Map<String, String> properties;

    Work(String processor, Map<String, String> properties) {
        this.processor = processor;
        this.properties = properties;
    }

    Work(String pipeline) {
        this("TransformJson", Map.of("Pipeline", pipeline));
    }

    boolean runs(String step) {
        return properties.getOrDefault("Pipeline", "").contains("- " + step + ":");
    }

    String on(Supplier<byte[]> content) {
        return Outcome.of(processor, properties, content);
    }
}
