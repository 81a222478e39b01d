- name: a struct in an array gains fields, one of which was null at first
  processor: ConvertToParquet
  properties: {Table Name: t}
  inputs: [{content: '{"a":[{"b":{"c":1,"d":null}}]}'}, {content: '{"a":[{"e":true,"b":{"d":"x"}}]}'}]
  expect: {success: [{content: '{"a":[{"b":{"c":1}}]}'}, {content: '{"a":[{"b":{"c":null,"d":"x"},"e":true}]}'}]}

- name: a nested field that is declared before it comes
  processor: ConvertToParquet
  properties: {Table Name: t, Column Types: "items[*].price: decimal(6,2)"}
  inputs: [{content: '{"items":[{"id":1}]}'}, {content: '{"items":[{"price":3}]}'}]
  expect:
    success:
      - {attributes: {type.items: "STRUCT(id BIGINT, price DECIMAL(6,2))[]"}}
      - {attributes: {type.items: "STRUCT(id BIGINT, price DECIMAL(6,2))[]"}}

- name: a conflict names its remedy, and the key as the record has it
  processor: ConvertToParquet
  properties: {Table Name: t, Key Style: Column Name}
  inputs: [{content: '{"Unit":{"Price":1}}'}, {content: '{"Unit":{"Price":1.5}}'}]
  expect:
    success: [{content: '{"unit":{"price":1}}'}]
    failure: [{mentions: [On Type Conflict], attributes: {error.path: $.Unit.Price}}]

- name: values go beside their field, and as text where no field holds them
  processor: ConvertToParquet
  properties: {Table Name: t, On Type Conflict: Add Column}
  inputs: [{content: '{"v":1}'}, {content: '{"v":[1]} {"v":[1,"a"]} {"v":{}} {"v":2}'}]
  expect:
    success:
      - {content: '{"v":1}'}
      - content: >-
          {"v":null,"v__array":[1],"v__json":null} {"v":null,"v__array":null,"v__json":"[1,\"a\"]"}
          {"v":null,"v__array":null,"v__json":"{}"} {"v":2,"v__array":null,"v__json":null}

- name: a key that has met its twin keeps its own column
  processor: ConvertToParquet
  properties: {Table Name: t, Key Style: Column Name, On Type Conflict: Add Column}
  inputs: [{content: '{"E":1,"e":2}'}, {content: '{"E":3}'}]
  expect: {success: [{content: '{"e__d4b45a92":1,"e":2}'}, {content: '{"e__d4b45a92":3,"e":null}'}]}

- name: names are made safe at every depth
  processor: ConvertToParquet
  properties: {Key Style: Column Name}
  input: '{"dc:title":"a","Votes":[{"+1":3,"-1":0,"":1}]}'
  expect: {success: [{content: '{"dc_title":"a","votes":[{"plus1":3,"_1":0,"_":1}]}'}]}

- name: two keys for one column
  processor: ConvertToParquet
  properties: {Key Style: Column Name}
  input: '{"a-b":1,"a_b":2}'
  expect: {failure: [{mentions: [a-b, a_b, Add Column]}]}

- name: a repeated key is no conflict of types
  processor: ConvertToParquet
  properties: {On Type Conflict: Add Column}
  input: '{"a":{"b":1,"b":2}}'
  expect: {failure: [{mentions: [twice]}]}

- name: a partition value is never moved aside
  processor: ConvertToParquet
  properties: {Partition Fields: Year, Key Style: Column Name, On Type Conflict: Add Column, Error Handling: Reject Record}
  input: '{"Year":2024,"n":1} {"Year":"n/a","n":2}'
  expect: {success: [{content: '{"n":1}', attributes: {partition.path: year=2024}}], rejected: [{mentions: [n/a]}]}

- name: settings may spell names as the data does, and the keys of a map stay as they are
  processor: ConvertToParquet
  properties: {Key Style: Column Name, Column Types: "Unit Price: int, By Name: map<string, array<int>>, Raw: string"}
  input: '{"Unit Price":"3","By Name":{"A b":[1,"2"],"c":null},"Raw":{"X y":1}} {"By Name":{}}'
  expect:
    success:
      - content: >-
          {"unit_price":3,"by_name":{"A b":[1,2],"c":null},"raw":"{\"X y\":1}"} {"unit_price":null,"by_name":{},"raw":null}
        attributes: {type.by_name: "MAP(VARCHAR, INTEGER[])"}

- name: a map of objects
  processor: ConvertToParquet
  properties: {Table Name: t, Column Types: "users: map<string,struct>"}
  inputs: [{content: '{"users":{"ann":{"age":3}}}'}, {content: '{"users":{"bo":{"age":"x"}}}'}]
  expect:
    success: [{attributes: {type.users: "MAP(VARCHAR, STRUCT(age BIGINT))"}}]
    failure: [{attributes: {error.path: $.users.bo.age}}]

- name: objects keyed by ids become maps, after an empty one too
  processor: ConvertToParquet
  properties: {On Type Conflict: Add Column}
  input: '{"m":{}} {"m":{"17":1},"set":{"17":null}}'
  expect: {success: [{content: '{"m":{},"set__json":null} {"m":{"17":1},"set__json":"{\"17\":null}"}'}]}

- {name: a map's keys are strings, processor: ConvertToParquet, properties: {Column Types: "m: map<int,int>"}, invalid: ["map<string,T>"]}

- name: dates and times are detected only where every value is one
  processor: ConvertToParquet
  properties: {Dates and Times: Detect}
  input: >-
    {"d":"2024-03-01","t":"2024-03-01","s":"2024-03-01","y":"2024","fine":"2024-03-01T00:00:00.123456789Z"}
    {"d":null,"t":"2024-03-01 09:30:00+02:00","s":"soon"}
  expect:
    success:
      - attributes: {type.d: DATE, type.t: TIMESTAMP WITH TIME ZONE, type.s: VARCHAR, type.y: VARCHAR, type.fine: VARCHAR}

- {name: a cell is no array, processor: ConvertCsvToJson, properties: {Column Types: "a: array<int>"}, invalid: [json step]}
