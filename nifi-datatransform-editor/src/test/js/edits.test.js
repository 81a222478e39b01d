import assert from "node:assert/strict";
import { test } from "node:test";
import { addStep, addTest, applied, nextIndent } from "../../main/webapp/js/text/edits.js";

const KEYS = [
  { name: "input", values: ['{"n":"#{7}"}'], list: false },
  { name: "outputs", values: ['{"n":1.10}'], list: true },
];
const BLOCK = '  - name: "sample 1"\n    input: {"n": "\\u0023{7}"}\n    outputs:\n      - {"n": 1.10}';
const FLOW = '{"name":"sample1","input":{"n":"\\u0023{7}"},"outputs":[{"n":1.10}]}';
const TRIM = { yaml: "{field: a, ignore_missing: true}", json: '{"field":"a","ignore_missing":true}' };

/** @param {string} text */
const withTest = (text) => applied(text, addTest(text, KEYS) ?? assert.fail("no place"));
/** @param {string} text */
const squeezed = (text) => text.replace(/\s/g, "");
/** @param {string} marked with ^ for the cursor */
function withStep(marked) {
  const text = marked.replace("^", "");
  return applied(text, addStep(text, marked.indexOf("^"), "trim", TRIM) ?? assert.fail("no place"));
}

test("a test goes below a YAML pipeline, whose comments stay", () => {
  assert.equal(
    withTest("# top\nprocessors:\n  - drop: {} # why\n# end\n"),
    `# top\nprocessors:\n  - drop: {} # why\ntests:\n${BLOCK}\n# end\n`,
  );
});

test("a test goes below a script's lines, whatever they look like", () => {
  const pipeline =
    "processors:\n  - script:\n      source: |\n        if (a) {\n\n          b = '[' // tests:\n        }";
  assert.equal(withTest(pipeline), `${pipeline}\ntests:\n${BLOCK}`);
  const crlf = pipeline.replaceAll("\n", "\r\n");
  assert.equal(withTest(`${crlf}\r\n`), `${crlf}\ntests:\n${BLOCK}\r\n`);
});

test("a test joins the others, with their indentation and a free name", () => {
  assert.match(
    withTest("tests:\n- {name: sample 2}\nprocessors: []\n"),
    /^tests:\n- \{name: sample 2\}\n- name: "sample 3"\n {2}input.*\nprocessors/s,
  );
  assert.equal(withTest("processors: []\ntests: # none\n"), `processors: []\ntests: # none\n${BLOCK}\n`);
  assert.equal(squeezed(withTest("processors: []\ntests: []")), `processors:[]tests:[${FLOW}]`);
});

test("a test goes into JSON, after a comment or a last comma", () => {
  assert.match(withTest('{\n  "processors": [] // why\n}'), /^\{\n {2}"processors": \[\], \/\/ why\n {2}"tests": \[\n/);
  assert.equal(squeezed(withTest('{"processors":[],}')), `{"processors":[],"tests":[${FLOW}]}`);
  assert.equal(
    squeezed(withTest('PUT _ingest/pipeline/a\n{"description":"""}"""}')),
    `PUT_ingest/pipeline/a{"description":"""}""","tests":[${FLOW}]}`,
  );
});

test("a bare list of steps is put inside a pipeline", () => {
  assert.equal(withTest("# top\n- drop: {}\n"), `# top\nprocessors:\n- drop: {}\ntests:\n${BLOCK}\n`);
  assert.equal(squeezed(withTest('/* [ */ [{"drop":{}}]')), `/*[*/{"processors":[{"drop":{}}],"tests":[${FLOW}]}`);
  assert.equal(squeezed(withTest("[{drop: {}}]")), `{processors:[{drop:{}}],"tests":[${FLOW}]}`);
});

test("a Jolt chain is put inside a jolt step", () => {
  assert.equal(
    squeezed(withTest('[{"operation":"sort"}]')),
    `{"processors":[{"jolt":{"spec":[{"operation":"sort"}]}}],"tests":[${FLOW}]}`,
  );
  assert.equal(
    withTest("- operation: shift # why\n  spec: {a: b}"),
    `processors:\n  - jolt:\n      spec:\n        - operation: shift # why\n          spec: {a: b}\ntests:\n${BLOCK}`,
  );
});

test("the name of a file or a parameter has no place for a test", () => {
  assert.equal(addTest("/etc/clean.yaml", KEYS), null);
  assert.equal(addTest("#{pipeline}", KEYS), null);
});

test("a step goes after the one at the cursor, or else last", () => {
  const trim = "  - trim:\n      field: a\n      ignore_missing: true";
  assert.equal(withStep("^"), `processors:\n${trim}\n`);
  assert.equal(
    withStep("processors:\n  - dr^op: {}\n  - fail: {}"),
    `processors:\n  - drop: {}\n${trim}\n  - fail: {}`,
  );
  assert.equal(withStep("^processors:\n  - drop: {}\ntests: []"), `processors:\n  - drop: {}\n${trim}\ntests: []`);
  assert.equal(withStep("processors:\n  - ^"), `processors:\n${trim}`);
  assert.equal(squeezed(withStep('[{"dr^op":{}},{"fail":{}}]')), `[{"drop":{}},{"trim":${TRIM.json}},{"fail":{}}]`);
});

test("lines of text are kept as lines, unless YAML or NiFi would change them", () => {
  /** @param {string} input */
  const kept = (input) =>
    addTest("processors: []", [{ name: "input", values: [JSON.stringify(input)], list: false }])?.[0]?.text.split(
      "input: ",
    )[1];
  assert.equal(kept("a,b\n1,2\n"), "|\n      a,b\n      1,2");
  assert.equal(kept("a\n\tat b"), "|-\n      a\n      \tat b");
  for (const input of ["a\r\nb", " a\nb", "a\n\n", "a\n\u00a0b", "a\n#{b}"]) {
    assert.equal(JSON.parse(kept(input) ?? ""), input);
  }
});

test("a new line starts where the next option or step goes", () => {
  const lines = ["processors:", "  - grok:", "      field: a", "  - drop: {}", "  - name: a", "    - 'a'"];
  assert.deepEqual(
    lines.map((line) => nextIndent(line).length),
    [2, 6, 6, 2, 4, 4],
  );
});
