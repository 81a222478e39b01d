import assert from "node:assert/strict";
import { test } from "node:test";
import { guessPattern } from "../../main/webapp/js/text/grok.js";
import { pretty } from "../../main/webapp/js/text/pretty.js";
import { asTyped, referencesIn, refusedReferences } from "../../main/webapp/js/text/references.js";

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
