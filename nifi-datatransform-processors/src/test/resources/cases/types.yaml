- name: declared types reach Parquet through other processors
  after:
    - {processor: ConvertCsvToJson, properties: {Column Types: "price: decimal(12,2)\nday: date"}}
    - {processor: TransformJson, properties: {Pipeline: '- rename: {field: price, target_field: cost}'}}
  processor: ConvertToParquet
  input: "price,day\n0.10,2024-03-01\n"
  expect: {success: [{attributes: {type.cost: "DECIMAL(12,2)", type.day: DATE}}]}
- name: a type that the data has outgrown gives way
  processor: ConvertToParquet
  inputs: [{content: '{"day":"soon","n":1}', attributes: {column.types: "day: date\ngone: int"}}]
  expect: {success: [{content: '{"day":"soon","n":1}', attributes: {type.day: VARCHAR, type.gone: null}}]}
- name: a type gives way to what all values need, also those before
  processor: ConvertToParquet
  inputs: [{content: '{"n":0.5,"day":"2024-03-01"} {"n":1000,"day":"soon"}', attributes: {column.types: "n: decimal(2,1), day: date"}}]
  expect: {success: [{content: '{"n":0.5,"day":"2024-03-01"} {"n":1000.0,"day":"soon"}', attributes: {type.n: DOUBLE, type.day: VARCHAR}}]}
- name: a carried type converts nothing
  processor: ConvertToParquet
  inputs: [{content: '{"code":"007","n":7}', attributes: {column.types: "code: int\nn: string"}}]
  expect: {success: [{content: '{"code":"007","n":7}'}]}
- name: each type reaches Parquet, and Column Types wins
  processor: ConvertToParquet
  properties: {Column Types: 'own: string'}
  inputs:
    - content: '{"d":2,"i":1,"at":"2024-03-01T09:00:00Z","b":"AP8Q","none":null,"own":"2024-03-01","o":{"p":[1]}}'
      attributes: {column.types: "d: double\ni: int\nat: timestamp\nb: binary\nnone: boolean\nown: date\no.p[*]: int"}
  expect:
    success:
      - attributes: {type.d: DOUBLE, type.i: INTEGER, type.at: TIMESTAMP WITH TIME ZONE, type.b: BLOB, type.none: BOOLEAN, type.own: VARCHAR, type.o: "STRUCT(p INTEGER[])"}
- name: the table's own column wins over a carried type
  processor: ConvertToParquet
  properties: {Table Name: t}
  inputs: [{content: '{"n":0.5}'}, {content: '{"n":0.10,"m":0.10}', attributes: {column.types: "n: decimal(12,2)\nm: decimal(12,2)"}}]
  expect: {success: [{attributes: {type.n: DOUBLE}}, {attributes: {type.n: DOUBLE, type.m: "DECIMAL(12,2)"}}]}
- name: a null with a type gives a table's struct a field, as it gives a table a column
  processor: ConvertToParquet
  properties: {Table Name: t}
  inputs: [{content: '{"o":{"a":1,"b":null}}'}, {content: '{"o":{"a":2,"b":null}}', attributes: {column.types: "o.b: date"}}]
  expect: {success: [{content: '{"o":{"a":1}}'}, {content: '{"o":{"a":2,"b":null}}'}]}
- name: a folder's name does not depend on where a type gives way
  processor: ConvertToParquet
  properties: {Partition Fields: at}
  inputs:
    - content: '{"at":"2024-03-01T09:00:00Z","n":1} {"at":"soon","n":2} {"at":"2024-03-01T09:00:00Z","n":3}'
      attributes: {column.types: "at: timestamp"}
  expect:
    success:
      - {content: '{"n":1} {"n":3}', attributes: {partition.path: "at=2024-03-01T09%3A00%3A00Z"}}
      - {content: '{"n":2}', attributes: {partition.path: at=soon}}
- name: statements name carried types
  processor: ConvertToParquet
  properties: {Partition Fields: day, Table Name: t, Table Location: "s3://b/t"}
  inputs: [{content: '{"day":"2024-03-01","b":"AP8Q"}', attributes: {column.types: "day: date\nb: binary"}}]
  expect: {success: [{}], ddl: [{mentions: ["`b` binary", "`day` date"]}, {}]}
- name: binary is the bytes of the Base64
  processor: ConvertToParquet
  properties: {Column Types: 'b: binary'}
  inputs: [{content: '{"b":"YWJj"}'}, {content: '{"b":"no Base64!"}'}]
  expect: {success: [{content: '{"b":"abc"}', attributes: {type.b: BLOB}}], failure: [{mentions: [binary]}]}
- name: a type follows a rename, of nulls too, and goes with a change
  processor: TransformJson
  properties:
    Pipeline: |
      - rename: {field: a, target_field: b}
      - set: {field: same, value: 1, if: ctx.b == null}
      - gsub: {field: day, pattern: "03", replacement: "04"}
      - convert: {field: at, type: string}
  inputs: [{content: '{"a":null,"day":"2024-03-01","at":"2024-03-01"}', attributes: {column.types: "a: date\nday: date\nat: date"}}]
  expect: {success: [{content: '{"b":null,"day":"2024-04-01","at":"2024-03-01","same":1}', attributes: {column.types: "b: date"}}]}
  key_order: any
- name: a type follows a flatten
  processor: FlattenKeys
  inputs: [{content: '{"o":{"p":1.10}}', attributes: {column.types: "o.p: decimal(5,2)"}}]
  expect: {success: [{text: '{"o_p":1.10}', attributes: {column.types: "o_p: decimal(5,2)"}}]}
