- name: framing stays as it came
  processor: FlattenKeys
  inputs: [{content: ''}, {content: '[ ]'}, {content: '{}{}'}, {content: "\uFEFF{\r\n}\r\r\uFEFF[1, 2]\n"}]
  expect:
    success:
      - {text: '', attributes: {record.count: '0'}}
      - {text: '[]', attributes: {record.count: '0', mime.type: application/json}}
      - {text: "{}\n{}\n", attributes: {record.count: '2', mime.type: application/x-ndjson}}
      - {text: "{}\n[1,2]\n", attributes: {record.count: '2'}}

- name: any framing as one array
  processor: FlattenKeys
  properties: {Output Format: JSON Array}
  inputs: [{content: ''}, {content: '{} [1,[2]] 3'}]
  expect: {success: [{text: '[]'}, {text: '[{},1,[2],3]', attributes: {mime.type: application/json}}]}

- name: a preview shows the first record and keeps an emoji whole
  processor: FlattenKeys
  properties: {Preview Length: '9'}
  input: '{"a.b":"😀😀"} {"c":1}'
  expect: {success: [{attributes: {preview.before: '{"a.b":"😀', preview.after: '{"a_b":"😀'}}]}

- name: old error attributes leave, and no preview comes unasked
  processor: FlattenKeys
  inputs:
    - {content: '{}', attributes: {error.message: old, error.record: '9', error.step: old, errors: kept}}
    - {content: '{} {"a":x}', attributes: {error.message: old, error.record: '9', error.step: old, errors: kept}}
  expect:
    success: [{attributes: {error.message: null, error.record: null, error.step: null, errors: kept, preview.before: null}}]
    failure: [{mentions: [line 1], attributes: {error.record: '2', error.path: $.a, error.step: null, errors: kept}}]

- name: an expression that cannot be evaluated fails its FlowFile
  processor: FlattenKeys
  properties: {Separator: '${n:toNumber():divide(0)}'}
  inputs: [{content: '{}', attributes: {n: '1'}}]
  expect: {failure: [{mentions: [Separator]}]}

- name: a rejected record keeps its original text
  processor: DecodeBase64InArray
  properties: {Paths: a, Error Handling: Reject Record}
  input: "[{ \"a\" :\n \"?\" }, {\"a\":\"aGk=\"}]"
  expect:
    success: [{text: '[{"a":"hi"}]', attributes: {record.count: '1', rejected.count: '1'}}]
    rejected: [{mentions: ['{"record":1,"path":"$.a","error":"', '"text":"{ \"a\" :\n \"?\" }"}']}]

- name: a cut-off line, a line of text and a last line are one bad record each
  processor: FlattenKeys
  properties: {Error Handling: Reject Record}
  input: "{\"a\":\r\n{\"b\":1}\r\n12 monkeys\r\n\r\n{\"c\":2}\r\n{\"d\""
  expect:
    success: [{content: '{"b":1} {"c":2}'}]
    rejected:
      - mentions: ['"record":1,', '"text":"{\"a\":"}', '"record":3,', '"text":"12 monkeys"}', '"record":5,']
        attributes: {record.count: '3'}

- name: other damage fails the FlowFile, and its rejects with it
  processor: FlattenKeys
  properties: {Error Handling: Reject Record}
  inputs: [{content: "oops\n{}\n{\"a\": [x,\n  {\"b\": 1}\n]}"}, {content: "[{},\nx,\n{}]"}]
  expect: {failure: [{mentions: [line 3], attributes: {error.record: '3'}}, {mentions: [line 2]}]}

- name: a record over the limit is not rejected but fails the FlowFile
  processor: FlattenKeys
  properties: {Max Record Size: 8 B, Error Handling: Reject Record}
  input: '[{"a":1},{"a":1234}]'
  expect: {failure: [{mentions: [Max Record Size (8 B)], attributes: {error.record: '2'}}]}

- name: names, indexes and wildcards
  processor: DecodeBase64InArray
  properties: {Paths: '$.이름.@a-b_1, x[0], x[-1], x[9], y.1, z.*'}
  input: '{"이름":{"@a-b_1":"MQ"},"x":["MQ","MQ","MQ"],"y":["MQ","MQ"],"z":{"k":"MQ"}} {"y":{"1":"MQ"}}'
  expect: {success: [{content: '{"이름":{"@a-b_1":"1"},"x":["1","MQ","1"],"y":["MQ","1"],"z":{"k":"1"}} {"y":{"1":"1"}}'}]}

- name: quoted keys and descendants
  processor: DecodeBase64InArray
  properties: {Paths: "['a.b'], [\"c, d\"]['it\\'s'], ..p"}
  input: '{"a.b":"MQ","a":{"b":"MQ"},"c, d":{"it''s":"MQ"},"p":"MQ","q":[{"p":"MQ"}]}'
  expect: {success: [{content: '{"a.b":"1","a":{"b":"MQ"},"c, d":{"it''s":"1"},"p":"1","q":[{"p":"1"}]}'}]}

- name: the first wildcard is implied
  processor: DecodeBase64InArray
  properties: {Paths: '$[*].a, $.[*].b, c'}
  input: '[{"a":"MQ","b":"MQ","c":"MQ"}]'
  expect: {success: [{content: '[{"a":"1","b":"1","c":"1"}]'}]}

- name: an error's path quotes an unusual key
  processor: DecodeBase64InArray
  properties: {Paths: '*.*'}
  input: '{"a.b":["?"]}'
  expect: {failure: [{attributes: {error.path: "$['a.b'][0]"}}]}

- {name: a bare space, processor: SplitJsonArray, properties: {Array Path: unit price}, invalid: [brackets and quotes]}
- {name: a bare key in brackets, processor: SplitJsonArray, properties: {Array Path: 'a[b]'}, invalid: [key in quotes]}
- {name: an open quote, processor: SplitJsonArray, properties: {Array Path: "['a"}, invalid: [closing]}
- {name: an open bracket, processor: SplitJsonArray, properties: {Array Path: 'a[0'}, invalid: ["']'"]}
- {name: a last dot, processor: SplitJsonArray, properties: {Array Path: a.}, invalid: [character 3]}
- {name: two paths for one, processor: SplitJsonArray, properties: {Array Path: 'a, b'}, invalid: [one]}
