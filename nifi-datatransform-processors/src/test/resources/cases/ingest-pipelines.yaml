# What pipelines that are pasted from Elasticsearch rely on.

- name: terminate ends only its own pipeline, also from a handler or a loop
  processor: TransformJson
  properties:
    Shared Pipelines: |
      handled: [{fail: {message: x, on_failure: [{terminate: {}}, {set: {field: bad, value: 1}}]}}, {set: {field: bad, value: 2}}]
      looped: [{foreach: {field: xs, processor: {terminate: {}}}}, {set: {field: bad, value: 3}}]
    Pipeline: |
      - pipeline: {name: handled}
      - pipeline: {name: looped}
      - set: {field: reached, value: true}
      - terminate:
      - set: {field: bad, value: 4}
  input: '{"xs":[1,2]}'
  expect: {success: [{content: '{"xs":[1,2],"reached":true}'}]}

- name: reroute ends the calling pipeline too, and takes a route of its name
  processor: TransformJson
  properties:
    Routes: metrics-web-prod
    Shared Pipelines: 'inner: [{reroute: {dataset: "{{app}}"}}]'
    Pipeline: '[{pipeline: {name: inner}}, {set: {field: bad, value: 1}}]'
  input: '{"_index":"metrics-old-prod","app":"web","event.dataset":"old"}'
  expect:
    success: [{attributes: {record.count: "0"}}]
    metrics-web-prod:
      - content: '{"_index":"metrics-web-prod","app":"web","event.dataset":"web","data_stream":{"type":"metrics","dataset":"web","namespace":"prod"}}'

- name: a record chooses its pipeline
  processor: TransformJson
  properties:
    Error Handling: Reject Record
    Shared Pipelines: '{"to-a": [{"set": {"field": "by", "value": "a"}}], "to-b": [{"set": {"field": "by", "copy_from": "_ingest.pipeline"}}], "other": [{"nonsense": {}}]}'
    Pipeline: '- pipeline: {name: "to-{{k}}"}'
  input: "{\"k\":\"a\"}\n{\"k\":\"b\"}\n{\"k\":\"c\"}"
  expect:
    success: [{content: "{\"k\":\"a\",\"by\":\"a\"}\n{\"k\":\"b\",\"by\":\"to-b\"}"}]
    rejected: [{mentions: ["no pipeline 'to-c'"]}]

- name: a record cannot make a pipeline call itself
  processor: TransformJson
  properties:
    Shared Pipelines: 'a: [{pipeline: {name: "{{k}}", ignore_missing_pipeline: true}}]'
    Pipeline: '- pipeline: {name: a}'
  input: '{"k":"a"}'
  expect: {failure: [{mentions: [running already]}]}

- name: an option that is null is unset, but null is a value
  processor: TransformJson
  properties:
    Pipeline: |
      on_failure:
      processors:
        - rename: {field: a, target_field: b, ignore_failure: null, if: null, on_failure: null}
        - remove_empty: {values: null}
        - set: {field: c, value: null}
        - set: {field: d, value: null, copy_from: b}
  input: '{"a":"","z":null}'
  expect: {success: [{content: '{"b":"","c":null,"d":""}'}]}

- name: remove_empty with wildcards
  processor: TransformJson
  properties: {Pipeline: '- remove_empty: {field: ["xs[*]", ..k]}'}
  input: '{"xs":["",1.10,{"a":null},"",2],"k":{"k":""},"y":""}'
  expect: {success: [{content: '{"xs":[1.10,2],"y":""}'}]}

- name: flexible field access
  processor: TransformJson
  properties:
    Pipeline: |
      field_access_pattern: flexible
      processors:
        - uppercase: {field: a.b.c}
        - rename: {field: x.y, target_field: a.d.e}
        - set: {field: p.q, value: "{{a.b.c}}"}
        - remove: {field: [m.n]}
  input: '{"a":{"b.c":"v"},"x.y":1,"m.n":2}'
  expect: {success: [{content: '{"a":{"b.c":"V","d.e":1},"p.q":"V"}'}]}

- name: counts of microseconds and nanoseconds, and patterns with a slip that has one meaning
  processor: TransformJson
  properties:
    Pipeline: |
      - date: {field: a, target_field: a, formats: [epoch_micros], output_format: strict_date_optional_time_nanos}
      - date_parts: {field: b, formats: [epoch_nanos], fields: {b: epoch_micros, n: epoch_nanos}}
      - date: {field: c, target_field: c, formats: [MM/dd/YY]}
      - date: {field: d, target_field: d, formats: ["yyyy-mm-dd HH:mm:ss"]}
  input: '{"a":1709251200123456,"b":1709251200123456789,"c":"12/31/24","d":"2024-03-01 10:20:30"}'
  expect:
    success:
      - content: '{"a":"2024-03-01T00:00:00.123456Z","b":1709251200123456,"c":"2024-12-31T00:00:00.000Z","d":"2024-03-01T10:20:30.000Z","n":1709251200123456789}'

- name: stored scripts as conditions
  processor: TransformJson
  properties:
    Stored Scripts: '{"one": "ctx.n == 1", "two": {"script": {"lang": "painless", "source": "ctx.n == params.n"}}}'
    Pipeline: '[{drop: {if: {id: one}}}, {drop: {if: {id: two, params: {n: 2}}}}]'
  input: '[{"n":1},{"n":2},{"n":3}]'
  expect: {success: [{content: '[{"n":3}]'}]}

- {name: an unknown stored script, processor: TransformJson, properties: {Stored Scripts: 'first: "true"', Pipeline: '- drop: {if: {id: frist}}'}, invalid: [Stored Scripts, "'first'"]}

- name: sections that multiply meet a limit
  processor: TransformJson
  properties: {Pipeline: '- set: {field: t, value: "{{#a}}{{#a}}{{#a}}{{#a}}{{#a}}{{#a}}{{#a}}{{#a}}{{/a}}{{/a}}{{/a}}{{/a}}{{/a}}{{/a}}{{/a}}{{/a}}"}'}
  input: '{"a":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20]}'
  expect: {failure: [{mentions: [limit]}]}
