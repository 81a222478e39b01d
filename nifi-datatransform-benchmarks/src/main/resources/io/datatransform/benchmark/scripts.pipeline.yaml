processors:
  - set: {field: event.kind, value: event}
  - script:
      description: Classify the action by a table
      params:
        allow: {outcome: success, type: allowed}
        deny: {outcome: failure, type: denied}
        reset: {outcome: unknown, type: end}
      source: |
        def entry = params.get(ctx.action.toLowerCase());
        if (entry == null) {
          return;
        }
        entry.forEach((key, value) -> { ctx.event[key] = value; });
  - script:
      description: Add up the traffic, and give the duration in nanoseconds
      if: ctx.source?.bytes != null && ctx.destination?.bytes != null
      source: |
        ctx.network = new HashMap();
        ctx.network.bytes = ctx.source.bytes + ctx.destination.bytes;
        ctx.event.duration = Long.parseLong(ctx.millis) * 1000000L;
  - script:
      description: Name the TCP flags
      params:
        names: [fin, syn, rst, psh, ack, urg]
      source: |
        int bits = ctx.flags;
        List names = new ArrayList();
        for (int i = 0; i < params.names.size(); i++) {
          if ((bits & (1 << i)) != 0) {
            names.add(params.names[i]);
          }
        }
        ctx.flags = names;
  - script:
      description: Turn a list of names and values into an object
      if: ctx.headers instanceof List
      source: |
        Map headers = new HashMap();
        for (def header : ctx.headers) {
          headers[header.name.toLowerCase().replace('-', '_')] = header.value.trim();
        }
        ctx.headers = headers;
  - script:
      description: Gather the addresses, each once
      source: |
        def all = [ctx.source.ip];
        for (def ip : ctx.forwarded.splitOnToken(',')) {
          if (ip != '' && !all.contains(ip)) {
            all.add(ip);
          }
        }
        ctx.related = ['ip': all];
  - remove: {field: [millis, forwarded]}
  - script:
      description: Drop nulls and empty values at any depth
      source: |
        boolean isEmpty(Object value) {
          if (value == null || value == '') {
            return true;
          } else if (value instanceof Map) {
            ((Map) value).values().removeIf(each -> isEmpty(each));
            return ((Map) value).size() == 0;
          } else if (value instanceof List) {
            ((List) value).removeIf(each -> isEmpty(each));
            return ((List) value).size() == 0;
          }
          return false;
        }
        isEmpty(ctx);
