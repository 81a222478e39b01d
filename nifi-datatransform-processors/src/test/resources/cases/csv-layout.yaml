# Which row is the header
- name: no header, bank rows
  processor: ConvertCsvToJson
  input: "2024-03-01,Bakery,-4.50\n2024-03-02,Kiosk,-2.00\n2024-03-03,Rent,-700.00\n"
  expect: {failure: [{mentions: ["Header to None", "Skip Rows to 0"]}]}

- name: no header, and one row
  processor: ConvertCsvToJson
  input: "27 Feb 2018,Bakery,7.80\n"
  expect: {failure: [{mentions: ["Header to None"]}]}

- name: no header, and only codes
  processor: ConvertCsvToJson
  input: "AB-12,north\nXY-345,south\nCD-6,east\n"
  expect: {failure: [{mentions: ["Header to None"]}]}

- name: no header, and a word that comes again
  processor: ConvertCsvToJson
  input: "ann,open\nbob,open\ncy,shut\ndee,open\n"
  expect: {failure: [{mentions: ["Header to None"]}]}

- name: no header, and keys with one prefix
  processor: ConvertCsvToJson
  input: "app.open,Open\napp.save,Save\napp.quit,Quit\napp.help,Help\n"
  expect: {failure: [{mentions: [Header to None]}]}

- name: no header, and a numbered key above the next one
  processor: ConvertCsvToJson
  input: "Q1,Age\nQ2,Town\nweight,Share\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and a prefix that only the first keys share
  processor: ConvertCsvToJson
  input: "file.open,Open\nfile.save,Save\nfile.quit,Quit\nhelp,Help\nabout,About\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and a sentence above sentences
  processor: ConvertCsvToJson
  input: "lost,The line has gone dead.\nwait,One moment.\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and words in order
  processor: ConvertCsvToJson
  input: "Alder\nAlmond\nAsh\nBeech\nBirch\nCedar\nElm\nFir\nHazel\nLarch\nMaple\nOak\nPine\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and a number above an empty column
  processor: ConvertCsvToJson
  input: "4711,Bakery,card\n,Kiosk,cash\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and one word above numbers in a short file
  processor: ConvertCsvToJson
  input: "20240301,none due,4.50\n20240302,17,2.00\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and one row that has the same text twice
  processor: ConvertCsvToJson
  input: "\"Log in\", \"Log in\"\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: a header whose values start with its names
  processor: ConvertCsvToJson
  input: "user_id,Item\nuser_1,Item 1\nuser_2,Item 2\n"
  expect: {success: [{content: '{"user_id":"user_1","Item":"Item 1"} {"user_id":"user_2","Item":"Item 2"}'}]}

- name: a header with a statement above short answers
  processor: ConvertCsvToJson
  input: "who,I like my work.\nann,Agree\nbob,Disagree\n"
  expect: {success: [{content: '{"who":"ann","I like my work.":"Agree"} {"who":"bob","I like my work.":"Disagree"}'}]}

- name: no header, and a note above numbers beside words that come again
  processor: ConvertCsvToJson
  input: "north,tea,ask\nnorth,tea,4\nnorth,tea,6\nsouth,rice,2\n"
  expect: {failure: [{mentions: [Header to None, Skip Rows to 0]}]}

- name: no header, and short codes in order
  processor: ConvertCsvToJson
  input: "AB,land BBB\nAC,land CCC\nAD,land DDD\nAE,land EEE\nAF,land FFF\nAG,land GGG\nAH,land HHH\nAI,land III\nAJ,land JJJ\n"
  expect: {failure: [{mentions: [Header to None]}]}

- name: no header, and one row of numbers in order
  processor: ConvertCsvToJson
  input: "4,5,6\n"
  expect: {failure: [{mentions: [Header to None]}]}

- name: no header, though names are given
  processor: ConvertCsvToJson
  properties: {Column Names: "a, b"}
  input: "1,2.5\n2,3.5\n"
  expect: {failure: [{mentions: ["Header to None"]}]}

- name: no header and no names
  processor: ConvertCsvToJson
  properties: {Header: "None"}
  input: "2024-03-01,Bakery,-4.50\n"
  expect: {success: [{content: '{"column_1":"2024-03-01","column_2":"Bakery","column_3":-4.50}'}]}

- name: no header, and a short first row
  processor: ConvertCsvToJson
  properties: {Header: "None"}
  input: "1\n2,,x\n3,,y\n"
  expect: {success: [{content: '{"column_1":1,"column_2":null,"column_3":null} {"column_1":2,"column_2":null,"column_3":"x"} {"column_1":3,"column_2":null,"column_3":"y"}'}]}

