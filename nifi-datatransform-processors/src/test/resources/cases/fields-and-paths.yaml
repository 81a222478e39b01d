# Fields, paths and arrays: nothing is lost or left undone in silence.
- name: a name from the record is split at its dots
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: "{{f}}", ignore_missing: true}'}
  input: '{"f":"user.pin","user":{"pin":"1","id":7}}'
  expect: {success: [{content: '{"f":"user.pin","user":{"id":7}}'}]}
- name: a name from the record is never a wildcard, and stays one key in brackets
  processor: TransformJson
  properties:
    Pipeline: |
      - remove: {field: "{{f}}", ignore_missing: true}
      - set: {field: "['{{k}}']", value: 1}
  input: '{"f":"*","k":"a.b"}'
  expect: {success: [{content: '{"f":"*","k":"a.b","a.b":1}'}]}
- name: a descendant inside another match
  processor: TransformJson
  properties: {Pipeline: '- select: {fields: {all: "..a"}}'}
  input: '{"a":{"a":1}}'
  expect: {success: [{content: '{"all":[{"a":1},1]}'}]}
- name: a mistyped key beside a good one
  processor: DropDuplicates
  properties: {Key Paths: 'orderID, day'}
  input: '{"orderId":1,"day":"a"} {"orderId":2,"day":"a"}'
  expect: {failure: [{mentions: [orderID]}]}
- name: records without a key value are no duplicates
  processor: DropDuplicates
  properties: {Key Paths: id}
  input: '{"id":null,"n":1} {"id":null,"n":2}'
  expect: {success: [{content: '{"id":null,"n":1} {"id":null,"n":2}'}]}
- name: a path that matches nothing is named
  processor: DecodeBase64InArray
  properties: {Paths: "parts[*].bdy"}
  input: '{"parts":[{"body":"aGk="}]}'
  expect: {success: [{attributes: {paths.unmatched: "parts[*].bdy"}}]}
- name: a record without the array does not vanish among others
  processor: SplitJsonArray
  properties: {Array Path: items, Records Per Split: "0"}
  input: '{"id":1,"items":[{"a":1}]} {"id":3,"Items":[{"a":2}]}'
  expect: {failure: [{attributes: {error.record: "2"}, mentions: [Empty Arrays]}]}
- name: lines that are arrays are not taken apart
  processor: DropDuplicates
  input: "[\"a\",1]\n[\"b\",1]\n[\"a\",2]\n"
  expect: {success: [{content: '["a",1] ["b",1] ["a",2]'}]}
- name: splits that are arrays merge again as they were
  after: [{processor: SplitJsonArray, relationship: split}]
  processor: MergeJsonLines
  properties: {Merge Strategy: Defragment}
  input: '[[1,2],[3,4]]'
  expect: {merged: [{content: '[1,2] [3,4]'}]}
- name: a piece of a cut-off document is no record
  processor: FlattenKeys
  properties: {Error Handling: Reject Record}
  input: "{\"items\":[\n{\"a\":1},\n{\"a\":2},\n{\"a\":3}\n"
  expect: {failure: [{}]}
- name: an empty array is a JSON string like the others
  processor: FlattenKeys
  properties: {Arrays: JSON String}
  input: '{"tags":["a"]} {"tags":[]}'
  expect: {success: [{content: '{"tags":"[\"a\"]"} {"tags":"[]"}'}]}
- name: gzip inside Base64
  processor: DecodeBase64InArray
  properties: {Paths: 'records[*].data', Decode As: JSON}
  input: '{"records":[{"data":"H4sIAAAAAAACA6tWSi1LzSspVrKKrlYqSa0oUbJSKi5JLCpJTVGqja0FAM0o1jUfAAAA"}]}'
  expect: {success: [{content: '{"records":[{"data":{"events":[{"text":"started"}]}}]}'}]}

# Names from data
- name: set nests a name from the record, and goes into arrays
  processor: TransformJson
  properties: {Pipeline: '[{set: {field: "to.{{k}}", value: 1}}, {set: {field: "{{i}}", value: 2}}]'}
  input: '{"k":"a.b","i":"xs.0","xs":[0]}'
  expect: {success: [{content: '{"k":"a.b","i":"xs.0","xs":[2],"to":{"a":{"b":1}}}'}]}
