- name: a pipeline's handler gets the record as the failed step found it, and ends it
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - set: {field: first, value: 1}
        - convert: {field: n, type: long}
        - set: {field: last, value: 1}
      on_failure:
        - set: {field: why, value: "{{{_ingest.on_failure_processor_type}}} {{_ingest.on_failure_path}}"}
  input: '{"n":"x"} {"n":"2"}'
  expect: {success: [{content: '{"n":"x","first":1,"why":"convert $.n"} {"n":2,"first":1,"last":1}'}]}

- name: a handler takes one row, and the rows keep their order
  processor: TransformJson
  properties:
    Pipeline: |
      processors: [explode: {field: xs}, convert: {field: xs, type: long}]
      on_failure: [set: {field: bad, value: true}]
  input: '[{"xs":["1","x","3"]}]'
  expect: {success: [{content: '[{"xs":1},{"xs":"x","bad":true},{"xs":3}]'}]}

- name: an error in one row rejects the whole record
  processor: TransformJson
  properties:
    Error Handling: Reject Record
    Pipeline: '[explode: {field: xs}, convert: {field: xs, type: long}]'
  input: '{"xs":["1","x"]} {"xs":["3"]}'
  expect:
    success: [{content: '{"xs":3}'}]
    rejected: [{mentions: ['"record":1', '"step":"convert #2"']}]

- name: an error names the step in its shared pipeline, and the place outside foreach
  processor: TransformJson
  properties:
    Shared Pipelines: 'clean: {processors: [foreach: {field: xs, processor: {foreach: {field: _ingest._value.ys, processor: {trim: {field: _ingest._value}}}}}]}'
    Pipeline: '- pipeline: {name: clean}'
  input: '{"xs":[{"ys":[" a"]}]} {"xs":[{"ys":[]},{"ys":["b",2]}]}'
  expect: {failure: [{attributes: {error.record: "2", error.path: "$.xs[1].ys[1]", error.step: "trim #1.1.1 in clean"}}]}

- name: foreach inside foreach
  processor: TransformJson
  properties:
    Pipeline: '- foreach: {field: xs, processor: {foreach: {field: _ingest._value.ys, processor: {trim: {field: _ingest._value}}}}}'
  input: '{"xs":[{"ys":[" a","b "]},{"ys":{"k":" c"}}]}'
  expect: {success: [{content: '{"xs":[{"ys":["a","b"]},{"ys":{"k":"c"}}]}'}]}

- name: foreach loses no member to a renamed key
  processor: TransformJson
  properties: {Pipeline: '- foreach: {field: h, processor: {lowercase: {field: _ingest._key}}}'}
  input: '{"h":{"a":1,"A":2}}'
  expect: {failure: [{attributes: {error.path: $.h.A}}]}

- name: data and parameters are never templates
  processor: TransformJson
  properties:
    p: ${p}
    Pipeline: '[set: {field: a, value: "{{text}}"}, set: {field: b, value: "<{{params.p}}>"}]'
  inputs: [{content: '{"text":"{{secret}} ${x}","secret":1}', attributes: {p: "{{secret}}"}}]
  expect: {success: [{content: '{"text":"{{secret}} ${x}","secret":1,"a":"{{secret}} ${x}","b":"<{{secret}}>"}'}]}

- name: each FlowFile has its own parameters, and a bad one fails only its own
  processor: TransformJson
  properties:
    fields: ${fields}
    type: ${type}
    Pipeline: '- convert: {field: "{{params.fields}}", type: "{{params.type}}"}'
  inputs:
    - {content: '{"a":"1","b":"2"}', attributes: {fields: "a, b", type: long}}
    - {content: '{"a":"3"}', attributes: {fields: a, type: lung}}
    - {content: '{"a":1,"b":2}', attributes: {fields: b, type: string}}
  expect:
    success: [{content: '{"a":1,"b":2}'}, {content: '{"a":1,"b":"2"}'}]
    failure: [{mentions: [lung, "Did you mean 'long'?"]}]

