- name: a list in one column does not decide another's decimal mark
  processor: ConvertCsvToJson
  input: "qty,sizes\n\"1,234\",\"8,10\"\n\"2,500\",\"10,12\"\n"
  expect: {failure: [{mentions: ["Decimal Mark"]}]}

- name: nor does it decide what a point means
  processor: ConvertCsvToJson
  input: "qty,sizes\n1.234,\"8,10\"\n"
  expect: {failure: [{mentions: ["Decimal Mark"]}]}

- name: between semicolons one column shows the mark of all
  processor: ConvertCsvToJson
  input: "a;b\n1,234;8,10\n"
  expect: {success: [{content: '{"a":1.234,"b":8.10}'}]}

- name: thousands commas in a declared bigint
  processor: ConvertCsvToJson
  properties: {Column Types: "pop: bigint"}
  input: "district,pop\nNorth,\"570,500\"\nIsle,900\n"
  expect: {success: [{content: '{"district":"North","pop":570500} {"district":"Isle","pop":900}'}]}

- name: thousands points in a declared bigint
  processor: ConvertCsvToJson
  properties: {Column Types: "pop: bigint"}
  input: "district;pop\nNorth;570.500\nAll;1.570.500\n"
  expect: {success: [{content: '{"district":"North","pop":570500} {"district":"All","pop":1570500}'}]}

- name: a fraction in a declared bigint is not taken for thousands
  processor: ConvertCsvToJson
  properties: {Column Types: "pop: bigint"}
  input: "pop,rate\n1.234,2.5\n"
  expect: {failure: [{mentions: ["1.234", "bigint"]}]}

- name: codes with an E stay text, and real exponents are numbers
  processor: ConvertCsvToJson
  input: "lot,p\n12E3,1e-5\n47E590003,2.5E3\n5120,1E+10\n"
  expect: {success: [{content: '{"lot":"12E3","p":1e-5} {"lot":"47E590003","p":2.5E3} {"lot":"5120","p":1E+10}'}]}

- name: a declared double takes any exponent
  processor: ConvertCsvToJson
  properties: {Column Types: "p: double"}
  input: "p\n12E3\n"
  expect: {success: [{content: '{"p":12E3}'}]}

- name: CP949 is the code page of Korean Windows
  processor: ConvertCsvToJson
  properties: {Character Set: "CP949"}
  inputs: [{content: "name,dir\n앜,C:\\temp\n", charset: x-windows-949}]
  expect: {success: [{content: '{"name":"앜","dir":"C:\\temp"}'}]}

- name: EUC-KR reads all of 949
  processor: ConvertCsvToJson
  properties: {Character Set: "euc-kr"}
  inputs: [{content: "name,n\n똠,1\n", charset: x-windows-949}]
  expect: {success: [{content: '{"name":"똠","n":1}'}]}

- name: CP932 is the code page of Japanese Windows
  processor: ConvertCsvToJson
  properties: {Character Set: "cp932"}
  inputs: [{content: "name,dir\n①髙,C:\\temp\n", charset: windows-31j}]
  expect: {success: [{content: '{"name":"①髙","dir":"C:\\temp"}'}]}

- name: CP936 has the euro sign of Windows
  processor: ConvertCsvToJson
  properties: {Character Set: "CP936"}
  inputs: [{content: "name,n\n€镕,1\n", charset: x-mswin-936}]
  expect: {success: [{content: '{"name":"€镕","n":1}'}]}

- name: CP950 is the code page of Windows in Taiwan
  processor: ConvertCsvToJson
  properties: {Character Set: "CP950"}
  inputs: [{content: "name,n\n€碁,1\n", charset: x-windows-950}]
  expect: {success: [{content: '{"name":"€碁","n":1}'}]}

- name: a UTF-8 mark wins over Character Set
  processor: ConvertCsvToJson
  properties: {Character Set: "windows-1252"}
  input: "\uFEFFname,city\nx,Köln\n"
  expect: {success: [{content: '{"name":"x","city":"Köln"}'}]}

- name: a mark of UTF-16LE
  processor: ConvertCsvToJson
  inputs: [{content: "\uFEFF이름\tqty\r\n차\t2\r\n", charset: UTF-16LE}]
  expect: {success: [{content: '{"이름":"차","qty":2}'}]}

- name: a mark of UTF-16BE
  processor: ConvertCsvToJson
  inputs: [{content: "\uFEFF이름\tqty\r\n차\t2\r\n", charset: UTF-16BE}]
  expect: {success: [{content: '{"이름":"차","qty":2}'}]}

- name: a mark of UTF-32LE
  processor: ConvertCsvToJson
  inputs: [{content: "\uFEFF이름\tqty\r\n차\t2\r\n", charset: UTF-32LE}]
  expect: {success: [{content: '{"이름":"차","qty":2}'}]}

