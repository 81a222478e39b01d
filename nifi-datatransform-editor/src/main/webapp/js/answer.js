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

const PLAIN_KEY = /^[\p{L}\p{N}_@-]+$/u;

/** @param {Problem[]} mistakes @returns {Answer} */
export function answerOf(mistakes) {
  return { mistakes, fromFile: false, sample: null, tests: [] };
}

/** The paths of the sample's fields, before and after each step, each with its texts as lines. @param {Sample} sample */
export function fieldsOf(sample) {
  /** @type {Map<string, Set<string>>} */
  const paths = new Map();
  /** @param {unknown} value @param {string} parent */
  const collect = (value, parent) => {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) {
      for (const [key, member] of Object.entries(value).filter(([key]) => PLAIN_KEY.test(key))) {
        const texts = paths.get(parent + key) ?? new Set();
        paths.set(parent + key, typeof member === "string" ? texts.add(member) : texts);
        collect(member, `${parent}${key}.`);
      }
    }
  };
  for (const record of sample.records.slice(0, 10)) {
    for (const json of [record.input, ...record.steps.map((step) => step.outputs[0]?.json)]) {
      collect(parsed(json), "");
    }
  }
  return new Map([...paths].map(([path, texts]) => [path, [...texts].join("\n")]));
}

/** Where the results of two runs of one sample differ. @param {Sample} one @param {Sample} other */
export function varyingPaths(one, other) {
  /** @param {unknown} value @param {unknown} again @param {string} path @returns {string[]} */
  const compare = (value, again, path) => {
    if (!(value instanceof Object && again instanceof Object)) {
      return value === again || path === "" ? [] : [path.replace(/^\./, "")];
    }
    return Object.entries(value).flatMap(([key, member]) => {
      const step = Array.isArray(value) ? "[*]" : PLAIN_KEY.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      return compare(member, Reflect.get(again, key), path + step);
    });
  };
  /** @param {Sample} sample */
  const results = (sample) => sample.records.flatMap((record) => record.outputs.map((output) => parsed(output.json)));
  const others = results(other);
  return [...new Set(results(one).flatMap((result, index) => compare(result, others[index], "")))];
}

/**
 * It is never shown, so it does no harm that numbers are rounded.
 * @param {string | null | undefined} json @returns {unknown} null if it is cut short
 */
function parsed(json) {
  return json?.endsWith("}") ? JSON.parse(json) : null;
}
