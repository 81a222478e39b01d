processors:
  - grok:
      field: message
      patterns:
        - >-
          ^%{IPORHOST:source.address} - (?:-|%{DATA:user.name}) \[%{HTTPDATE:time}\]
          "%{WORD:http.request.method} %{DATA:url.original} HTTP/%{NUMBER:http.version}"
          %{NUMBER:http.response.status_code:long} (?:-|%{NUMBER:http.response.body.bytes:long})
          "(?:-|%{DATA:http.request.referrer})" "%{DATA:user_agent.original}"$
  - date: {field: time, formats: ["dd/MMM/yyyy:HH:mm:ss Z"]}
  - user_agent: {field: user_agent.original}
  - uri_parts: {field: url.original}
  - remove: {field: [message, time]}
