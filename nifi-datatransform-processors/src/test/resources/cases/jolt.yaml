- name: a bare chain with comments keeps digits and order
  processor: TransformJson
  properties:
    Pipeline: |
      [ // as it was in JoltTransformJSON
        {"operation": "shift", "spec": {"n": {"*": "n_&"}}} /* and no more */
      ]
  input: '{"n":{"z":25000000.50,"y":1e400,"x":-0.0,"w":123456789012345678901234567890,"v":-0,"u":"우유😀"}}'
  expect:
    success:
      - content: '{"n_z":25000000.50,"n_y":1e400,"n_x":-0.0,"n_w":123456789012345678901234567890,"n_v":-0,"n_u":"우유😀"}'

- name: numbers in a spec keep their digits
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation": "default", "spec": {"a": [25000000.50, 1e400]}},
       {"operation": "modify-define-beta", "spec": {"b": -0.0, "c": ["@(1,absent)", {"d": 123456789012345678901234567890.0}]}}]
  input: '{}'
  expect: {success: [{content: '{"a":[25000000.50,1e400],"b":-0.0,"c":{"d":123456789012345678901234567890.0}}'}]}

- name: what functions only choose keeps its digits
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation": "modify-overwrite", "spec": {
        "min": "=min(@(1,xs))", "max": "=max(@(1,xs))", "sum": "=doubleSum(@(1,xs))",
        "last": "=lastElement(@(1,xs))", "xs": "=sort", "zeros": "=sort"}}]
  input: '{"xs":[10.50,9.250,1e2],"zeros":[1,0,-0]}'
  expect:
    success:
      - content: '{"xs":[9.250,10.50,1e2],"zeros":[0,-0,1],"min":9.250,"max":1e2,"sum":119.75,"last":1e2}'

- name: remove, cardinality and sort among other steps
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - set: {field: c, value: 1.0}
        - jolt:
            spec:
              - {operation: remove, spec: {secret: ""}}
              - {operation: cardinality, spec: {c: MANY, b: ONE}}
              - {operation: sort}
  input: '{"secret":1,"b":[2.50,3],"a":null}'
  expect: {success: [{content: '{"a":null,"b":2.50,"c":[1.0]}'}]}

- name: parameters are the context of modify, and templates stay text
  processor: TransformJson
  properties:
    Pipeline: '[{"operation":"modify-overwrite","spec":{"site":"^site","t":"{{params.site}}"}}]'
    site: '${where}'
  inputs:
    - {content: '{}', attributes: {where: Seoul}}
    - {content: '{}', attributes: {where: '=size'}}
  expect:
    success:
      - content: '{"site":"Seoul","t":"{{params.site}}"}'
      - content: '{"site":"=size","t":"{{params.site}}"}'

- name: a spec for a whole array points to Top-Level Array
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"shift","spec":{"*":{"id":"[&1].key"}}}]'}
  input: '[{"id":1},{"id":2}]'
  expect: {failure: [{attributes: {error.record: '1'}, mentions: [Top-Level Array]}]}

- name: a spec for a whole array runs on one record
  processor: TransformJson
  properties:
    Pipeline: '[{"operation":"shift","spec":{"*":{"id":"[&1].key"}}}]'
    Top-Level Array: One Record
  input: '[{"id":1},{"id":2}]'
  expect: {success: [{content: '[{"key":1},{"key":2}]'}]}

- name: a repeated key is reported by name
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"sort"}]'}
  input: '{"a":[{"twin":1,"twin":2}]}'
  expect: {failure: [{attributes: {error.path: '$.a[0].twin'}, mentions: ["'twin' occurs twice"]}]}

- name: a chain that fails half way leaves the record as it was
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - jolt:
            spec: [{operation: remove, spec: {a: ""}}, {operation: shift, spec: {b: "&9"}}]
            on_failure: [{set: {field: why, value: "{{_ingest.on_failure_message}}"}}]
  input: '{"a":1,"b":2}'
  expect: {success: [{mentions: ['{"a":1,"b":2,"why":', 'Jolt operation 2 (shift)', 'goes up more levels']}]}

