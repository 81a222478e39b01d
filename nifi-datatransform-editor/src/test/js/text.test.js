import assert from "node:assert/strict";
import { test } from "node:test";
import { varyingPaths } from "../../main/webapp/js/answer.js";
import { firstLinePattern, guessPattern } from "../../main/webapp/js/text/grok.js";
import { exactPlace } from "../../main/webapp/js/text/places.js";
import { pretty } from "../../main/webapp/js/text/pretty.js";
import {
  asTyped,
  escapeReferences,
  referencesIn,
  refusedReferences,
  unescapeReferences,
} from "../../main/webapp/js/text/references.js";

test("JSON is laid out with its digits and its text as they are", () => {
  const text = pretty('{"a":[12345678901234567890.10],"b":"{,\\":","c":{}}', false).map((piece) => piece.text);
  assert.equal(text.join(""), '{\n  "a": [\n    12345678901234567890.10\n  ],\n  "b": "{,\\":",\n  "c": {}\n}');
});

test("a first grok pattern is guessed from a line", () => {
  assert.equal(
    guessPattern("2024-03-01T09:30:00Z [WARN] 192.0.2.7 took=12ms could not reach it"),
    "^%{TIMESTAMP_ISO8601:time} \\[%{LOGLEVEL:level}\\] %{IP:ip} took=%{INT:took:long}ms %{GREEDYDATA:text}",
  );
  assert.equal(guessPattern('192.0.2.7 - - [01/Mar/2024:09:30:00 +0000] "GET / HTTP/1.1" 200 5'), "%{COMMONAPACHELOG}");
  assert.equal(guessPattern("a|b"), "^%{WORD:word}\\|%{WORD:word_2}$");
});

test("only parameters that exist and are not sensitive may be used", () => {
  const parameters = [
    { name: "a b", sensitive: false },
    { name: "key", sensitive: true },
  ];
  assert.deepEqual(referencesIn("##{no} ###{'a b'}"), [{ name: "a b", line: 1, column: 8 }]);
  const refused = refusedReferences("Pipeline", "#{a b}\n#{key}\n#{other}", parameters);
  assert.deepEqual(
    refused.map((problem) => problem.place?.line),
    [2, 3],
  );
  assert.match(refusedReferences("Sample", "#{a b}", null)[0]?.text ?? "", /permission/);
});

test("a place is moved back by the lines that parameters have added", () => {
  const parameters = [{ name: "p", sensitive: false, value: "1\n2\n3" }];
  const lines = [1, 2, 4, 5].map(
    (line) => asTyped({ origin: "Pipeline", line, column: 1 }, "a\n#{p}\nb", parameters).line,
  );
  assert.deepEqual(lines, [1, 2, 2, 3]);
});

test("a guessed pattern takes only what all lines share", () => {
  assert.equal(
    guessPattern(
      "[Fri Mar 01 09:30:00 2024] [notice] pool.init() ok\r\n[Fri Mar 01 09:30:01 2024] [error] child 6\r\n",
    ),
    "^\\[%{HTTPDERROR_DATE:time}\\] \\[%{LOGLEVEL:level}\\] %{GREEDYDATA:text}",
  );
  assert.equal(
    guessPattern("INFO  [main] 7 007\nERROR [pool 1] 7.5 008"),
    "^%{LOGLEVEL:level}\\s+\\[%{DATA:label}\\] %{NUMBER:number:double} %{WORD:word}$",
  );
});

test("a stack trace stays with its entry", () => {
  const log = "2024-03-01 09:30:00 ERROR failed\njava.io.IOException\n\tat A.b(A.java:1)\n2024-03-01 09:30:01 INFO ok";
  assert.equal(firstLinePattern(log), "^\\d{4}-");
  assert.equal(guessPattern(log), "(?m)^%{TIMESTAMP_ISO8601:time} %{LOGLEVEL:level} %{GREEDYDATA:text}");
  assert.equal(firstLinePattern("2024-03-01 09:30:00 a\nb"), "");
});

test("a mistake is marked at its very character", () => {
  /** @param {string} text @param {number} line @param {number} column @param {string} message */
  const from = (text, line, column, message) => {
    const place = exactPlace(text, { origin: "Pipeline", line, column }, message);
    return text.split("\n")[place.line - 1]?.slice(place.column - 1);
  };
  const second = "At line 2, column 3 of the script: Expected a value";
  assert.equal(from("- set: {field: 😀😀, bad: 1}", 1, 20, ""), "bad: 1}");
  assert.equal(from('[{"set": {"field": "😀", "bad": 1}}]', 1, 26, ""), '"bad": 1}}]');
  assert.equal(from("- script:\n    source: |\n      a;\n      b+;\n      c", 1, 3, second), ";");
  assert.equal(from('[{"script": {"source": "\\"a\\";\\nb+;c"}}]', 1, 3, second), ';c"}}]');
  assert.equal(from('[{"script": {"source": """a;\nb+;c"""}}]', 1, 3, second), ';c"""}}]');
  assert.equal(from("- script:\n    source: >\n      a;\n\n      b+;", 1, 3, second), "script:");
  assert.equal(from("- drop: {if: '''a'' = 1'}", 1, 10, "At character 5 of the condition: No"), "= 1'}");
});

test("what differs between two runs is found by its path", () => {
  /** @param {number} time @returns {import("../../main/webapp/js/answer.js").Sample} */
  const run = (time) => {
    const outputs = [{ route: null, json: JSON.stringify({ same: 1, a: [{ at: time }, { at: time }], "b.c": time }) }];
    const records = [{ number: 1, input: "{}", steps: [], stepsLeftOut: 0, outputs, error: null }];
    return { records, unmatched: [], failure: null, table: null, asTest: [] };
  };
  assert.deepEqual(varyingPaths(run(1), run(2)), ["a[*].at", '["b.c"]']);
});

test("a sample names no parameters, and comes back as it was typed", () => {
  const sample = "#{a} ##{b} #{c #{d} #{open";
  assert.equal(escapeReferences(sample), "##{a} ####{b} ##{c #{d} #{open");
  assert.equal(unescapeReferences(escapeReferences(sample)), sample);
});
