/** Shows one record on its way through the steps. */

import { pretty } from "../text/pretty.js";
import { choice, counted, element, note } from "./dom.js";

/** @import { Difference, OfRecord, OfStep, Output } from "../answer.js" */
/** @import { Child } from "./dom.js" */

/** A step's number among those that ran, or one of the two ends. @typedef {number | "input" | "result"} Stage */

const MAX_OUTPUTS = 50;

/** @param {OfRecord} record @param {Stage} stage @param {(stage: Stage) => void} choose */
export function traceOf(record, stage, choose) {
  const step = typeof stage === "number" ? record.steps[stage] : undefined;
  const chosen = step || stage === "input" ? stage : "result";
  /** @param {Stage} own @param {string} label @param {[string, string]} effect */
  const entry = (own, label, [text, className]) =>
    choice(
      `stage-${own}`,
      own === chosen,
      () => choose(own),
      element("span", "", label),
      element("span", `effect ${className}`, text),
    );
  const steps = element(
    "div",
    "steps",
    entry("input", "Input", ["", ""]),
    ...record.steps.map((each, index) => entry(index, each.label, effectOfStep(each))),
    record.stepsLeftOut > 0 && element("p", "content quiet", `${record.stepsLeftOut} more ran`),
    entry("result", "Result", effectOfRecord(record)),
  );
  const input = record.input === null ? [note("bad", record.error ?? "")] : [json(record.input)];
  const detail = element("div", "content", ...(step ? ofStep(step) : chosen === "input" ? input : ofRecord(record)));
  detail.id = "detail";
  return element("div", "trace", steps, detail);
}

/** A few words, and their colour. @param {OfRecord} record @returns {[string, string]} */
export function effectOfRecord(record) {
  return record.error === null ? (effectOfOutputs(record.outputs) ?? ["", "good"]) : ["failed", "bad"];
}

/** @param {OfStep} step @returns {[string, string]} */
function effectOfStep(step) {
  if (step.outcome !== "RAN") {
    return step.outcome === "SKIPPED"
      ? ["skipped", "quiet"]
      : step.outcome === "FAILED"
        ? ["failed", "bad"]
        : ["handled", "warn"];
  }
  const changed = step.changeCount > 0 ? counted(step.changeCount, "change") : "no change";
  const matchedNothing = step.unmatched.length > 0 && step.changeCount === 0;
  return (
    effectOfOutputs(step.outputs) ??
    (matchedNothing ? ["no match", "warn"] : [changed, step.changeCount > 0 ? "good" : "quiet"])
  );
}

/** @param {Output[]} outputs @returns {[string, string] | null} null for one record on the main route */
function effectOfOutputs(outputs) {
  if (outputs.length !== 1) {
    return outputs.length === 0 ? ["dropped", "warn"] : [counted(outputs.length, "record"), "good"];
  }
  return outputs[0]?.route ? [`→ ${outputs[0].route}`, "good"] : null;
}

/** @param {OfRecord} record @returns {Child[]} */
function ofRecord(record) {
  return record.error === null ? ofOutputs(record.outputs) : [note("bad", record.error)];
}

/** @param {OfStep} step @returns {Child[]} */
function ofStep(step) {
  if (step.outcome === "SKIPPED") {
    return [element("p", "quiet", "Skipped: its condition is false for this record.")];
  }
  const unmatched = step.unmatched.length > 0 && note("warn", `Matched nothing: ${step.unmatched.join(", ")}`);
  if (step.error !== null) {
    const handled = step.outcome === "HANDLED";
    return [
      note(handled ? "warn" : "bad", handled ? `It failed, and the record went on. ${step.error}` : step.error),
      unmatched,
    ];
  }
  const more = step.changeCount - step.changes.length;
  return [
    unmatched,
    step.changeCount > 0 && element("h3", "quiet", "What it changed"),
    ...step.changes.map(change),
    more > 0 && element("p", "quiet", `and ${more} more`),
    step.outputs.length > 0 && element("h3", "quiet", "After this step"),
    ...ofOutputs(step.outputs),
  ];
}

/** @param {Output[]} outputs @returns {Child[]} */
function ofOutputs(outputs) {
  return [
    outputs.length === 0 && element("p", "quiet", "The record is dropped."),
    ...outputs
      .slice(0, MAX_OUTPUTS)
      .flatMap((output) => [output.route && note("good", `To the route ${output.route}`), json(output.json)]),
    outputs.length > MAX_OUTPUTS && element("p", "quiet", `and ${outputs.length - MAX_OUTPUTS} more`),
  ];
}

/** @param {Difference} difference */
function change({ path, before, after, movedFrom }) {
  /** @param {string} full */
  const name = (full) => element("span", "key", full.replace(/^\$\./, ""));
  if (movedFrom !== null) {
    return element("pre", "change replaced", "→ ", name(movedFrom), " moved to ", name(path));
  }
  if (before === null || after === null) {
    const [className, sign] = before === null ? ["added", "+ "] : ["removed", "− "];
    return element("pre", `change ${className}`, sign, name(path), ": ", ...pieces(before ?? after ?? "", true));
  }
  return element(
    "pre",
    "change replaced",
    "~ ",
    name(path),
    ": ",
    ...pieces(before, true),
    " → ",
    ...pieces(after, true),
  );
}

/** @param {string} text */
function json(text) {
  return element("pre", "", ...pieces(text, false));
}

/** @param {string} text @param {boolean} oneLine */
function pieces(text, oneLine) {
  return pretty(text, oneLine).map((piece) =>
    piece.kind === "plain" ? piece.text : element("span", piece.kind, piece.text),
  );
}
