/** Small working pipelines for an empty processor, each with a sample. */

import { firstLinePattern, guessPattern } from "./text/grok.js";

/** @typedef {{title: string, description: string, values: Record<string, string>}} Starter */

/** @type {Starter[]} */
const EXAMPLES = [
  {
    title: "Parse log lines",
    description: "with grok, and read their dates",
    values: {
      "Input Format": "Text Lines",
      Pipeline: `processors:
  - grok:
      field: message
      patterns:
        - '%{HTTPDATE:time} %{IP:client} %{WORD:method} %{NOTSPACE:path} %{INT:status:int}'
  - date:
      field: time
      formats: ['dd/MMM/yyyy:HH:mm:ss Z']
  - set:
      if: "ctx.status >= 500"
      field: alert
      value: true
  - remove:
      field: [message, time]
`,
      Sample: `01/Mar/2024:09:30:00 +0100 192.0.2.7 GET /cart 200
01/Mar/2024:09:30:02 +0100 192.0.2.41 POST /pay 503
`,
    },
  },
  {
    title: "Clean up JSON",
    description: "rename and convert fields",
    values: {
      "Input Format": "JSON",
      Pipeline: `processors:
  - rename:
      field: qty
      target_field: quantity
  - convert:
      field: quantity
      type: integer
  - remove_empty: {}
`,
      Sample: `{"id": 1, "qty": "3", "price": 19.90, "note": ""}
{"id": 2, "qty": "12", "price": 5.00, "note": "gift"}
`,
    },
  },
  {
    title: "Filter CSV rows",
    description: "drop some, and calculate a field",
    values: {
      "Input Format": "CSV",
      Pipeline: `processors:
  - drop:
      if: "ctx.quantity == 0"
  - script:
      source: ctx.total = ctx.quantity * ctx.price
`,
      Sample: "item,quantity,price\npen,3,1.50\nink,0,7.25\n",
    },
  },
  {
    title: "Reshape with Jolt",
    description: "a chain works as it is",
    values: {
      "Input Format": "JSON",
      Pipeline: `[
  {
    "operation": "shift",
    "spec": {"user": {"name": "customer"}, "items": {"*": {"sku": "skus[]"}}}
  }
]
`,
      Sample: '{"user": {"name": "A-17"}, "items": [{"sku": "pen"}, {"sku": "ink"}]}\n',
    },
  },
];

/** An example never takes the place of the user's own sample. @param {string} sample @param {string} format @returns {Starter[]} */
export function startersFor(sample, format) {
  if (sample.trim() === "") {
    return EXAMPLES;
  }
  const own = {
    title: "Start with a step",
    description: "choose one from a list",
    values: { Pipeline: "processors:\n  - " },
  };
  if (format === "CSV" || (format === "JSON" && looksLikeJson(sample))) {
    return [own];
  }
  const first = firstLinePattern(sample);
  const pattern = guessPattern(sample).replaceAll("'", "''");
  const Pipeline = `processors:\n  - grok:\n      field: message\n      patterns:\n        - '${pattern}'\n`;
  return [
    {
      title: "Suggest a grok pattern",
      description: first ? "and join the lines of a stack trace" : "that fits the sample's lines",
      values: { "Input Format": "Text Lines", Pipeline, ...(first && { "First Line Pattern": first }) },
    },
    own,
  ];
}

/** A log line may start with a bracket too. @param {string} sample */
export function looksLikeJson(sample) {
  return /^[\s\uFEFF]*(?:\{|\[\s*(?:[[{"\]]|[-\d.]+\s*,|$))/.test(sample);
}
