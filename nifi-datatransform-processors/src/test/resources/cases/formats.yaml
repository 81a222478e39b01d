# Any input into any processor; routes; duplicates.
- name: gzip JSON
  processor: SplitJsonArray
  properties: {Array Path: Records, Records Per Split: "0"}
  inputs: [{content: '{"Records":[{"a":1},{"a":2}]}', gzip: true}]
  expect: {split: [{content: '{"a":1} {"a":2}'}]}
- name: text lines
  processor: TransformJson
  properties: {Input Format: Text Lines, Pipeline: '- uppercase: {field: message}'}
  input: "first \"line\"\r\n\r\nsecond\n"
  expect: {success: [{content: '{"message":"FIRST \"LINE\""} {"message":"SECOND"}'}]}
- name: a stack trace is one record
  processor: TransformJson
  properties: {Input Format: Text Lines, First Line Pattern: '^\d{4}', Pipeline: '- trim: {field: message}'}
  input: "2024 boom\n  at a\n  at b\n2024 fine\n"
  expect: {success: [{content: '{"message":"2024 boom\n  at a\n  at b"} {"message":"2024 fine"}'}]}
- name: text given as JSON points to Input Format
  processor: TransformJson
  properties: {Pipeline: '- trim: {field: message}'}
  input: "GET /index.html 200\nGET /a.png 404\n"
  expect: {failure: [{mentions: [Input Format]}]}
- name: csv.gz to Parquet in one processor
  processor: ConvertToParquet
  properties:
    Input Format: CSV
    Column Types: 'total: decimal(12,2)'
    Partition Fields: day
    Pipeline: |
      - flatten: {key_style: column_name}
      - drop_duplicates: {}
      - date_parts: {field: sold_at, formats: [ISO8601], fields: {day: yyyy-MM-dd}}
  inputs: [{content: "Sold At,Code,Total\n2024-03-01T09:00:00Z,007,1.10\n2024-03-01T09:00:00Z,007,1.10\n", gzip: true}]
  expect:
    success: [{attributes: {partition.path: day=2024-03-01, record.count: "1", duplicate.count: "1"}, content: '{"sold_at":"2024-03-01T09:00:00Z","code":"007","total":1.1}'}]
- name: keep the last of each key
  processor: DropDuplicates
  properties: {Key Paths: id, Keep: Last}
  input: '{"id":1,"v":"new"} {"id":2,"v":"new"} {"id":1,"v":"paid"}'
  expect: {success: [{content: '{"id":2,"v":"new"} {"id":1,"v":"paid"}'}], duplicate: [{content: '{"id":1,"v":"new"}'}]}
- name: compare all but some fields
  processor: DropDuplicates
  properties: {Ignored Paths: seen}
  input: '{"id":1,"seen":5} {"id":1,"seen":6}'
  expect: {success: [{content: '{"id":1,"seen":5}'}], duplicate: [{content: '{"id":1,"seen":6}'}]}
- name: records take routes
  processor: TransformJson
  properties:
    Routes: errors
    Pipeline: |
      - route: {to: errors, if: ctx.status >= 500}
      - set: {field: ok, value: true}
  input: '{"status":200} {"status":503}'
  expect: {success: [{content: '{"status":200,"ok":true}'}], errors: [{content: '{"status":503}', attributes: {record.count: "1"}}]}
- name: a route that is not declared
  processor: TransformJson
  properties: {Routes: errors, Pipeline: '- route: {to: eror}'}
  invalid: [eror, Routes]

# An error names an option as the user knows it.
- name: a step's error names its options
  processor: TransformJson
  properties: {Pipeline: '- flatten: {}'}
  input: '{"a":{"b":1},"a.b":2}'
  expect: {failure: [{mentions: ["separator or key_style", "on_collision to add_suffix"]}]}
- name: a handler gets those words too
  processor: TransformJson
  properties: {Pipeline: '- explode: {field: xs, on_failure: [set: {field: why, value: "{{_ingest.on_failure_message}}"}]}'}
  input: '{"id":1,"xs":[{"id":2}]}'
  expect: {success: [{mentions: [parent_prefix]}]}
- name: beside Input Format the CSV properties have their prefix
  processor: TransformJson
  properties: {Input Format: CSV, Pipeline: '[]'}
  input: "id,qty\n1,4\n2,6\n3,5\nTotal,15\n"
  expect: {failure: [{mentions: [CSV Skip Footer Rows]}]}