- name: a name from the record before a wildcard
  processor: TransformJson
  properties: {Pipeline: '- set: {field: "{{k}}[*].n", value: 1}'}
  input: '{"k":"a.b","a":{"b":[{},{}]}}'
  expect: {success: [{content: '{"k":"a.b","a":{"b":[{"n":1},{"n":1}]}}'}]}
- name: a name from the record with a stray dot
  processor: TransformJson
  properties: {Pipeline: '- set: {field: "{{k}}", value: 1}'}
  input: '{"k":"a..b"}'
  expect: {failure: [{mentions: ["['{{name}}']"]}]}

# A match inside a match
- name: remove takes the outer match
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: ..a}'}
  input: '{"a":{"a":1},"b":{"a":{"c":{"a":2}}}}'
  expect: {success: [{content: '{"b":{}}'}]}
- name: rename moves inner matches too
  processor: TransformJson
  properties: {Pipeline: '- rename: {field: ..a, target_field: ..x.y}'}
  input: '{"a":{"a":1}}'
  expect: {success: [{content: '{"x":{"y":{"x":{"y":1}}}}'}]}
- name: copy_from reaches inner matches
  processor: TransformJson
  properties: {Pipeline: '- set: {field: ..b, copy_from: ..a}'}
  input: '{"a":{"a":1}}'
  expect: {success: [{content: '{"a":{"a":1,"b":1},"b":{"a":1}}'}]}
- name: foreach reaches inner matches
  processor: TransformJson
  properties: {Pipeline: '- foreach: {field: ..kids, processor: {uppercase: {field: _ingest._value.n}}}'}
  input: '{"kids":[{"n":"a","kids":[{"n":"b"}]}]}'
  expect: {success: [{content: '{"kids":[{"n":"A","kids":[{"n":"B"}]}]}'}]}
- name: a tree gives a row for each node
  processor: SplitJsonArray
  properties: {Array Path: ..kids, Records Per Split: "0"}
  input: '{"kids":[{"n":1,"kids":[{"n":2}]},{"n":3}]}'
  expect: {split: [{content: '{"n":1,"kids":[{"n":2}]} {"n":2} {"n":3}'}]}

# Paths that match nothing
- name: a path that matches in one record is not listed
  processor: DecodeBase64InArray
  properties: {Paths: "a, b, c"}
  inputs: [{content: '{"a":"aGk="} {"b":null}'}, {content: '{"a":"","b":"","c":""}', attributes: {paths.unmatched: old}}]
  expect: {success: [{attributes: {paths.unmatched: c}}, {attributes: {paths.unmatched: null}}]}
- name: a mistyped parent field is named
  processor: SplitJsonArray
  properties: {Array Path: items, Parent Fields: "id, orderID"}
  input: '{"id":1,"orderId":2,"items":[{"a":1}]}'
  expect: {split: [{attributes: {paths.unmatched: orderID}}]}
- name: a pipeline's paths are named, but not those of a step that never ran
  processor: TransformJson
  properties:
    Pipeline: |
      - remove: {field: [user.pasword, pin], ignore_missing: true}
      - remove: {field: other, if: ctx.user == null}
  input: '{"user":{"password":"x"},"pin":1}'
  expect: {success: [{attributes: {paths.unmatched: user.pasword}}]}
- name: a key path that matches nowhere is no error without duplicates
  processor: DropDuplicates
  properties: {Key Paths: 'id, note'}
  input: '{"id":1} {"id":2}'
  expect: {success: [{attributes: {record.count: "2", paths.unmatched: note}}]}
- name: a key that is null in part still counts
  processor: DropDuplicates
  properties: {Key Paths: 'id, day'}
  input: '{"id":1,"day":null} {"id":1,"day":null} {"day":null} {"day":null}'
  expect: {success: [{attributes: {record.count: "3"}}], duplicate: [{content: '{"id":1,"day":null}'}]}
- name: records that give no row are counted
  processor: SplitJsonArray
  properties: {Array Path: items, Records Per Split: "0", Empty Arrays: Drop}
  input: '{"items":[1]} {"items":[]} {"items":null} {"id":4}'
  expect: {split: [{content: '1', attributes: {empty.count: "3"}}]}
