- name: a separator from an attribute, taken as plain text
  processor: FlattenKeys
  properties: {Separator: '${sep}'}
  inputs:
    - {content: '{"a.b":{"c":1}}', attributes: {sep: '$1\'}}
    - {content: '{"a.b":{"c":1}}', attributes: {sep: →}}
  expect: {success: [{content: '{"a$1\\b$1\\c":1}'}, {content: '{"a→b→c":1}'}]}

- name: objects in kept arrays are flattened each on its own
  processor: FlattenKeys
  input: '{"a":{"list":[{"b":{"c":1}},[{"d.e":2}],3]}} 7 null "x.y"'
  expect: {success: [{content: '{"a_list":[{"b_c":1},[{"d_e":2}],3]} 7 null "x.y"'}]}

- name: indexed arrays keep empty values
  processor: FlattenKeys
  properties: {Arrays: Index}
  input: '{"a":[[1,null],{},[]],"b":[]}'
  expect: {success: [{content: '{"a_0_0":1,"a_0_1":null,"a_1":{},"a_2":[],"b":[]}'}]}

- name: arrays as strings keep their keys and digits
  processor: FlattenKeys
  properties: {Arrays: JSON String}
  input: '{"a":{"b":[ {"c.d": 1.10}, "우\"유" ]},"e":[]}'
  expect: {success: [{content: '{"a_b":"[{\"c.d\":1.10},\"우\\\"유\"]","e":"[]"}'}]}

- name: kept objects are renamed at every depth, through escapes too
  processor: FlattenKeys
  properties: {Nested Objects: Keep}
  input: '{"a":{"b":[{"c\u002ed":{"e.f":1}}]}}'
  expect: {success: [{content: '{"a":{"b":[{"c_d":{"e_f":1}}]}}'}]}

- name: unchanged keys keep their dots
  processor: FlattenKeys
  properties: {Key Style: Unchanged}
  input: '{"a.b":{"C d":1}}'
  expect: {success: [{content: '{"a.b_C d":1}'}]}

- name: column names of nested keys
  processor: FlattenKeys
  properties: {Key Style: Column Name}
  input: '{" Net - Price! ":{"2024":1,"C++":2},"9 ÉTÉ":3,"a__b":4}'
  expect: {success: [{content: '{"net_price_2024":1,"net_price_c_plus_plus":2,"_9_été":3,"a__b":4}'}]}

- name: a suffix passes over names that are taken
  processor: FlattenKeys
  properties: {On Collision: Add Suffix}
  input: '{"a_b":1,"a.b":2,"a":{"b":3},"a_b_2":4}'
  expect: {success: [{content: '{"a_b":1,"a_b_3":2,"a_b_4":3,"a_b_2":4}'}]}

- name: keep first
  processor: FlattenKeys
  properties: {On Collision: Keep First}
  input: '{"a_b":1,"z":0,"a.b":2,"a":{"b":3}}'
  expect: {success: [{content: '{"a_b":1,"z":0}'}]}

- name: keep last
  processor: FlattenKeys
  properties: {On Collision: Keep Last}
  input: '{"a_b":1,"z":0,"a.b":2,"a":{"b":3}}'
  expect: {success: [{content: '{"a_b":3,"z":0}'}]}

- name: a key that occurs twice is reported by name
  processor: FlattenKeys
  input: '{"x":[{"id":1,"id":2}]}'
  expect: {failure: [{mentions: [twice, On Collision], attributes: {error.path: '$.x[0].id'}}]}

- name: levels below Max Depth stay nested
  processor: FlattenKeys
  properties: {Max Depth: '2', Arrays: Index}
  input: '{"a":{"b":{"c":{"d.e":1}},"f":[2]},"g":[3]}'
  expect: {success: [{content: '{"a_b":{"c":{"d_e":1}},"a_f":[2],"g_0":3}'}]}

- {name: Max Depth starts at 1, processor: FlattenKeys, properties: {Max Depth: '0'}, invalid: ['1']}

- name: a missing attribute does not make an empty separator
  processor: FlattenKeys
  properties: {Separator: "${sep}"}
  input: '{"a":{"b":1}}'
  expect: {failure: [{mentions: [Separator, gives empty text]}]}

- name: near misses of JSON are named
  processor: FlattenKeys
  inputs: [{content: '[{"a":1},]'}, {content: '{"a":NaN}'}, {content: "{'a':1}"}, {content: '{"a":1 /* one */}'}]
  expect:
    failure:
      - {mentions: [no comma before], attributes: {error.record: "1"}}
      - {mentions: [not NaN]}
      - {mentions: [double quotes only]}
      - {mentions: [no comments]}

- name: what an earlier processor said of its run does not go on
  processor: FlattenKeys
  inputs: [{content: '{}', attributes: {rejected.count: "3", preview.before: x}}]
  expect: {success: [{attributes: {rejected.count: null, preview.before: null}}]}
