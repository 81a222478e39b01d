- {name: no records, processor: ConvertToParquet, input: "", expect: {original: [{text: ""}]}}
- {name: a nested partition field, processor: ConvertToParquet, properties: {Partition Fields: a.b}, invalid: [top-level]}
- {name: a location without a table, processor: ConvertToParquet, properties: {Table Location: "s3://b/t"}, invalid: [Table Name]}

- name: a rejected record leaves no column
  processor: ConvertToParquet
  properties: {Error Handling: Reject Record}
  input: '{"a":1} {"new":true,"a":"x"} {"a":2.5}'
  expect: {success: [{content: '{"a":1.0} {"a":2.5}'}], rejected: [{mentions: ['"path":"$.a"', Column Types]}]}

- name: fields without a type are named
  processor: ConvertToParquet
  input: '{"a":1,"b":null,"c":[],"d":{},"e":{"f":1,"g":null}}'
  expect: {success: [{content: '{"a":1,"e":{"f":1}}', attributes: {columns.omitted: "b,c,d,e.g"}}]}

- name: a repeated key
  processor: ConvertToParquet
  input: '{"a":1} {"a":1,"a":2}'
  expect: {failure: [{mentions: [twice], attributes: {error.record: "2"}}]}

- name: nanoseconds are not cut
  processor: ConvertToParquet
  properties: {Column Types: "t: timestamp"}
  input: '{"t":"2024-03-01T00:00:00.123456789Z"}'
  expect: {failure: [{mentions: [microseconds], attributes: {error.path: $.t}}]}

- name: no such day
  processor: ConvertToParquet
  properties: {Column Types: "d: date"}
  input: '{"d":"2023-02-29"}'
  expect: {failure: [{mentions: ["2023-02-29"]}]}

- name: half a surrogate pair
  processor: ConvertToParquet
  input: '{"s":"\ud83d"}'
  expect: {failure: [{mentions: [surrogate]}]}

- name: a number that no type holds
  processor: ConvertToParquet
  input: '{"n":1e400}'
  expect: {failure: [{mentions: [Column Types], attributes: {error.path: $.n}}]}

- name: a partition keeps its digits
  processor: ConvertToParquet
  properties: {Partition Fields: month}
  input: '{"month":2005.10,"n":1} {"month":2005.01,"n":2}'
  file_order: any
  expect: {success: [{attributes: {partition.path: month=2005.10}}, {attributes: {partition.path: month=2005.01}}]}

- name: a partition of fractions is text in the table, so that the catalog tells its folders apart
  processor: ConvertToParquet
  properties: {Partition Fields: v, Table Name: t, Table Location: "s3://b/t"}
  inputs:
    - content: '{"v":1.1,"n":1} {"v":1.10,"n":2}'
    - content: '{"v":2.0,"n":3}'
  expect:
    success:
      - {content: '{"n":1}', attributes: {partition.path: v=1.1}}
      - {content: '{"n":2}', attributes: {partition.path: v=1.10}}
      - {content: '{"n":3}', attributes: {partition.path: v=2.0}}
    ddl: [{mentions: ["`v` string"]}, {mentions: ["= '1.1'", "= '1.10'"]}, {mentions: ["= '2.0'"]}]

- name: equal numbers of a declared type share a partition
  processor: ConvertToParquet
  properties: {Partition Fields: p, Column Types: "p: bigint"}
  input: '{"p":10,"n":1} {"p":1e1,"n":2} {"p":10.0,"n":3}'
  expect: {success: [{content: '{"n":1} {"n":2} {"n":3}', attributes: {partition.path: p=10}}]}

- name: a partition of decimals has the digits of its scale
  processor: ConvertToParquet
  properties: {Partition Fields: p, Column Types: "p: decimal(6,2)", Table Name: t}
  inputs: [{content: '{"p":2005.10,"n":1}'}, {content: '{"p":2005.1,"n":2}'}]
  expect: {success: [{attributes: {partition.path: p=2005.10}}, {attributes: {partition.path: p=2005.10}}]}

- name: the printings of one double share a partition
  processor: ConvertToParquet
  properties: {Partition Fields: p, Column Types: "p: double"}
  input: '{"p":0.1,"n":1} {"p":0.10000000000000001,"n":2} {"p":1.000000000000000056e-01,"n":3}'
  expect: {success: [{content: '{"n":1} {"n":2} {"n":3}', attributes: {partition.path: p=0.1}}]}

- name: text that would be read back as null is no partition value
  processor: ConvertToParquet
  properties: {Partition Fields: p, Error Handling: Reject Record}
  input: '{"p":"","n":1} {"p":"__HIVE_DEFAULT_PARTITION__","n":2} {"p":null,"n":3}'
  expect:
    success: [{content: '{"n":3}', attributes: {partition.path: p=__HIVE_DEFAULT_PARTITION__}}]
    rejected: [{mentions: ['"record":1', '"record":2', null_if]}]

- name: a double that is printed with 19 digits
  processor: ConvertToParquet
  properties: {Column Types: 'v: double'}
  input: '{"v":3.141592653589793116e+00}'
  expect: {success: [{content: '{"v":3.141592653589793}'}]}

- name: digits that no double has are not rounded
  processor: ConvertToParquet
  properties: {Column Types: 'v: double', Error Handling: Reject Record}
  input: '{"v":3.141592653589793238} {"v":9007199254740993} {"v":1e-400} {"v":1e400} {"v":1}'
  expect: {success: [{content: '{"v":1.0}'}], rejected: [{mentions: [cannot hold]}]}

- name: too many partitions
  processor: ConvertToParquet
  properties: {Partition Fields: p, Max Partitions: "2", Error Handling: Reject Record}
  input: '{"p":1,"n":1} {"p":2,"n":1} {"p":3,"n":1}'
  expect: {failure: [{mentions: [Max Partitions]}]}

- name: a table name whose attribute is missing
  processor: ConvertToParquet
  properties: {Table Name: "${table}"}
  input: '{"a":1}'
  expect: {failure: [{mentions: [Table Name, attributes]}]}