- name: a huge index from the data is an error of its record
  processor: TransformJson
  properties:
    Pipeline: '[{"operation":"shift","spec":{"v":"xs[@(1,i)]"}}]'
    Error Handling: Reject Record
  input: "{\"i\":2,\"v\":1}\n{\"i\":2000000000,\"v\":1}\n"
  expect:
    success: [{content: '{"xs":[null,null,1]}'}]
    rejected: [{mentions: [The index 2000000000]}]

- name: large indexes count together
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"shift","spec":{"*":{"*":"&1[&0]"}}}]'}
  input: '{"a":{"3000000":1},"b":{"3000000":1}}'
  expect: {failure: [{mentions: [The index 3000000, limit]}]}

- name: a value that is put inside itself is a copy
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"modify-overwrite","spec":{"self":"@(1)"}},{"operation":"sort"}]'}
  input: '{"z":1}'
  expect: {success: [{content: '{"self":{"z":1},"z":1}'}]}

- name: a value that is put in too many places
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - jolt:
            spec: [&tenfold {operation: shift, spec: {"@": [a, b, c, d, e, f, g, h, i, j]}},
              *tenfold, *tenfold, *tenfold, *tenfold, *tenfold, *tenfold, *tenfold, *tenfold, {operation: sort}]
  input: '{"a":1}'
  expect: {failure: [{mentions: [more than 2097152 values, Max Record Size]}]}

- name: a regular expression that runs away
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite","spec":{"r":"=replaceAll(@(1,r),@(1,re),'')","s":"=split(@(1,re),@(1,s))"}}]
  inputs:
    - content: '{"re":"(.*a){20}b","r":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}'
    - content: '{"re":"(.*a){20}b","s":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}'
  expect: {failure: [{mentions: [too much backtracking]}, {mentions: [too much backtracking]}]}

- name: an operation that names a class
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"io.joltcommunity.jolt.Sortr"}]'}
  invalid: [names a Java class]

- name: an unknown operation
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"sort"},{"operation":"shfit","spec":{"a":"b"}}]'}
  invalid: [operation 2, "Did you mean 'shift'?"]

- name: a spec that is no chain
  processor: TransformJson
  properties: {Pipeline: '{"processors":[{"jolt":{"spec":{"a":"b"}}}]}'}
  invalid: ['[{"operation": "shift", "spec": {…}}]']

- name: an operation without a spec
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"default"}]'}
  invalid: [(default) has nothing under "spec"]

- name: a target that Jolt refuses
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"shift","spec":{"a":"b.*"}}]'}
  invalid: [(shift) is not valid, 'b.*']

- name: a huge index in a default spec
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"default","spec":{"xs[]":{"2000000000":1}}}]'}
  invalid: ["The index '2000000000'"]

- name: a huge index in a modify spec
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"modify-default","spec":{"xs":{"[2000000000]":1}}}]'}
  invalid: ["The index '2000000000'"]

- name: a function that Jolt lacks
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"modify-overwrite-beta","spec":{"mail":"=sha256(@(1,mail))"}}]'}
  invalid: [sha256]

- name: an integer does not wrap
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"modify-overwrite-beta","spec":{"n":"=toInteger"}}]'}
  input: '{"n":3000000000}'
  expect: {success: [{content: '{"n":3000000000}'}]}

- name: whole numbers never wrap
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":"=intSum(2147483647,1)","b":"=longSum(@(1,big),1)",
       "c":"=multiply(@(1,big),2)","d":"=abs(-2147483648)","e":"=intSubtract(-2147483648,1)","f":"=toLong"}}]
  input: '{"big":9223372036854775807,"f":"123456789012345678901"}'
  expect: {success: [{content: '{"big":9223372036854775807,"f":123456789012345678901,"a":2147483648,"b":9223372036854775808,"c":18446744073709551614,"d":2147483648,"e":-2147483649}'}]}