- name: what does not depend on a FlowFile is checked beforehand
  processor: TransformJson
  properties: {f: "${f}", Pipeline: '- gsub: {field: "{{params.f}}", pattern: "(", replacement: x}'}
  invalid: ["line 1, column 33", regular expression]

- name: a mistyped explode does not swallow the data
  processor: TransformJson
  properties: {Pipeline: '- explode: {field: itmes, empty_arrays: drop}'}
  input: '{"items":[1]} {"items":[2]}'
  expect: {failure: [{mentions: [itmes]}]}

- name: explode drops a record without the array if others have it
  processor: TransformJson
  properties: {Pipeline: '- explode: {field: items, empty_arrays: drop, parent_fields: []}'}
  input: '{"id":1} {"items":[{"n":2}]}'
  expect: {success: [{content: '{"n":2}'}]}

- name: an array stays an array when all is dropped
  processor: TransformJson
  properties: {Pipeline: '- drop:'}
  input: '[1,2]'
  expect: {success: [{text: '[]', attributes: {record.count: "0"}}]}

- name: a whole array as one record
  processor: TransformJson
  properties: {Top-Level Array: One Record, Pipeline: '- set: {field: "[*].first", copy_from: "[0].n"}'}
  input: '[{"n":1},{"n":2}]'
  expect: {success: [{content: '[{"n":1,"first":1},{"n":2,"first":1}]'}]}

- name: a whole array written as lines
  processor: TransformJson
  properties: {Top-Level Array: One Record, Output Format: JSON Lines, Pipeline: '- sort_keys:'}
  input: '[{"b":1,"a":2},3]'
  expect: {success: [{text: "{\"a\":2,\"b\":1}\n3\n", attributes: {record.count: "2"}}]}

- name: conversions keep every digit
  processor: TransformJson
  properties:
    Pipeline: |
      - convert: {field: [f, whole], type: float}
      - convert: {field: auto, type: auto}
      - convert: {field: s, type: string}
      - convert: {field: b, type: boolean}
      - convert: {field: ip, type: ip}
  input: '{"f":"0.1234567890123456789","whole":"3","auto":["TRUE","0x1F","1e400","x",""],"s":[1.10,null],"b":[" ","False"],"ip":["::1","10.0.0.1","::ffff:1.2.3.4"]}'
  expect:
    success: [{content: '{"f":0.1234567890123456789,"whole":3.0,"auto":[true,31,1e400,"x",""],"s":["1.10",null],"b":[null,false],"ip":["::1","10.0.0.1","::ffff:1.2.3.4"]}'}]

- name: what is no address
  processor: TransformJson
  properties: {Error Handling: Reject Record, Pipeline: '- convert: {field: $, type: ip}'}
  input: '["1.2.3","256.1.1.1","1::2::3","1:2:3:4:5:6:7",":::","example.org","1:2:3:4:5:6:7:8"]'
  expect: {success: [{content: '["1:2:3:4:5:6:7:8"]'}], rejected: [{attributes: {record.count: "6"}}]}

- name: a rename into the field's own place, and one that reads the field for its target
  processor: TransformJson
  properties: {Pipeline: '[rename: {field: a, target_field: a.b}, rename: {field: k, target_field: "by.{{k}}"}]'}
  input: '{"a":1,"k":"x.y"}'
  expect: {success: [{content: '{"a":{"b":1},"by":{"x":{"y":"x.y"}}}'}]}

- name: select lifts members, and loses none to a twin
  processor: TransformJson
  properties: {Error Handling: Reject Record, Pipeline: '- select: {fields: [data.*, meta.op]}'}
  input: '{"data":{"a":1},"meta":{"op":2}} {"data":{"op":1},"meta":{"op":2}}'
  expect: {success: [{content: '{"a":1,"op":2}'}], rejected: [{mentions: [$.meta.op]}]}