- name: a record without the array can be rejected alone
  processor: SplitJsonArray
  properties: {Array Path: items, Error Handling: Reject Record}
  input: '{"items":[1]} {"Items":[2]}'
  expect: {split: [{content: '1', attributes: {empty.count: "0"}}], rejected: [{mentions: ["Did you mean 'Items'?"]}]}
- name: the explode step loses no record either
  processor: TransformJson
  properties: {Pipeline: '- explode: {field: items, parent_fields: []}'}
  input: '{"items":[{"a":1}]} {"Items":[{"a":2}]}'
  expect: {failure: [{attributes: {error.record: "2"}}]}

# Arrays as records
- name: an empty array among lines of arrays is a record
  processor: MergeJsonLines
  input: "[]\n[\"a\",{\"b\":1}]\n[]\n[{\"c\":2}]\n"
  expect: {merged: [{text: "[]\n[\"a\",{\"b\":1}]\n[]\n[{\"c\":2}]\n"}]}
- name: pages of objects, and one array with an element on each line, hold records
  processor: MergeJsonLines
  inputs: [{content: "[]\n[{\"a\":1}]\n[{\"a\":2}]\n"}, {content: "[[1]\n,[2]\n]\n"}, {content: "[1,2]\n"}]
  expect: {merged: [{content: '{"a":1} {"a":2}'}, {content: '[1] [2]'}, {content: '1 2'}]}
- name: arrays of plain values that are not one on a line
  processor: DropDuplicates
  input: '["a",1] ["b",1]'
  expect: {failure: [{mentions: [Top-Level Array]}]}
- name: Top-Level Array settles it
  processor: DropDuplicates
  properties: {Top-Level Array: One Record, Output Format: JSON Lines}
  input: '[{"a":1}] [{"a":1},2] [{"a":1}]'
  expect: {success: [{content: '[{"a":1}] [{"a":1},2]'}], duplicate: [{content: '[{"a":1}]'}]}
- name: splits that are arrays of objects stay whole through other processors
  after:
    - {processor: SplitJsonArray, relationship: split, properties: {Records Per Split: "0"}}
    - {processor: DecodeBase64InArray, properties: {Paths: "$[*].v"}}
  processor: MergeJsonLines
  input: '[[{"v":"aGk="},{"v":""}],[{"v":null}]]'
  expect: {merged: [{content: '[{"v":"hi"},{"v":""}] [{"v":null}]', attributes: {record.count: "2"}}]}
- name: a second split takes the elements when it is asked to
  after: [{processor: SplitJsonArray, relationship: split}]
  processor: SplitJsonArray
  properties: {Array Path: "$[*]"}
  input: '[[1,2],[3]]'
  expect: {split: [{text: "1", attributes: {array.records.size: null}}, {text: "2"}, {text: "3"}]}
- name: the mark of arrays as records does not outlive its content
  processor: MergeJsonLines
  inputs: [{content: '[{"a":1},{"a":2}]', attributes: {array.records.size: "5"}}]
  expect: {merged: [{content: '{"a":1} {"a":2}', attributes: {array.records.size: null}}]}

# Pieces of a document
- name: no piece of a damaged document passes
  processor: FlattenKeys
  properties: {Error Handling: Reject Record}
  inputs:
    - {content: "{\"items\":[\n{\"a\":1}\n"}
    - {content: "{items:[\n{\"a\":1}\n"}
    - {content: "{\"a\":1},\n{\"a\":2}\n"}
    - {content: "\"b\":1},\n{\"a\":2}\n"}
    - {content: "{\"a\":2}\n]}\n"}
    - {content: "{\"x\":1}\n{\"items\":[\n{\"a\":1}\n,{\"a\":2}\n"}
    - {content: "{\"x\":1}\n{\"items\":[\n{\"a\":1}\n"}
  expect: {failure: [{mentions: [larger document]}, {}, {}, {}, {}, {}, {}]}
- name: a line that is cut where a value may follow is still one bad record
  processor: FlattenKeys
  properties: {Error Handling: Reject Record}
  input: "{\"a\":[\n{\"a\":1}\n{\"a\":{\"b\":1},\n{\"a\":2}\n{\"a\":9},\n{\"a\":3}\n{\"a\":4}\n}\n{\"a\":5}\nINFO args [\n{\"a\":6}\n"
  expect: {success: [{content: '{"a":1} {"a":2} {"a":3} {"a":4} {"a":5} {"a":6}'}], rejected: [{attributes: {record.count: "5"}}]}