- name: fractions are exact
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":"=doubleSum(0.1,0.2)","b":"=doubleSubtract(5,@(1,p))","c":"=max(1,1.5)",
       "d":"=divideAndRound(2,@(1,p),1)","e":"=multiply(3,0.12345678901234567891)","f":"=toDouble","g":"=divide(1,3)",
       "h":"=avg(@(1,f),@(1,f))","i":"=divideAndRound(0,'DOWN',@(1,p),1)"}}]
  input: '{"p":1.005,"f":9007199254740993}'
  expect: {success: [{content: '{"p":1.005,"f":9007199254740993.0,"a":0.3,"b":3.995,"c":1.5,"d":1.01,"e":0.37037036703703703673,"g":0.3333333333333333,"h":9007199254740993.0,"i":1.0}'}]}

- name: text and keys have the digits of their number
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite","spec":{"t":"=toString(@(1,n))","c":"=concat(@(1,n),' v',1.10)"}},
       {"operation":"shift","spec":{"t|c":"&","v":["@(1,n)","@(1,id)"]}}]
  input: '{"n":25000000.50,"id":18446744073709551617,"v":1}'
  expect: {success: [{content: '{"t":"25000000.50","c":"25000000.50 v1.10","25000000.50":1,"18446744073709551617":1}'}]}

- name: numbers that differ are no duplicates
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"xs":"=squashDuplicates"}}]
  input: '{"xs":[0.1,0.10,0.10000000000000000001]}'
  expect: {success: [{content: '{"xs":[0.1,0.10000000000000000001]}'}]}

- name: a fraction is not cut, nor replaced by the fallback
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"n":["=toInteger",0]}}]
  input: '{"n":12.5}'
  expect: {failure: [{attributes: {error.path: '$.n'}, mentions: ["toInteger", "fraction"]}]}

- name: a function that does not fit leaves nothing in clear
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"xs":{"*":{"card":"=substring(@(1,card),0,4)"}}}}]
  input: '{"xs":[{"card":"4111111111"},{"card":4111111111}]}'
  expect: {failure: [{attributes: {error.path: '$.xs[1].card'}, mentions: ["substring", "fallback"]}]}

- name: a sum passes over no text
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"xs":"=doubleSum"}}]
  input: '{"xs":[1,"1,5"]}'
  expect: {failure: [{mentions: ["doubleSum", "needs a number"]}]}

- name: a misfit is not hidden in text that is made of it
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":{"n":"=toInteger"},"*":"=toString"}}]
  input: '{"a":{"n":"x"}}'
  expect: {failure: [{attributes: {error.path: '$.a'}, mentions: ["toInteger"]}]}

- name: a fallback takes what does not fit, and null or absent gives nothing
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":["=toInteger",0],"b":"=toInteger","c":"=toInteger","d":"=(@(1,a))","e":["=toInteger","=noop"]}}]
  input: '{"a":"x","b":null,"e":"y"}'
  expect: {success: [{content: '{"a":0,"b":null,"e":"y","d":0}'}]}

- name: a misfit whose result is not used does no harm
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-default","spec":{"n":"=toInteger(@(1,s))"}}]
  input: '{"n":1,"s":"x"}'
  expect: {success: [{content: '{"n":1,"s":"x"}'}]}

- name: a short text and a single value give a result
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":"=substring(@(1,s),0,9)","b":"=join(',',@(1,s))","c":"=firstElement(@(1,s))","d":"=join(',','x',@(1,no))"}}]
  input: '{"s":"ab"}'
  expect: {success: [{content: '{"s":"ab","a":"ab","b":"ab","c":"ab","d":"x"}'}]}

- name: calls do not nest
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":"=concat(toUpper(@(1,a)),1)"}}]
  invalid: ["inside another call"]

- name: a misspelled function among choices
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"a":["=toUper",0]}}]
  invalid: ["Did you mean 'toUpper'?"]

