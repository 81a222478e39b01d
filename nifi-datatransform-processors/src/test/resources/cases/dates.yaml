- name: a zone and a locale from the record
  processor: TransformJson
  properties:
    Error Handling: Reject Record
    Pipeline: |
      processors:
        - date: {field: t, target_field: t, formats: [d MMMM yyyy], timezone: "{{{zone}}}", locale: "{{{language}}}"}
        - remove: {keep: t}
  input: |
    {"t":"1 März 2024","zone":"Europe/Berlin","language":"de"}
    {"t":"1 March 2024","zone":"Asia/Soul","language":"en"}
    {"t":"1 March 2024","zone":"UTC","language":"xx"}
    {"t":"1 March 2024","zone":"-03:30","language":"en_US"}
  expect:
    success: [{content: '{"t":"2024-03-01T00:00:00.000+01:00"} {"t":"2024-03-01T00:00:00.000-03:30"}'}]
    rejected: [{mentions: ["Did you mean 'Asia/Seoul'?", "There is no locale 'xx'"]}]

- name: null and absent dates are passed over on request
  processor: TransformJson
  properties:
    Pipeline: |
      processors:
        - date_parts: {field: "xs[*].t", formats: [UNIX], ignore_missing: true, fields: {"xs[*].year": yyyy}}
        - date: {field: t, formats: [UNIX], ignore_missing: true}
  input: '{"xs":[{"t":null},{},{"t":0}]}'
  expect: {success: [{content: '{"xs":[{"t":null},{},{"t":0,"year":"1970"}]}'}]}

- name: a bad date among several is named by its place
  processor: TransformJson
  properties:
    Pipeline: '{"processors":[{"date":{"field":"xs[*].t","target_field":"xs[*].at","formats":["ISO8601","UNIX"]}}]}'
  input: '{"xs":[{"t":0},{"t":[]}]}'
  expect: {failure: [{attributes: {error.path: "$.xs[1].t"}}]}

- name: several dates cannot go to one field
  processor: TransformJson
  properties: {Pipeline: '{"processors":[{"date":{"field":"xs[*].t","formats":["UNIX"]}}]}'}
  invalid: ["@timestamp", line up]

- name: a misspelled zone is found before any data flows
  processor: TransformJson
  properties: {Pipeline: '{"processors":[{"date":{"field":"t","formats":["UNIX"],"timezone":"Seoul"}}]}'}
  invalid: [Asia/Seoul]

- name: a misspelled part gets a suggestion
  processor: TransformJson
  properties: {Pipeline: '{"processors":[{"date_parts":{"field":"t","formats":["UNIX"],"fields":{"w":"isoweek"}}}]}'}
  invalid: [isoweek, iso_week]

- name: an abbreviation means the zone that timezone names
  processor: TransformJson
  properties: {Pipeline: '- date: {field: t, target_field: t, formats: ["yyyy-MM-dd HH:mm z"], timezone: Asia/Kolkata}'}
  input: '{"t":"2024-01-15 12:00 IST"}'
  expect: {success: [{content: '{"t":"2024-01-15T12:00:00.000+05:30"}'}]}

- name: EDT and EST in the repeated hour
  processor: TransformJson
  properties: {Pipeline: '- date: {field: t, target_field: t, formats: ["yyyy-MM-dd HH:mm z"]}'}
  input: '{"t":"2024-11-03 01:30 EDT"} {"t":"2024-11-03 01:30 EST"}'
  expect: {success: [{content: '{"t":"2024-11-03T05:30:00.000Z"} {"t":"2024-11-03T06:30:00.000Z"}'}]}

- name: an abbreviation of several zones
  processor: TransformJson
  properties: {Pipeline: '- date: {field: t, formats: ["yyyy-MM-dd HH:mm z"]}'}
  input: '{"t":"2024-07-01 12:00 IST"}'
  expect: {failure: [{mentions: [IST, timezone]}]}

- name: minutes written for the month
  processor: TransformJson
  properties: {Pipeline: '- date: {field: t, formats: [ISO8601], output_format: yyyy-mm-dd}'}
  invalid: [MM]

- name: ISO8601 with a space for the T
  processor: TransformJson
  properties: {Pipeline: '- date: {field: t, target_field: t, formats: [ISO8601]}'}
  input: '{"t":"2024-03-01 09:30:00"}'
  expect: {success: [{content: '{"t":"2024-03-01T09:30:00.000Z"}'}]}