- name: a typographic minus, and spaces between thousands
  processor: ConvertCsvToJson
  input: "a;b\n\u22122,5;1 600\n1 234,50;900\n"
  expect: {success: [{content: '{"a":-2.5,"b":"1 600"} {"a":1234.50,"b":"900"}'}]}

- name: a quoted cell among cells with a space before them
  processor: ConvertCsvToJson
  input: "id, name\n1, Ann\n2,\"Cy, Jr.\"\n"
  expect: {success: [{content: '{"id":1,"name":"Ann"} {"id":2,"name":"Cy, Jr."}'}]}

- name: a space, then a quoted cell with a comma
  processor: ConvertCsvToJson
  input: "\"No\", \"Item\", \"Cost\"\n1, \"Socks, wool\", 7.97\n2, \"Tea\", 2.10\n"
  expect: {success: [{content: '{"No":1,"Item":"Socks, wool","Cost":7.97} {"No":2,"Item":"Tea","Cost":2.10}'}]}

- name: a space after a closing quote
  processor: ConvertCsvToJson
  input: "a,b\n\"x\" ,1\n"
  expect: {success: [{content: '{"a":"x","b":1}'}]}

- name: row names without a header cell, as R writes them
  processor: ConvertCsvToJson
  input: "\"a\";\"b\"\n\"first\";5;6\n\"second\";7;8\n"
  expect: {success: [{content: '{"column_1":"first","a":5,"b":6} {"column_1":"second","a":7,"b":8}'}]}

- name: the end mark of a DOS export
  processor: ConvertCsvToJson
  input: "a,b\r\n1,2\r\n\x1A"
  expect: {success: [{content: '{"a":1,"b":2}'}]}

- name: a separator in quotes after a space shows that the column's other quotes are no text
  processor: ConvertCsvToJson
  input: "a,b\n1, \"Tea\"\n2,  \"Socks, wool\" \n"
  expect: {success: [{content: '{"a":1,"b":"Tea"} {"a":2,"b":"Socks, wool"}'}]}

- name: ditto marks after a space join no rows
  processor: ConvertCsvToJson
  input: "a,b\n1,x\n2, \"\n3, \"\n"
  expect: {success: [{content: '{"a":1,"b":"x"} {"a":2,"b":" \""} {"a":3,"b":" \""}'}]}

- name: a line break within quotes after a space
  processor: ConvertCsvToJson
  input: "a, b, c\n1, \"x\ny\"\n"
  properties: {Skip Footer Rows: "0", Header Rows: "1"}
  expect: {failure: [{mentions: [space before its opening quote], attributes: {error.path: $.b}}]}

- name: rows that are all too long are no row names unless they are quoted as R does
  processor: ConvertCsvToJson
  input: "item,price\ntea,1,50\nrice,2,25\n"
  expect: {failure: [{}]}

- name: with all types declared, a later row still decides the decimal mark
  processor: ConvertCsvToJson
  properties: {Column Types: "a: string\nb: double"}
  input: "a;b\nx;1\ny;1.500\nz;2,5\n"
  expect: {success: [{content: '{"a":"x","b":1} {"a":"y","b":1500} {"a":"z","b":2.5}'}]}

- name: with all types declared, totals still fail the file
  processor: ConvertCsvToJson
  properties: {Column Types: "a: string\nb: int"}
  input: "a,b\nx,1\ny,2\nTotal,3\n"
  expect: {failure: [{mentions: [Skip Footer Rows]}]}

- name: a separator and a quote outside ASCII
  processor: ConvertCsvToJson
  properties: {Separator: "§", Quote Character: "þ"}
  input: "a§b\né©§þx§þþ\"þ\n"
  expect: {success: [{content: '{"a":"é©","b":"x§þ\""}'}]}

- name: ditto marks after a space join no cells
  processor: ConvertCsvToJson
  inputs:
    - {content: "name, city, state, n\nAnn, Rome, IT, 1\nBob, \", \", 2"}
    - {content: "name, city, state, n, m\nAnn, Rome, IT, 1, 1\nBob, \", IT, \", 2\nCy, Bern, CH, 3, 3"}
  expect: {failure: [{mentions: [Line 3, same as above]}, {mentions: [Line 3, same as above]}]}

- name: DOS end marks that are repeated, or have a line break after them
  processor: ConvertCsvToJson
  inputs: [{content: "a,b\r\n1,2\r\n\x1A\r\n"}, {content: "a,b\r\n1,2\x1A\x1A\x1A\n\x1A"}]
  expect: {success: [{content: '{"a":1,"b":2}'}, {content: '{"a":1,"b":2}'}]}
