- {name: tabs, processor: ConvertCsvToJson, input: "a\tb\n1,5\tx, y\n", expect: {success: [{content: '{"a":1.5,"b":"x, y"}'}]}}
- {name: bars, processor: ConvertCsvToJson, input: "a|b\r1|x\r", expect: {success: [{content: '{"a":1,"b":"x"}'}]}}
- {name: a separator hint, processor: ConvertCsvToJson, input: "sep=;\na;b,c\n1;x,y\n", expect: {success: [{content: '{"a":1,"b,c":"x,y"}'}]}}
- {name: empty content, processor: ConvertCsvToJson, input: "", expect: {success: [{text: "", attributes: {record.count: "0"}}]}}
- {name: only a header, processor: ConvertCsvToJson, input: "a,b\n", expect: {success: [{text: "", attributes: {record.count: "0"}}]}}
- {name: one column, processor: ConvertCsvToJson, input: "name\nx\ny\n", expect: {success: [{content: '{"name":"x"} {"name":"y"}'}]}}
- {name: one column with decimal commas, processor: ConvertCsvToJson, properties: {Separator: ";"}, input: "p\n1,5\n2,25\n", expect: {success: [{content: '{"p":1.5} {"p":2.25}'}]}}

- name: two separators that fit
  processor: ConvertCsvToJson
  input: "a,b;c\n1,2;3\n"
  expect: {failure: [{mentions: [Set Separator]}]}

- name: titles are counted
  processor: ConvertCsvToJson
  input: "Sales\n\nMarch 2024\na,b\n1,2\n"
  expect: {success: [{content: '{"a":1,"b":2}', attributes: {skipped.rows: "2"}}]}

- name: Skip Rows
  processor: ConvertCsvToJson
  properties: {Skip Rows: "2"}
  input: "made,today\n\na,b\n1,2\n"
  expect: {success: [{content: '{"a":1,"b":2}', attributes: {skipped.rows: "2"}}]}

- name: no header, so no titles
  processor: ConvertCsvToJson
  properties: {Header: None, Column Names: "a, b"}
  input: "1\n2,3\n"
  expect: {success: [{content: '{"a":1,"b":null} {"a":2,"b":3}'}]}

- {name: an unknown type, processor: ConvertCsvToJson, properties: {Column Types: "a: varchar"}, invalid: [varchar, string]}

- name: too few names
  processor: ConvertCsvToJson
  properties: {Column Names: "x"}
  input: "a,b\n1,2\n"
  expect: {failure: [{mentions: [Column Names]}]}

- name: spaces, blank and repeated names
  processor: ConvertCsvToJson
  input: " a , a,,a_2,,\n1,2,3,4,,\n"
  expect: {success: [{content: '{"a":1,"a_3":2,"column_3":3,"a_2":4}'}]}

- name: the last cell decides the type
  processor: ConvertCsvToJson
  input: "a,b,c\n1,1,1\n2,2.50,+82\nx,1e+400,3\n"
  expect: {success: [{content: '{"a":"1","b":1,"c":"1"} {"a":"2","b":2.50,"c":"+82"} {"a":"x","b":1e+400,"c":"3"}'}]}

- name: a comma that may be either
  processor: ConvertCsvToJson
  input: "a;b\n1,234;x\n"
  expect: {failure: [{mentions: ["1,234", Decimal Mark], attributes: {error.path: $.a}}]}

- name: Decimal Mark settles it
  processor: ConvertCsvToJson
  properties: {Decimal Mark: ","}
  input: "a;b\n1,234;1.000,5\n"
  expect: {success: [{content: '{"a":1.234,"b":1000.5}'}]}

- name: both marks
  processor: ConvertCsvToJson
  input: "a;b\n1,5;2.5\n"
  expect: {failure: [{mentions: [Decimal Mark]}]}

- name: a cell that its type cannot hold
  processor: ConvertCsvToJson
  properties: {Column Types: "B: int"}
  input: "a,b\n1,007\n\n2,1.5\n"
  expect: {failure: [{mentions: ["'1.5'", line 4], attributes: {error.record: "2", error.path: $.b}}]}

- name: a mistyped name in Column Types
  processor: ConvertCsvToJson
  properties: {Column Types: "amuont: int"}
  input: "id,amount\n1,2\n"
  expect: {failure: [{mentions: [amuont, amount]}]}

- name: broken quotes within a line
  processor: ConvertCsvToJson
  properties: {Error Handling: Reject Record}
  input: "a,b\n1,\"x\ny\"\n2,\"so\" called\n3,z\n"
  expect:
    success: [{content: '{"a":1,"b":"x\ny"} {"a":3,"b":"z"}'}]
    rejected: [{mentions: ['"record":2', line 4, '2,\"so\" called']}]