- name: a type follows an element into its row
  processor: SplitJsonArray
  properties: {Array Path: items}
  inputs: [{content: '{"items":[{"p":1}]}', attributes: {column.types: "items[*].p: double"}}]
  expect: {split: [{attributes: {column.types: "p: double"}}]}
- name: a null with a type repeats one without
  processor: DropDuplicates
  inputs: [{content: '{"a":null,"n":1} {"a":null,"n":1}', attributes: {column.types: "a: date"}}]
  expect: {success: [{attributes: {column.types: "a: date"}}], duplicate: [{attributes: {column.types: "a: date"}}]}
- name: lines of the attribute that cannot be read are passed over
  processor: FlattenKeys
  inputs: [{content: '{"a":1,"b":2}', attributes: {column.types: "what?\na: money\nb: int"}}]
  expect: {success: [{attributes: {column.types: "b: int"}}]}
- name: a name cannot add a line to the attribute
  processor: TransformJson
  properties: {Pipeline: '- rename: {field: a, target_field: "[''x: date, y'']"}'}
  inputs: [{content: '{"a":1,"b":2}', attributes: {column.types: "a: int\nb: int"}}]
  expect: {success: [{attributes: {column.types: "b: int"}}]}
- name: merged contents keep the types that they agree on
  processor: MergeJsonLines
  properties: {Merge Strategy: Defragment}
  inputs:
    - {content: '{"a":1,"b":1}', attributes: {fragment.identifier: f, fragment.index: "0", fragment.count: "2", column.types: "a: int\nb: int"}}
    - {content: '{"a":2,"b":2}', attributes: {fragment.identifier: f, fragment.index: "1", fragment.count: "2", column.types: "a: int\nb: double"}}
  expect: {merged: [{attributes: {column.types: "a: int"}}]}
- name: a type stays with what Jolt moves or leaves alone, and not with an equal or a new value
  processor: TransformJson
  properties:
    Pipeline: |
      - jolt:
          spec:
            - {operation: shift, spec: {p: cost, day: "on.day", "*": "&"}}
            - {operation: remove, spec: {gone: ""}}
            - {operation: default, spec: {one: 1, gap: 0}}
            - {operation: modify-overwrite-beta, spec: {n: "=intSum(@(1,n),1)"}}
            - {operation: sort}
  inputs:
    - content: '{"i":1,"p":0.10,"day":"2024-03-01","gone":1,"none":null,"gap":null,"n":0}'
      attributes: {column.types: "i: int\np: decimal(9,2)\nday: date\ngone: int\nnone: date\ngap: double\nn: int"}
  expect: {success: [{attributes: {column.types: "cost: decimal(9,2)\ngap: double\ni: int\nnone: date\non.day: date"}}]}
- name: a string column gets the text of a CSV cell
  processor: ConvertToParquet
  properties: {Input Format: CSV, Column Types: "lines: string"}
  input: "lines,n\n\"3,4\",1\n\"10,12\",2"
  expect: {success: [{content: '{"lines":"3,4","n":1} {"lines":"10,12","n":2}'}]}
- name: a string column gets the text of a CSV cell that a pipeline has moved
  processor: ConvertToParquet
  properties: {Input Format: CSV, Column Types: "at: string", Pipeline: '- rename: {field: lines, target_field: at}'}
  input: "lines;n\n3,4;1,5\n1.010,12;2"
  expect: {success: [{content: '{"at":"3,4","n":1.5} {"at":"1.010,12","n":2.0}'}]}
  key_order: any
- name: a double column takes NaN and the infinities, carried, declared or the table's
  processor: ConvertToParquet
  properties: {Table Name: t, Column Types: "own: double"}
  inputs:
    - {content: '{"d":"NaN","own":"Infinity"}', attributes: {column.types: "d: double"}}
    - {content: '{"d":1.5,"own":"NaN"} {"d":"-Infinity","own":2}'}
    - {content: '{"d":"nothing"}'}
  expect:
    success: [{attributes: {type.d: DOUBLE, type.own: DOUBLE}}, {attributes: {type.d: DOUBLE, type.own: DOUBLE}}]
    failure: [{mentions: [double]}]
- name: NaN in a declared CSV column is no footer
  processor: ConvertToParquet
  properties: {Input Format: CSV, CSV Column Types: "d: double"}
  input: "d,n\n1.5,1\n2.5,2\nNaN,3"
  expect: {success: [{attributes: {type.d: DOUBLE, record.count: "3"}}]}
- name: a value that fills a null keeps the column's type if it fits
  processor: ConvertToParquet
  properties: {Pipeline: '- set: {field: p, value: 0, override: false}'}
  inputs:
    - {content: '{"p":0.10} {"p":null} {"q":1}', attributes: {column.types: "p: decimal(9,2)"}}
    - {content: '{"p":null} {"p":0.10}', attributes: {column.types: "p: decimal(9,2)"}}
    - {content: '{"p":null}', attributes: {column.types: "p: decimal(9,2)"}}
    - {content: '{"p":null}', attributes: {column.types: "p: date"}}
  expect:
    success:
      - {attributes: {type.p: "DECIMAL(9,2)"}}
      - {attributes: {type.p: "DECIMAL(9,2)"}}
      - {attributes: {type.p: "DECIMAL(9,2)"}}
      - {attributes: {type.p: BIGINT}}
- name: convert changes a column's type, also to one whose values would fit
  processor: ConvertToParquet
  properties: {Pipeline: '- convert: {field: p, type: double, ignore_missing: true}'}
  inputs: [{content: '{"p":null} {"p":0.10}', attributes: {column.types: "p: decimal(9,2)"}}]
  expect: {success: [{attributes: {type.p: DOUBLE}}]}