- name: no header rows
  processor: ConvertCsvToJson
  properties: {Header Rows: "0"}
  input: "1,2\n"
  expect: {success: [{content: '{"column_1":1,"column_2":2}'}]}

- name: years are an ordinary header
  processor: ConvertCsvToJson
  input: "land,2021,2022\nNorth,14,17\nSouth,9,1980\n"
  expect: {success: [{content: '{"land":"North","2021":14,"2022":17} {"land":"South","2021":9,"2022":1980}'}]}

- name: one year is an ordinary header
  processor: ConvertCsvToJson
  input: "land,2021\nNorth,14\nSouth,9\n"
  expect: {success: [{content: '{"land":"North","2021":14} {"land":"South","2021":9}'}]}

- name: dates above counts are an ordinary header
  processor: ConvertCsvToJson
  input: "land,2024-03-01,1/2/24\nNorth,14,17\n"
  expect: {success: [{content: '{"land":"North","2024-03-01":14,"1/2/24":17}'}]}

- name: numbered columns are an ordinary header
  processor: ConvertCsvToJson
  input: "word,0,1,2\ntea,0.5,0.25,1\n"
  expect: {success: [{content: '{"word":"tea","0":0.5,"1":0.25,"2":1}'}]}

- name: words above words are an ordinary header
  processor: ConvertCsvToJson
  input: "name,city\nAnn,Rome\nBob,Oslo\n"
  expect: {success: [{content: '{"name":"Ann","city":"Rome"} {"name":"Bob","city":"Oslo"}'}]}

- name: Skip Rows settles where the header is
  processor: ConvertCsvToJson
  properties: {Skip Rows: "0"}
  input: "0.5,1.5\n3.25,4.75\n"
  expect: {success: [{content: '{"0.5":3.25,"1.5":4.75}'}]}

- name: Header Rows settles that there is a header
  processor: ConvertCsvToJson
  properties: {Header Rows: "1"}
  input: "0.5,1.5\n3.25,4.75\n"
  expect: {success: [{content: '{"0.5":3.25,"1.5":4.75}'}]}

- name: label and value lines above the header
  processor: ConvertCsvToJson
  input: "Account,555,\nPeriod,March,\n,,\nDate,Payee,Amount\n2024-03-02,Bakery,-4.50\n2024-03-03,Kiosk,-2.00\n"
  expect: {failure: [{mentions: ["Set Skip Rows to 3"]}]}

- name: label and value lines as wide as the table
  processor: ConvertCsvToJson
  input: "Account,555\nOwner,Ann\nPeriod,March\nDate,Amount\n2024-03-02,-4.50\n2024-03-03,-2.00\n"
  expect: {failure: [{mentions: ["Set Skip Rows to 3"]}]}

- name: label and value lines above a table of words
  processor: ConvertCsvToJson
  input: "List,staff,,\nBy,Ann,,\nname,city,role,team\nBob,Oslo,cook,red\n"
  expect: {failure: [{mentions: ["Set Skip Rows to 2"]}]}

- name: label and value lines above a header of years
  processor: ConvertCsvToJson
  input: "Source,Census,,\nUpdated,18/10/2018,,\nland,code,1960,1961\nNorth,NO,54,55\nSouth,SO,8,9\n"
  expect: {failure: [{mentions: [Set Skip Rows to 2]}]}

- name: a second table
  processor: ConvertCsvToJson
  input: "id,qty\n1,4\n2,6\n\nyear,cost\n2023,5\n2024,7\n"
  expect: {failure: [{mentions: ["several tables"]}]}

- name: a header with one blank name is no title
  processor: ConvertCsvToJson
  input: ",city\nrow1,Paris\nrow2,Rome\n"
  expect: {failure: [{mentions: ["Set Skip Rows to 0"]}]}

- name: rows with one cell below such a header are no titles
  processor: ConvertCsvToJson
  input: ",,note\na,,\na,,\na,,\na,,\na,,\nb,x,y\nc,z,w\n"
  expect: {failure: [{mentions: ["Set Skip Rows to 0"]}]}

- name: a title above words
  processor: ConvertCsvToJson
  input: "Staff,,\nname,city,role\nAnn,Rome,cook\n"
  expect: {success: [{content: '{"name":"Ann","city":"Rome","role":"cook"}'}]}

- name: a separator within a quoted table does not make titles
  processor: ConvertCsvToJson
  input: "id,text\n1,a\n2,\"like this:\nn|v\n1|2\n3|4\n5|6\n7|8\"\n"
  expect: {failure: [{mentions: ["Set Separator"]}]}

