/** Finds the very character that a place means. */

import { isJson } from "./cursor.js";
import { columnOf, entryOf, outline } from "./outline.js";

/** @import { Place } from "../answer.js" */
/** @import { Entry, Node } from "./outline.js" */

const IN_SCRIPT = /^At (?:line (\d+), column|character) (\d+) of the (?:script|condition):/;

/**
 * The place with its column as Ace counts it. The place of a script's mistake is its step, and the message has the rest.
 * @param {string} text @param {Place} place @param {string} message @returns {Place}
 */
export function exactPlace(text, place, message) {
  const root = outline(text);
  const lines = text.split("\n");
  const line = lines[place.line - 1] ?? "";
  // An emoji is one character to YAML's reader, and two to JSON's and to Ace.
  const column = isJson(text, root) ? place.column : [...line].slice(0, place.column - 1).join("").length + 1;
  const offset = lines.slice(0, place.line - 1).reduce((sum, each) => sum + each.length + 1, column - 1);
  const [, scriptLine = "1", scriptColumn] = IN_SCRIPT.exec(message) ?? [];
  const value = scriptColumn ? entryAt(root, offset)?.value : undefined;
  const script = value?.kind === "map" ? entryOf(value, "source")?.value : value;
  const inside = script && linesOfScalar(text.slice(script.start, script.end))[Number(scriptLine) - 1];
  const found = inside?.[Math.min(Number(scriptColumn), inside.length) - 1];
  if (!script || found === undefined) {
    return { ...place, column };
  }
  const at = script.start + found;
  return { ...place, line: text.slice(0, at).split("\n").length, column: columnOf(text, at) + 1 };
}

/** @param {Node | null} node @param {number} offset of its key @returns {Entry | undefined} */
function entryAt(node, offset) {
  const entry = node?.entries.findLast((each) => each.start <= offset);
  return entry && (node?.kind === "map" && entry.start === offset ? entry : entryAt(entry.value, offset));
}

/** For each line of its text, where each character is written. None if YAML folds its lines. @param {string} written */
function linesOfScalar(written) {
  /** @type {number[][]} */
  const lines = [[]];
  const block = /^(\|.*\n)\n*( *)/.exec(written);
  const opening = block?.[1] ?? /^(?:"""|["'])?/.exec(written)?.[0] ?? "";
  if (!block && opening !== '"""' && written.includes("\n")) {
    return [];
  }
  const characters = { '"': /\\u.{4}|\\?./gu, "'": /''|./gu }[opening] ?? /./gsu;
  for (const character of written.slice(opening.length).matchAll(characters)) {
    if (character[0] === "\n" || character[0] === "\\n") {
      lines.push([]);
    } else {
      lines.at(-1)?.push(opening.length + character.index);
    }
  }
  return lines.map((line) => line.slice(block?.[2]?.length));
}
