# Filters, slices and unions in the processors and steps.
- name: a last filter picks rows, which keep their positions
  processor: SplitJsonArray
  properties: {Array Path: 'items[?@.q > $.min]', Records Per Split: "0", Index Field: i}
  input: '{"items":[{"q":1},{"q":2}],"min":1}'
  expect: {split: [{content: "{\"q\":2,\"i\":1}\n"}]}
- name: a slice gives rows in its own order
  processor: SplitJsonArray
  properties: {Array Path: 'items[::-1]', Records Per Split: "0"}
  input: '{"items":"[1,2]"}'
  expect: {split: [{content: "2\n1\n"}]}
- name: a first filter picks records
  processor: SplitJsonArray
  properties: {Array Path: '$[?(@.q > 1)]', Records Per Split: "0"}
  input: '[{"q":1},{"q":2}]'
  expect: {split: [{content: "{\"q\":2}\n"}]}
- name: a first slice picks records
  processor: SplitJsonArray
  properties: {Array Path: '$[1:]', Records Per Split: "0"}
  input: '[1,2,3]'
  expect: {split: [{content: "2\n3\n"}]}
- name: a slice from the end of one record
  processor: SplitJsonArray
  properties: {Array Path: '$[-1:]', Records Per Split: "0", Top-Level Array: One Record}
  input: '[1,2,3]'
  expect: {split: [{content: "3\n"}]}
- name: a slice from the end of streamed records fails
  processor: SplitJsonArray
  properties: {Array Path: '$[-1:]', Records Per Split: "0"}
  input: '[1,2,3]'
  expect: {failure: [{}]}
- name: a first filter picks the records whose arrays are split
  processor: SplitJsonArray
  properties: {Array Path: '$[?@.ok == true].xs', Records Per Split: "0", Parent Fields: id}
  input: '[{"id":1,"xs":[{"a":1}]},{"id":2,"ok":true,"xs":[{"a":2}]}]'
  expect: {split: [{content: "{\"id\":2,\"a\":2}\n"}]}
- name: a parent wildcard follows a filter
  processor: SplitJsonArray
  properties: {Array Path: 'os[?@.id > 1].xs', Records Per Split: "0", Parent Fields: "os[*].id"}
  input: '{"os":[{"id":1,"xs":[{"a":1}]},{"id":2,"xs":[{"a":2}]},{"id":3,"xs":[{"a":3}]}]}'
  expect: {split: [{content: "{\"id\":2,\"a\":2}\n{\"id\":3,\"a\":3}\n"}]}
- name: a filter tests one object, and each of an object of objects
  processor: SplitJsonArray
  properties: {Array Path: 'xs[?@.q > 1]', Records Per Split: "0"}
  input: '{"xs":{"q":2}} {"xs":{"q":0}} {"xs":{"a":{"q":1},"b":{"q":3}}}'
  expect: {split: [{content: "{\"q\":2}\n{\"q\":3}\n"}]}
- name: a filter after descendants searches the elements that it leaves out
  processor: SplitJsonArray
  properties: {Array Path: '..xs[?@.q]', Records Per Split: "0"}
  input: '{"xs":[{"xs":[{"q":1}]},{"q":2}]}'
  expect: {split: [{content: "{\"q\":1}\n{\"q\":2}\n"}]}
- name: a union of keys names several arrays
  processor: SplitJsonArray
  properties: {Array Path: '[''a'',''b'']', Records Per Split: "0"}
  input: '{"a":[1],"b":[2],"c":[3]}'
  expect: {split: [{content: "1\n2\n"}]}
- name: a union removes an element once
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: "xs[0,0,-3]"}'}
  input: '{"xs":[1,2,3]}'
  expect: {success: [{content: '{"xs":[2,3]}'}]}
- name: a filter removes members
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: "..[?@ == null]"}'}
  input: '{"a":null,"b":[null,{"c":null,"d":1}]}'
  expect: {success: [{content: '{"b":[{"d":1}]}'}]}
- name: a filter says where a field is set
  processor: TransformJson
  properties: {Pipeline: '- set: {field: "xs[?@.q > 1].big", value: true}'}
  input: '{"xs":[{"q":1},{"q":2}]}'
  expect: {success: [{content: '{"xs":[{"q":1},{"q":2,"big":true}]}'}]}
- name: a filter sees the record before the step
  processor: TransformJson
  properties: {Pipeline: '- rename: {field: "xs[?@.q > 1].q", target_field: "xs[?@.q>1].r"}'}
  input: '{"xs":[{"q":1},{"q":2}]}'
  expect: {success: [{content: '{"xs":[{"q":1},{"r":2}]}'}]}
- name: a wildcard in the target follows a slice
  processor: TransformJson
  properties: {Pipeline: '- uppercase: {field: "xs[1:].a", target_field: "xs[*].b"}'}
  input: '{"xs":[{"a":"x"},{"a":"y"}]}'
  expect: {success: [{content: '{"xs":[{"a":"x"},{"a":"y","b":"Y"}]}'}]}
- name: in foreach the root is still the record
  processor: TransformJson
  properties: {Pipeline: '- foreach: {field: xs, processor: {remove: {field: "_ingest._value[?@ < $.min]"}}}'}
  input: '{"min":2,"xs":[[1,2]]}'
  expect: {success: [{content: '{"min":2,"xs":[[2]]}'}]}
- name: a name with odd characters is no filter
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: "a?(@:1)"}'}
  input: '{"a?(@:1)":1,"b":2}'
  expect: {success: [{content: '{"b":2}'}]}
- name: a filter of the target alone is refused
  processor: TransformJson
  properties: {Pipeline: '- set: {field: "xs[?@.q].b", copy_from: "xs[*].a"}'}
  invalid: [same in both]
- name: a template in a filter is refused
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: "xs[?@ == ''{{a}}'']"}'}
  invalid: [template]
- name: select gives the order of a slice and of a union
  processor: TransformJson
  properties: {Pipeline: '- select: {fields: {a: "xs[::-1]", b: "xs[1,0,1]"}}'}
  input: '{"xs":[1,2]}'
  expect: {success: [{content: '{"a":[2,1],"b":[2,1,2]}'}]}
- name: a filter says what is kept
  processor: TransformJson
  properties: {Pipeline: '- remove: {keep: ["xs[?@.q > $.min].q"]}'}
  input: '{"min":1,"xs":[{"q":1},{"q":2,"r":3}]}'
  expect: {success: [{content: '{"xs":[{"q":2}]}'}]}
- name: filters in key paths and ignored paths
  processor: TransformJson
  properties: {Pipeline: '- drop_duplicates: {key_paths: ["xs[?@.key]"], ignored_paths: ["xs[*][?@ == 0]"]}'}
  input: '[{"xs":[{"key":1,"z":0},{"v":1}]},{"xs":[{"key":1},{"v":2}]},{"xs":[{"key":2}]}]'
  expect: {success: [{content: '[{"xs":[{"key":1,"z":0},{"v":1}]},{"xs":[{"key":2}]}]'}]}
