import assert from "node:assert/strict";
import { test } from "node:test";
import { suggestionsAt } from "../../main/webapp/js/text/suggestions.js";

/** @import { Catalog, StepOption } from "../../main/webapp/js/catalog.js" */

/** @param {string} name @param {Partial<StepOption>} others @returns {StepOption} */
function option(name, others) {
  return { name, description: "", required: false, preset: null, values: [], shape: "text", ...others };
}

const OPTIONS = [
  option("field", { required: true }),
  option("patterns", { required: true, shape: "list" }),
  option("ecs", { values: ["disabled", "v1"] }),
];
/** @type {Catalog} */
const CATALOG = {
  steps: [{ name: "grok", description: "", otherNames: [], examples: [], options: OPTIONS }],
  commonOptions: [option("if", {}), option("on_failure", {})],
  grokPatterns: { IP: "[0-9.]+", SYSLOGLINE: "%{IP:host}" },
};

/** @param {string} marked with ^ for the cursor */
function at(marked) {
  const known = {
    fields: new Map([
      ["message", "it's [7]"],
      ["@time", ""],
    ]),
    routes: [],
    parameters: ["zone"],
  };
  return suggestionsAt(marked.replace("^", ""), marked.indexOf("^"), CATALOG, known);
}
/** @param {string} marked */
const names = (marked) => at(marked).map((each) => each.name);
/** The places of Tab are shown as _. @param {string} marked @param {string} name */
const snippet = (marked, name) =>
  at(marked)
    .find((each) => each.name === name)
    ?.snippet.replace(/\$\{\d\}/g, "_");

test("a step comes with its required options, in the text's own syntax", () => {
  assert.equal(snippet("processors:\n  - gr^", "grok"), "grok:\n    field: _\n    patterns:\n      - '_'");
  assert.equal(
    snippet("processors:\n  - drop: {}\n  gr^", "grok"),
    "- grok:\n    field: _\n    patterns:\n      - '_'",
  );
  assert.equal(snippet("- {gr^}", "grok"), "grok: {field: _, patterns: ['_']}");
  assert.equal(snippet('{"processors": [{gr^}]}', "grok"), '"grok": {"field": "_", "patterns": ["_"]}');
  assert.equal(snippet('[{"gr^"}]', "grok"), "grok");
  assert.deepEqual(names("- grok:\n    on_failure:\n      - ^"), ["grok"]);
});

test("options are those that the step does not have yet", () => {
  assert.deepEqual(names("- grok:\n    field: a\n    ^\n    if: b"), ["patterns", "ecs", "on_failure"]);
  assert.deepEqual(names("- grok: {field: a, ^"), ["patterns", "ecs", "if", "on_failure"]);
  assert.deepEqual(names("processors: []\n^"), ["on_failure", "tests", "description"]);
});

test("values are an option's words, or the sample's fields", () => {
  assert.deepEqual(names("- grok:\n    ecs: ^\n    if: a"), ["disabled", "v1"]);
  assert.equal(snippet("- grok: {field: ^}", "@time"), '"@time"');
  assert.deepEqual(names('- grok: {if: "ctx.^"}'), ["ctx.message", "params.zone"]);
  assert.deepEqual(names("- grok: {field: '{{^'}"), ["message", "@time", "params.zone"]);
});

test("a grok pattern gets a field, unless it has one or fills its own", () => {
  assert.match(snippet("- grok:\n    patterns:\n      - 'a %{^'", "IP") ?? "", /^IP:\$\{1:ip\}\}/);
  assert.equal(snippet("- grok: {patterns: ['%{SYS^}']}", "SYSLOGLINE"), "SYSLOGLINE");
  assert.equal(snippet("- grok: {patterns: ['%{^:a}']}", "IP"), "IP");
  assert.ok(names("- grok: {patterns: ['%{INT:a:^}']}").includes("long"));
});

test("comments and a test's data get nothing", () => {
  assert.deepEqual(names("- grok:\n    field: a # the ^"), []);
  assert.deepEqual(names("# the ^\n- grok: {}"), []);
  assert.deepEqual(names("tests:\n  - input: {^}"), []);
});

test("an empty pattern gets one for the text of its field", () => {
  assert.match(at("- grok: {field: message, patterns: ['^']}")[0]?.snippet ?? "", /^\^%\{WORD:word\}''%\{WORD/);
  assert.deepEqual(names("- grok: {field: other, patterns: ['^']}"), []);
});