- name: a regular expression that runs away is its record's error
  processor: TransformJson
  properties: {Error Handling: Reject Record, Pipeline: '- gsub: {field: s, pattern: "(.*a){20}b", replacement: x}'}
  input: '{"s":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"} {"s":"c"}'
  expect: {success: [{content: '{"s":"c"}'}], rejected: [{mentions: [too much backtracking]}]}

- name: no handler takes a passed limit
  processor: TransformJson
  properties: {Pipeline: '- foreach: {field: xs, ignore_failure: true, processor: {set: {field: s, value: "{{s}}{{s}}"}}}'}
  input: '{"s":"ab","xs":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}'
  expect: {failure: [{mentions: [128 MB]}]}

- {name: enrich, processor: TransformJson, properties: {Pipeline: '- enrich: {field: x}'}, invalid: ["'enrich' is not supported", LookupRecord]}
- {name: unknown step, processor: TransformJson, properties: {Pipeline: "processors:\n  - drop:\n  - renam: {}"}, invalid: ["line 3, column 5", "'rename'"]}
- {name: missing option, processor: TransformJson, properties: {Pipeline: '- rename: {field: a}'}, invalid: [target_field]}
- {name: options not indented, processor: TransformJson, properties: {Pipeline: "- trim:\n  field: a"}, invalid: [indent]}
- {name: unknown parameter, processor: TransformJson, properties: {feed: a, Pipeline: '- set: {field: a, value: "{{params.fead}}"}'}, invalid: ["'feed'"]}
- {name: unknown pipeline, processor: TransformJson, properties: {Shared Pipelines: 'clean: []', Pipeline: '- pipeline: {name: claen}'}, invalid: ["'clean'"]}
- {name: a template that can name no pipeline, processor: TransformJson, properties: {Pipeline: '- pipeline: {name: "{{kind}}"}'}, invalid: [template]}
- {name: absent group, processor: TransformJson, properties: {Pipeline: '- gsub: {field: a, pattern: (a), replacement: $2}'}, invalid: [$2]}
- {name: one last name twice, processor: TransformJson, properties: {Pipeline: '- select: {fields: [a.id, b.id]}'}, invalid: [a.id, b.id]}
- {name: wildcards apart, processor: TransformJson, properties: {Pipeline: '- rename: {field: "a[*].b", target_field: c}'}, invalid: [line up]}
- {name: with its name around it, processor: TransformJson, properties: {Pipeline: '{"logs":{"processors":[]}}'}, invalid: [paste only]}
- {name: no such file, processor: TransformJson, properties: {Pipeline: absent.yaml}, invalid: [absent.yaml]}

- name: swapped letters are one slip
  processor: TransformJson
  properties: {Pipeline: '- ste: {}'}
  invalid: ["'set'"]

- name: a negation that YAML takes for a tag
  processor: TransformJson
  properties: {Pipeline: "- drop:\n    if: ! ctx.ok"}
  invalid: ["line 2, column 9", "in quotes"]

- name: a template without quotes
  processor: TransformJson
  properties: {Pipeline: "- set:\n    field: a\n    value: {{b}}"}
  invalid: ["line 3", "in quotes"]

- name: indentation from a web page
  processor: TransformJson
  properties: {Pipeline: "- trim:\n \u00a0 field: a"}
  invalid: ["line 2, column 2", "no-break"]

- name: two YAML documents
  processor: TransformJson
  properties: {Pipeline: "- drop:\n---\n- drop:"}
  invalid: ["line 2", "second YAML document"]

- name: a step without its colon
  processor: TransformJson
  properties: {Pipeline: '- drop'}
  invalid: ["- drop: {}"]

- name: a list where one field goes
  processor: TransformJson
  properties: {Pipeline: '- set: {field: [a, b], value: 1}'}
  invalid: ["a step for each"]

- name: a template in a condition
  processor: TransformJson
  properties: {k: 'x', Pipeline: '- drop: {if: "ctx.k == ''{{params.k}}''"}'}
  invalid: ["without braces"]

