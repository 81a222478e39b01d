processors:
  - grok:
      field: message
      patterns: ['^%{COMBINEDAPACHELOG}$']
      ecs_compatibility: v1
  - date: {field: timestamp, formats: ['dd/MMM/yyyy:HH:mm:ss Z']}
  - uri_parts: {field: url.original, ignore_missing: true}
  - user_agent: {field: user_agent.original, ignore_missing: true}
  - remove: {field: [message, timestamp]}
on_failure:
  - set: {field: error.message, value: '{{_ingest.on_failure_message}}'}
  - route: {to: errors}
tests:
  - name: a request becomes typed fields
    input_format: text_lines
    input: '192.0.2.7 - - [01/Mar/2024:08:30:00 +0900] "GET /cart?item=42 HTTP/1.1" 200 5120 "-" "curl/8.5.0"'
    output:
      '@timestamp': '2024-02-29T23:30:00.000Z'
      source: {address: 192.0.2.7}
      http:
        version: '1.1'
        request: {method: GET}
        response: {status_code: 200, body: {bytes: 5120}}
      url: {original: '/cart?item=42', path: /cart, query: item=42, scheme: null, domain: null}
      user_agent: {original: curl/8.5.0, name: curl, version: 8.5.0, device: {name: Other}}
  - name: a line that is cut off goes to errors
    input_format: text_lines
    input: '192.0.2.9 - - [01/Mar/2024:08:30:03 +0900] "GET /sho'
    route: errors