- name: one column whose values hold a bar
  processor: ConvertCsvToJson
  input: "genre\nDrama\nComedy\nAction|Crime\nDrama|War\n"
  expect: {failure: [{mentions: ["set Separator"]}]}

- name: one column whose values all hold a semicolon
  processor: ConvertCsvToJson
  input: "tags\na;b;c\nd;e;f\n"
  expect: {failure: [{mentions: ["set Separator"]}]}

- name: one column whose values hold a comma
  processor: ConvertCsvToJson
  input: "name\nSmith, Ann\nDoe, Bob\n"
  expect: {failure: [{mentions: ["set Separator"]}]}

- name: one column of lists, and no header
  processor: ConvertCsvToJson
  properties: {Header: "None"}
  input: "Action|Crime\nDrama\nComedy\n"
  expect: {failure: [{mentions: ["Set Separator"]}]}

- name: Separator settles that there is one column
  processor: ConvertCsvToJson
  properties: {Separator: ","}
  input: "genre\nDrama\nAction|Crime\nDrama|War\n"
  expect: {success: [{content: '{"genre":"Drama"} {"genre":"Action|Crime"} {"genre":"Drama|War"}'}]}

# Several header rows
- name: a row of units under the header
  processor: ConvertCsvToJson
  input: "depth,heat\nm,degC\n1.5,11.2\n3.0,10.9\n4.5,10.1\n"
  expect: {failure: [{mentions: ["Header Rows to 2"]}]}

- name: three header rows
  processor: ConvertCsvToJson
  input: ",flow,heat\n,W/m2,degC\n,Avg,Avg\n0,1.5,2.5\n1,1.5,2.5\n2,1.5,2.5\n3,1.5,2.5\n4,1.5,2.5\n5,1.5,2.5\n6,1.5,2.5\n7,1.5,2.5\n"
  expect: {failure: [{mentions: [Header Rows]}]}

- name: a unit for only one column
  processor: ConvertCsvToJson
  input: "name,height\n,cm\nAnn,170\nBob,181\n"
  expect: {failure: [{mentions: ["Header Rows to 2"]}]}

- name: a currency sign as the unit
  processor: ConvertCsvToJson
  input: "id,amount\n,$\n1,2.50\n2,4.00\n"
  expect: {failure: [{mentions: [Header Rows to 2]}]}

- name: a line under the names
  processor: ConvertCsvToJson
  input: "id,amount\n--,------\n1,2.50\n2,4.00\n"
  expect: {failure: [{mentions: [Header Rows]}]}

- name: a second header row as surveys write it
  processor: ConvertCsvToJson
  input: "id,Colour,Size\n,Response,Response\n1,red,big\n2,red,big\n3,red,big\n4,red,big\n5,red,big\n6,red,big\n"
  expect: {failure: [{mentions: [Header Rows to 2]}]}

- name: names that are written in both header rows
  processor: ConvertCsvToJson
  input: "show,season,round\nshow,season,1\nQuiz,a,2\nNews,b,3\n"
  expect: {failure: [{mentions: [Header Rows to 2]}]}

- name: missing values under the header are no units
  processor: ConvertCsvToJson
  input: "a,b\nNA,-\n1,2\n3,4\n"
  expect: {success: [{content: '{"a":"NA","b":"-"} {"a":"1","b":"2"} {"a":"3","b":"4"}'}]}

- name: two header rows, declared
  processor: ConvertCsvToJson
  properties: {Header Rows: "2"}
  input: "depth,heat\nm,degC\n1.5,11.2\n"
  expect: {success: [{content: '{"depth m":1.5,"heat degC":11.2}'}]}

- name: two header rows with blank cells, below a title
  processor: ConvertCsvToJson
  properties: {Header Rows: "2"}
  input: "Survey,,\nid,depth,heat\n,m,degC\n1,1.5,11.2\n"
  expect: {success: [{content: '{"id":1,"depth m":1.5,"heat degC":11.2}'}]}

- name: the first of two header rows is no title
  processor: ConvertCsvToJson
  properties: {Header Rows: "2"}
  input: ",Money,\nid,net,tax\n1,2,3\n2,4,6\n"
  expect: {failure: [{mentions: ["Set Skip Rows to 0"]}]}

- name: one header row, declared
  processor: ConvertCsvToJson
  properties: {Header Rows: "1"}
  input: "depth,heat\nm,degC\n1.5,11.2\n"
  expect: {success: [{content: '{"depth":"m","heat":"degC"} {"depth":"1.5","heat":"11.2"}'}]}

# Totals and notes
- name: a total under the table
  processor: ConvertCsvToJson
  input: "id,qty\n1,4\n2,6\n3,5\nTotal,15\n"
  expect: {failure: [{mentions: ["Skip Footer Rows to 1"]}]}