- name: date functions read as the date step does
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"ms":"=toEpochMilli(@(1,t),'yyyy-MM-dd HH:mm z','Asia/Kolkata')",
       "u":"=formatDate(@(1,u),'yyyy-MM-dd HH:mm z','HH:mm')","v":"=dateAdd(@(1,v),'yyyy-MM-dd HH:mm','PT2H','Europe/Berlin')"}}]
  input: '{"t":"1970-01-01 05:30 IST","u":"2024-07-01 12:00 EST","v":"2024-03-31 01:30"}'
  expect: {success: [{content: '{"t":"1970-01-01 05:30 IST","u":"17:00","v":"2024-03-31 04:30","ms":0}'}]}

- name: a date function takes no 30 February
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"t":"=formatDate(@(1,t),'yyyyMMdd','yyyy-MM-dd')"}}]
  input: '{"t":"20240230"}'
  expect: {failure: [{mentions: ["formatDate", "is not a date"]}]}

- name: a date function with minutes for the month
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"t":"=fromEpochMilli(@(1,t),'yyyy-mm-dd','UTC')"}}]
  invalid: ["Months are MM"]

- name: a shift below a plain value
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"shift","spec":{"a":"x","b":"x.y"}}]
  input: '{"a":1,"b":2}'
  expect: {failure: [{mentions: ["'x.y'", "needs an object"]}]}

- name: a shift that appends to an object
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"shift","spec":{"a":"x.y","b":"x[]"}}]
  input: '{"a":1,"b":2}'
  expect: {failure: [{mentions: ["'x[]'", "needs an array"]}]}

- name: a shift whose key is absent
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"shift","spec":{"*":{"v":"@(1,k)"}}}]
  input: '{"a":{"k":"x","v":1},"b":{"v":2}}'
  expect: {failure: [{mentions: ["gives no key"]}]}

- name: a shift whose index is no whole number
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"shift","spec":{"v":"xs[@(1,i)]"}}]
  input: '{"i":1.5,"v":1}'
  expect: {failure: [{mentions: ["gives no index"]}]}

- name: a leading null keeps its position, and another entry may fill a null
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"shift","spec":{"xs":{"*":"ys"},"a":"c","b":"c"}}]
  input: '{"xs":[null,1],"a":null,"b":2}'
  expect: {success: [{content: '{"ys":[null,1],"c":2}'}]}

- name: a value with two targets changes in one alone
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"shift","spec":{"a":["x","y","z"],"b":"x.b"}},
       {"operation":"remove","spec":{"y":{"k":""}}}]
  input: '{"a":{"k":1},"b":2}'
  expect: {success: [{content: '{"x":{"k":1,"b":2},"y":{},"z":{"k":1}}'}]}

- name: squashing into another field leaves the source
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite-beta","spec":{"b":"=recursivelySquashNulls(@(1,a))"}}]
  input: '{"a":[null,[null]]}'
  expect: {success: [{content: '{"a":[null,[null]],"b":[[]]}'}]}

- name: a sorted array is an array for the next operation
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"modify-overwrite","spec":{"xs":"=sort"}},
       {"operation":"shift","spec":{"xs":{"0":"least"}}}]
  input: '{"xs":[2,1.5]}'
  expect: {success: [{content: '{"least":1.5}'}]}

- name: stars match a line break too
  processor: TransformJson
  properties:
    Pipeline: |
      [{"operation":"remove","spec":{"*_*_*":""}}]
  input: '{"a_b_c\nd":1,"e":2}'
  expect: {success: [{content: '{"e":2}'}]}

- name: a copy does not change with its source
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"modify-overwrite","spec":{"old":"@(1,a)","a":{"n":2}}}]'}
  input: '{"a":{"n":1}}'
  expect: {success: [{content: '{"a":{"n":2},"old":{"n":1}}'}]}

- name: defaults come in the order of the spec
  processor: TransformJson
  properties: {Pipeline: '[{"operation":"default","spec":{"z":1,"b[]":{"0":{"y":1,"c":2,"x":3}},"m":3,"a":4,"k":5}}]'}
  input: '{}'
  expect: {success: [{content: '{"z":1,"b":[{"y":1,"c":2,"x":3}],"m":3,"a":4,"k":5}'}]}