- name: a quote that is never closed
  processor: ConvertCsvToJson
  properties: {Error Handling: Reject Record}
  input: "a,b\n1,\"x\n2,y\n3,z\n"
  expect: {failure: [{mentions: [line 2, not closed]}]}

- name: a rejected row has no say in types
  processor: ConvertCsvToJson
  properties: {Error Handling: Reject Record}
  input: "a,b\n1,2\na,b\nx,y,z\n"
  expect: {success: [{content: '{"a":1,"b":2}'}], rejected: [{mentions: [repeats the header, 3 cells]}]}

- name: a row past the limit
  processor: ConvertCsvToJson
  properties: {Max Record Size: 10 B}
  input: "a,b\n1,2\n123456,123456\n"
  expect: {failure: [{mentions: [line 3, Max Record Size]}]}

- name: a space after each separator, but not before some cells
  processor: ConvertCsvToJson
  input: "a, b, c\n1, x, y\n2, ,z\n"
  expect: {success: [{content: '{"a":1,"b":"x","c":" y"} {"a":2,"b":null,"c":"z"}'}]}

- name: no-break spaces group thousands
  processor: ConvertCsvToJson
  input: "a;b\n1\u00A0234,50;x\n12\u202F000,75;y\n"
  expect: {success: [{content: '{"a":1234.50,"b":"x"} {"a":12000.75,"b":"y"}'}]}

- name: two header rows
  processor: ConvertCsvToJson
  input: "Item,,Money,\nid,name,net,tax\n1,x,2,3\n"
  expect: {failure: [{mentions: [Set Skip Rows to 1]}]}

- name: a header with one name is not taken for a title
  processor: ConvertCsvToJson
  input: ",value\n0,1.5\n1,2.5\n"
  expect: {failure: [{mentions: [Set Skip Rows to 0]}]}

- name: Skip Rows makes it the header
  processor: ConvertCsvToJson
  properties: {Skip Rows: "0"}
  input: ",value\n0,1.5\n"
  expect: {success: [{content: '{"column_1":0,"value":1.5}'}]}

- name: years as names below a title
  processor: ConvertCsvToJson
  input: "Sales;;\nitem;2023;2024\ntea;1;2\n"
  expect: {success: [{content: '{"item":"tea","2023":1,"2024":2}'}]}

- name: a header with broken quotes is not taken for a title
  processor: ConvertCsvToJson
  input: "\"id\"x,\"name\"\n1,x\n2,y\n"
  expect: {failure: [{mentions: [line 1, closing quote]}]}

- name: a title with quotes
  processor: ConvertCsvToJson
  input: "\"Big\" sale\na,b\n1,2\n"
  expect: {success: [{content: '{"a":1,"b":2}'}]}

- name: short rows with decimal commas
  processor: ConvertCsvToJson
  input: "name;price;note\ntea;1,50\nrice;2,25\n"
  expect: {failure: [{mentions: [Set Separator]}]}

- name: only short rows, and no header
  processor: ConvertCsvToJson
  properties: {Header: None, Column Names: "a, b, c"}
  input: "1;x\n2;y\n"
  expect: {success: [{content: '{"a":1,"b":"x","c":null} {"a":2,"b":"y","c":null}'}]}

- name: a point that may be either
  processor: ConvertCsvToJson
  input: "a;b\n1.234;x\n950;y\n"
  expect: {failure: [{mentions: ["1.234", Decimal Mark], attributes: {error.path: $.a}}]}

- name: joined files with byte-order marks
  processor: ConvertCsvToJson
  input: "\uFEFF\"a\",b\n1,2\n\uFEFF\"a\",b\n3,4\n"
  expect: {failure: [{mentions: [Line 3 repeats the header]}]}

- name: quotes after a spaced separator
  processor: ConvertCsvToJson
  input: "a, \"b\", c\n1, \"x \"\"y\"\"\", \"2\"\n"
  expect: {success: [{content: '{"a":1,"b":"x \"y\"","c":2}'}]}

- name: quotes after a space that is not the separator's
  processor: ConvertCsvToJson
  input: "a, b\n1, \"2\"\n3,4\n"
  expect: {success: [{content: '{"a":1,"b":" \"2\""} {"a":3,"b":"4"}'}]}

- name: a separator within quotes after a space
  processor: ConvertCsvToJson
  input: "a, b, c\n1, \"x, y\"\n"
  expect: {success: [{content: '{"a":1,"b":"x, y","c":null}'}]}