- name: any label that alone makes a column text
  processor: ConvertCsvToJson
  input: "id,qty\n1,4\n2,6\nKeskiarvo,5\n\nSource: stock list\n"
  expect: {failure: [{mentions: ["Skip Footer Rows to 2"]}]}

- name: a total under names
  processor: ConvertCsvToJson
  input: "land,qty\nNorth,4\nSouth,6\nTOTAL,10\n"
  expect: {failure: [{mentions: ["Skip Footer Rows to 1"]}]}

- name: a total of a table with subtotals
  processor: ConvertCsvToJson
  input: "kind,a,b\nLost,4,5\nof which late,2,3\nWon,6,7\nTotal cases,10,12\n"
  expect: {failure: [{mentions: [Skip Footer Rows to 1]}]}

- name: totals that are averages
  processor: ConvertCsvToJson
  input: "school,rate\nNorth,4.5\nSouth,6.5\nState Totals,5.5\n"
  expect: {failure: [{mentions: [Skip Footer Rows to 1]}]}

- name: a total under dates
  processor: ConvertCsvToJson
  input: "day,amount\n2024-03-01,-5\n2024-03-02,2\nTransactions Total,-3\n"
  expect: {failure: [{mentions: [Skip Footer Rows to 1]}]}

- name: a sum without a label
  processor: ConvertCsvToJson
  input: "land,qty\nNorth,4\nSouth,6\n,10\n"
  expect: {failure: [{mentions: ["Skip Footer Rows to 1"]}]}

- name: a note under names
  processor: ConvertCsvToJson
  input: "land,qty\nNorth,4\nSouth,6\n* estimated\n"
  expect: {failure: [{mentions: ["Skip Footer Rows to 1"]}]}

- name: a name that starts with Total is data
  processor: ConvertCsvToJson
  input: "film,year\nAlien,1979\nHeat,1995\nTotal Recall,1990\n"
  expect: {success: [{content: '{"film":"Alien","year":1979} {"film":"Heat","year":1995} {"film":"Total Recall","year":1990}'}]}

- name: Total as a category is data
  processor: ConvertCsvToJson
  input: "sex,n\nmen,1\nTotal,1\nmen,2\nTotal,2\n"
  expect: {success: [{content: '{"sex":"men","n":1} {"sex":"Total","n":1} {"sex":"men","n":2} {"sex":"Total","n":2}'}]}

- name: a word in a later cell of the last row is data
  processor: ConvertCsvToJson
  input: "id,qty\n1,4\n2,6\n3,pending\n"
  expect: {success: [{content: '{"id":1,"qty":"4"} {"id":2,"qty":"6"} {"id":3,"qty":"pending"}'}]}

- name: a short last row is data
  processor: ConvertCsvToJson
  input: "item,qty\ntea,4\nsalt,6\nrice\n"
  expect: {success: [{content: '{"item":"tea","qty":4} {"item":"salt","qty":6} {"item":"rice","qty":null}'}]}

- name: a total under the table, declared
  processor: ConvertCsvToJson
  properties: {Skip Footer Rows: "1"}
  input: "id,qty\n1,4\n2,6\nTotal,10\n\n"
  expect: {success: [{content: '{"id":1,"qty":4} {"id":2,"qty":6}'}]}

- name: a skipped footer has no say in columns, marks or errors
  processor: ConvertCsvToJson
  properties: {Skip Footer Rows: "2"}
  input: "id,qty,\n1,4,\n\nTotal,\"1,000\",x\n\n\"so\" on,1,2,3\n"
  expect: {success: [{content: '{"id":1,"qty":4}'}]}

- name: no footer, declared
  processor: ConvertCsvToJson
  properties: {Skip Footer Rows: "0"}
  input: "id,qty\n1,4\n2,6\nTotal,10\n"
  expect: {success: [{content: '{"id":"1","qty":4} {"id":"2","qty":6} {"id":"Total","qty":10}'}]}

- name: a total that a declared type refuses is one bad record
  processor: ConvertCsvToJson
  properties: {Column Types: "id: int", Error Handling: Reject Record}
  input: "id,qty\n1,4\n2,6\nTotal,10\n"
  expect: {success: [{content: '{"id":1,"qty":4} {"id":2,"qty":6}'}], rejected: [{mentions: [Total]}]}

- name: a line of signs under the table
  processor: ConvertCsvToJson
  input: "item,qty\ntea,4\nrice,6\n-----\n"
  expect: {failure: [{mentions: [Skip Footer Rows to 1]}]}
