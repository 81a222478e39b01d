/** Says what part of a pipeline the cursor is in. */

import { CURSOR, columnOf, outline } from "./outline.js";

/** @import { Entry, Node } from "./outline.js" */

/**
 * @typedef {object} Spot
 * @property {"top" | "item" | "step" | "option" | "value" | "test" | "other"} wants an item is a step that lacks its dash
 * @property {string | null} step
 * @property {string | null} option
 * @property {string} key the key that the cursor is in; empty if it is in none
 * @property {string[]} taken the other keys of the map
 * @property {boolean} flow
 * @property {boolean} json
 * @property {boolean} quoted
 * @property {boolean} renaming whether the key has its colon already
 */

/** @param {string} text @param {number} offset @returns {Spot} */
export function spotAt(text, offset) {
  const marked = text.slice(0, offset) + CURSOR + text.slice(offset);
  const root = outline(marked);
  /** @type {string[]} */
  const path = [];
  /** @type {Spot} */
  const spot = {
    wants: "other",
    step: null,
    option: null,
    key: "",
    taken: [],
    flow: false,
    json: isJson(marked, root),
    quoted: false,
    renaming: false,
  };
  const bareIndent = /^( +)\w*$/.exec(text.slice(offset - columnOf(text, offset), offset))?.[1]?.length;
  for (let node = root; node; ) {
    if (node.kind === "list" && !node.flow && columnOf(marked, node.start) === bareIndent) {
      return { ...spot, ...classify(path, true) };
    }
    /** @type {Entry | undefined} */
    const entry = node.entries.findLast((each) => each.start <= offset);
    spot.flow ||= node.flow;
    if (node.kind === "scalar" || !entry || entry.key.includes(CURSOR)) {
      const start = entry?.start ?? node.start;
      spot.quoted = "\"'".includes(marked.charAt(start));
      spot.renaming = /^\w*["']?:/.test(text.slice(offset));
      spot.taken = node.entries.map((each) => each.key);
      const atKey = entry?.key.includes(CURSOR) ?? false;
      spot.key = entry?.key.replace(CURSOR, "") ?? "";
      const found = classify(path, atKey);
      return atKey || marked.slice(start, node.end).includes(CURSOR)
        ? { ...spot, ...found }
        : { ...spot, step: found.step };
    }
    path.push(entry.key);
    node = entry.value;
  }
  // The cursor is in a comment.
  return { ...spot, step: classify(path, false).step };
}

/** Whether its keys are in quotes. Brackets alone may be YAML too. @param {string} text @param {Node | null} root */
export function isJson(text, root) {
  return (
    root?.flow === true && !/^[\s[{]*[\w']/.test(text.slice(root.start).replace(new RegExp(`\\w*${CURSOR}\\w*`), ""))
  );
}

/**
 * @param {string[]} path the keys from the top, with "-" for an item of a list
 * @param {boolean} atKey
 * @returns {Pick<Spot, "wants" | "step" | "option">}
 */
function classify(path, atKey) {
  const [first, ...rest] = path;
  if (first === "processors" || first === "on_failure") {
    return inList(rest, atKey);
  }
  if (first === "-") {
    return ["operation", "spec"].includes(rest[0] ?? "")
      ? { wants: "other", step: "jolt", option: null }
      : inList(path, atKey);
  }
  const wants = first === undefined ? "top" : path.join() === "tests,-" ? "test" : "other";
  return { wants: atKey ? wants : "other", step: null, option: null };
}

/** @param {string[]} path below a list of steps @param {boolean} atKey @returns {ReturnType<typeof classify>} */
function inList(path, atKey) {
  return path[0] === "-"
    ? inStep(path.slice(1), atKey)
    : { wants: atKey && path.length === 0 ? "item" : "other", step: null, option: null };
}

/** @param {string[]} path from a step's name on @param {boolean} atKey @returns {ReturnType<typeof classify>} */
function inStep([step, option, ...rest], atKey) {
  if (step === undefined || option === undefined) {
    return { wants: atKey ? (step === undefined ? "step" : "option") : "other", step: step ?? null, option: null };
  }
  const inner = option === "on_failure" ? inList(rest, atKey) : option === "processor" ? inStep(rest, atKey) : null;
  return inner && (inner.step || inner.wants !== "other") ? inner : { wants: "value", step, option };
}