# Base64 and fragments
- name: gzip that is cut off inside Base64
  processor: DecodeBase64InArray
  properties: {Paths: data}
  input: '{"data":"H4sIAAAAAAACA6tWSi1LzSspVrKKrlYqSa0o"}'
  expect: {failure: [{mentions: [gzip, cut off]}]}
- name: indexes that are no set of three
  processor: MergeJsonLines
  properties: {Merge Strategy: Defragment}
  inputs:
    - {content: '{"n":0}', attributes: {fragment.identifier: s, fragment.index: "0", fragment.count: "3"}}
    - {content: '{"n":1}', attributes: {fragment.identifier: s, fragment.index: "1", fragment.count: "3"}}
    - {content: '{"n":7}', attributes: {fragment.identifier: s, fragment.index: "7", fragment.count: "3"}}
  expect: {failure: [{mentions: [fragment.index 7]}, {}, {}]}

# Defaults that lost data or gave a wrong result
- name: explode keeps what stands beside a nested array
  processor: TransformJson
  properties: {Pipeline: '- explode: {field: "d.orders[*].items"}'}
  input: '{"id":1,"d":{"x":5,"orders":[{"no":7,"items":[{"a":1}]},{"no":8}]}} {"d":{"orders":[{"items":[{"a":2}]}]}}'
  expect: {success: [{content: '{"id":1,"d":{"x":5,"orders":{"no":7}},"a":1} {"id":1,"d":{"x":5,"orders":{"no":8}}} {"a":2}'}]}
- name: a parameter is compared as the number or boolean that it spells
  processor: TransformJson
  properties: {max: "10", live: "true", Pipeline: '- drop: {if: ctx.n == params.max || ctx.n > params.max || ctx.live != params.live}'}
  input: '{"n":10,"live":true} {"n":11,"live":true} {"n":9,"live":false} {"n":9,"live":true}'
  expect: {success: [{content: '{"n":9,"live":true}'}]}
- name: a mistyped path in a condition is named
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: pin, if: "ctx.user?.tpye == ''a'' || ctx.xs.length > 1"}'}
  input: '{"user":{"type":"a"},"xs":[],"pin":1}'
  expect: {success: [{attributes: {paths.unmatched: user.tpye}}]}
- name: a path that stops short of the Base64 is named
  processor: DecodeBase64InArray
  properties: {Paths: Records}
  input: '{"Records":[{"data":"aGk="}]}'
  expect: {success: [{attributes: {paths.unmatched: Records}}]}
- name: a name from the record is removed also where it is one key
  processor: TransformJson
  properties: {Pipeline: '- remove: {field: "{{k}}"}'}
  input: '{"k":"a.b","a.b":1} {"k":"a.b","a.b":1,"a":{"b":2}}'
  expect: {success: [{content: '{"k":"a.b"} {"k":"a.b","a.b":1,"a":{}}'}]}
- name: a key path into arrays that are all empty is not mistyped
  processor: DropDuplicates
  properties: {Key Paths: 'id, tags[*]'}
  input: '{"id":1,"tags":[]} {"id":1,"tags":[]}'
  expect: {success: [{attributes: {record.count: "1"}}], duplicate: [{attributes: {record.count: "1"}}]}
- name: a dot as a separator would leave nothing
  processor: TransformJson
  properties: {Pipeline: '- split: {field: a, separator: "."}'}
  invalid: ["[.]"]
- name: nor does Jolt split everywhere
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"modify-overwrite-beta","spec":{"a":"=split(''|'',@(1,a))"}}]'}
  input: '{"a":"ab|c"}'
  expect: {failure: [{mentions: ["[|]"]}]}
- name: an eastern offset settles CST, and a quoted zero offset means UTC
  processor: TransformJson
  properties: {Pipeline: '- date: {field: t, target_field: t, formats: ["yyyy-MM-dd HH:mm z"], timezone: "+08:00", output_format: "HH:mm''+00:00''"}'}
  input: '{"t":"2024-07-15 12:00 CST"}'
  expect: {success: [{content: '{"t":"04:00+00:00"}'}]}