- name: null without quotes in null_if
  processor: TransformJson
  properties: {Pipeline: '- null_if: {values: [NULL]}'}
  invalid: ["put quotes"]

- name: a name in select that depends on the record
  processor: TransformJson
  properties: {Pipeline: '- select: {fields: {"{{k}}": a}}'}
  invalid: ["depends on the record"]

- name: a bad parameter names its call
  processor: TransformJson
  properties: {Shared Pipelines: 's: [{flatten: {max_depth: "{{params.n}}"}}]', Pipeline: "- pipeline: {name: s, params: {n: 1}}\n- pipeline: {name: s, params: {n: x}}"}
  invalid: ["Pipeline, line 2", "Shared Pipelines, line 1"]

- name: a request from Kibana's console
  processor: TransformJson
  properties: {Pipeline: "PUT _ingest/pipeline/logs\n{\"processors\":[{\"set\":{\"if\":\"\"\"\nctx.k == \"x\"\n\"\"\",\"field\":\"a\",\"value\":\"\"\"\\d \"$1\"\"\"\"}}]}"}
  input: '{"k":"x"}'
  expect: {success: [{content: '{"k":"x","a":"\\d \"$1\""}'}]}

- name: lines keep their numbers after triple quotes
  processor: TransformJson
  properties: {Pipeline: "PUT _ingest/pipeline/logs\n{\"description\":\"\"\"a\nb\"\"\",\n\"procesors\":[]}"}
  invalid: ["line 4, column 1"]

- name: a pipeline pasted with Markdown's fences
  processor: TransformJson
  properties: {Pipeline: "```yaml\n- trim: {field: a}\n```"}
  invalid: ["Markdown"]

- name: grok's long is a Long in a condition
  processor: TransformJson
  properties: {Pipeline: "- grok: {field: m, patterns: ['%{INT:n:long}']}\n- remove: {field: m, if: ctx.n instanceof Long}"}
  input: '{"m":"7"}'
  expect: {success: [{content: '{"n":7}'}]}

- name: a comment above JSON
  processor: TransformJson
  properties: {Pipeline: "# web\n[{\"set\": // why\n{\"field\":\"a\",\"value\":\"x\ufeffy\"}}]"}
  input: '{}'
  expect: {success: [{content: '{"a":"x\ufeffy"}'}]}

- name: a parameter in the map of select is no template
  processor: TransformJson
  properties: {v: '{{k}}', Pipeline: '- select: {fields: {a: "{{params.v}}"}}'}
  input: '{"k":"s","s":1,"{{k}}":2}'
  expect: {success: [{content: '{"a":2}'}]}

- name: templates that give one key twice
  processor: TransformJson
  properties: {Pipeline: '- set: {field: o, value: {"{{a}}": 1, "{{b}}": 2}}'}
  input: '{"a":"x","b":"x"}'
  expect: {failure: [{mentions: ["two keys", "'x'"]}]}

- name: _ingest with brackets is not written out
  processor: TransformJson
  properties: {Pipeline: "- set: {field: \"_ingest['x']\", value: 1}\n- set: {field: a, copy_from: _ingest.x}"}
  input: '{}'
  expect: {success: [{content: '{"a":1}'}]}

- name: cardinality changes a value once
  processor: TransformJson
  properties: {Pipeline: '- cardinality: {field: [a, ..a], to: one}'}
  input: '{"a":[[1]]}'
  expect: {success: [{content: '{"a":[1]}'}]}

- name: a field as the value of a parameter
  processor: TransformJson
  properties: {Shared Pipelines: 's: []', Pipeline: '- pipeline: {name: s, params: {v: "{{user}}"}}'}
  invalid: [same for every record, copy_from]

- {name: a no-break space after a key, processor: TransformJson, properties: {Pipeline: "- trim:\n    field:\u00a0a"}, invalid: ["line 2, column 11", no-break]}
