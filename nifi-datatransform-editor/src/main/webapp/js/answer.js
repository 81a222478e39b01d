/** What the processor says about a draft; Answer.java explains the fields. Data is JSON text, so numbers keep their digits. */

/** @typedef {{origin: string, line: number, column: number}} Place */
/** @typedef {{text: string, place: Place | null, calledAt: Place | null}} Problem */
/** @typedef {{route: string | null, json: string}} Output */
/** @typedef {{path: string, before: string | null, after: string | null, movedFrom: string | null}} Difference */
/**
 * @typedef {object} OfStep
 * @property {string} label
 * @property {string} type
 * @property {Place} place
 * @property {"RAN" | "SKIPPED" | "HANDLED" | "FAILED"} outcome
 * @property {Difference[]} changes
 * @property {number} changeCount
 * @property {Output[]} outputs
 * @property {string[]} unmatched
 * @property {string | null} error
 */
/** @typedef {{number: number, input: string | null, steps: OfStep[], stepsLeftOut: number, outputs: Output[], error: string | null}} OfRecord */
/** @typedef {{name: string, type: string, partition: boolean}} Column */
/** @typedef {{columns: Column[], partitions: string[], omitted: string[], warnings: string[], errors: string[]}} Table */
/** @typedef {{name: string, values: string[], list: boolean}} TestKey */
/** @typedef {{path: string, step: string, place: Place}} Unmatched */
/** @typedef {{records: OfRecord[], unmatched: Unmatched[], failure: string | null, table: Table | null, asTest: TestKey[]}} Sample */
/** @typedef {{name: string, place: Place, differences: string[], expected: string, actual: string}} Test */
/** @typedef {{mistakes: Problem[], fromFile: boolean, sample: Sample | null, tests: Test[]}} Answer */

/** The origin of the places in the text that is being edited. */
export const PIPELINE = "Pipeline";

/** @param {Problem[]} mistakes @returns {Answer} */
export function answerOf(mistakes) {
  return { mistakes, fromFile: false, sample: null, tests: [] };
}

/** The paths of the sample's fields, before and after each step, each with its first text. @param {Sample} sample */
export function fieldsOf(sample) {
  /** @type {Map<string, string>} */
  const paths = new Map();
  /** @param {unknown} value @param {string} parent */
  const collect = (value, parent) => {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) {
      for (const [key, member] of Object.entries(value).filter(([key]) => /^[\p{L}\p{N}_@-]+$/u.test(key))) {
        paths.set(parent + key, paths.get(parent + key) || (typeof member === "string" ? member : ""));
        collect(member, `${parent}${key}.`);
      }
    }
  };
  for (const record of sample.records.slice(0, 10)) {
    const texts = [record.input, ...record.steps.map((step) => step.outputs[0]?.json)];
    // Only the keys are used, so it does no harm that JSON.parse rounds numbers.
    for (const text of texts.filter((each) => each?.endsWith("}"))) {
      collect(JSON.parse(String(text)), "");
    }
  }
  return paths;
}
