# What Elasticsearch documents and OpenSearch lacks, so that OpenSearchAgreementTest cannot compare it.

- name: copy_from, ignore_empty_values and media_type
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - set: {field: b, copy_from: a}
        - set: {field: c, copy_from: absent, ignore_empty_value: true}
        - append: {field: b, copy_from: a, allow_duplicates: true}
        - append: {field: b, value: ["{{{absent}}}", x], ignore_empty_values: true, media_type: text/plain}
  input: '{"a":[1.10]}'
  expect: {success: [{content: '{"a":[1.10],"b":[1.10,1.10,"x"]}'}]}

- name: a media type that encodes
  processor: TransformJson
  properties:
    Pipeline: '{"processors":[{"set":{"field":"q","value":"?{{a}}&{{{a}}}","media_type":"application/x-www-form-urlencoded"}}]}'
  input: '{"a":"b c/é"}'
  expect: {success: [{content: '{"a":"b c/é","q":"?b+c%2F%C3%A9&b c/é"}'}]}

- name: keep with a nested field
  processor: TransformJson
  properties: {Pipeline: '{"processors":[{"remove":{"keep":["a.b","absent"]}}]}'}
  input: '{"a":{"b":{"c":1},"d":2},"e":3}'
  expect: {success: [{content: '{"a":{"b":{"c":1}}}'}]}

- name: dot_expander for all keys, with override
  processor: TransformJson
  properties: {Pipeline: '{"processors":[{"dot_expander":{"path":"p","field":"*","override":true}}]}'}
  input: '{"p":{"a":{"b":1},"a.b":2,"c.d":3},"e.f":4}'
  expect: {success: [{content: '{"p":{"a":{"b":2},"c":{"d":3}},"e.f":4}'}]}

- name: json merges, takes a repeated key and drops what follows on request
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - json: {field: raw, add_to_root: true, add_to_root_conflict_strategy: merge, allow_duplicate_keys: true,
                 strict_json_parsing: false}
        - remove: {field: raw}
  input: '{"a":{"x":1},"raw":"{\"a\":{\"y\":1,\"y\":2}} rest"}'
  expect: {success: [{content: '{"a":{"x":1,"y":2}}'}]}

- name: foreach renames members, and removes one whose key is emptied
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - foreach: {field: parts, processor: {set: {field: _ingest._key, value: "{{_ingest._value.name}}"}}}
  input: '{"parts":{"1":{"name":"bolt"},"2":{"name":""}}}'
  expect: {success: [{content: '{"parts":{"bolt":{"name":"bolt"}}}'}]}

- name: pipelines as the API returns them, and one that is missing
  processor: TransformJson
  properties:
    Shared Pipelines: |
      {"logs-1.0@custom": {"version": 3, "_meta": {"managed": false}, "deprecated": false, "created_date_millis": 1,
        "processors": [{"set": {"field": "by", "value": "{{{_ingest.pipeline}}}"}}]}}
    Pipeline: |
      {"processors": [{"pipeline": {"name": "logs-1.0@custom"}}, {"pipeline": {"name": "global@custom", "ignore_missing_pipeline": true}}]}
  input: '{}'
  expect: {success: [{content: '{"by":"logs-1.0@custom"}'}]}
