/** Adds steps and tests to a pipeline's text. It only ever inserts, so comments and layout stay as they are. */

import { isJson } from "./cursor.js";
import { columnOf, entryOf, outline, unquoted } from "./outline.js";

/** @import { TestKey } from "../answer.js" */
/** @import { Node } from "./outline.js" */

/** Offsets are those of the text before any insertion. @typedef {{at: number, text: string}} Insertion */
/** What is added, for a place without brackets and for one inside them. @typedef {{block: string, flow: string}} Item */

/** @param {string} text @param {Insertion[]} insertions */
export function applied(text, insertions) {
  return lastFirst(insertions).reduce((all, { at, text: added }) => all.slice(0, at) + added + all.slice(at), text);
}

/** In an order in which no insertion moves the place of the next. @param {Insertion[]} insertions */
export function lastFirst(insertions) {
  return insertions.toSorted((one, other) => one.at - other.at).reverse();
}

/**
 * Adds a step after the one at the cursor, or else at the end.
 * @param {string} text
 * @param {number} cursor
 * @param {string} name
 * @param {{yaml: string, json: string}} options as maps on one line
 * @returns {Insertion[] | null} null if the text has no list of steps
 */
export function addStep(text, cursor, name, options) {
  const root = outline(text);
  const members = outline(options.yaml)?.entries.map((entry) => options.yaml.slice(entry.start, entry.end)) ?? [];
  const item = {
    block: members.length === 0 ? `${name}: {}` : `${name}:\n${indented(members.join("\n"), 2)}`,
    flow: isJson(text, root) ? `{"${name}": ${spaced(options.json)}}` : `{${name}: ${options.yaml}}`,
  };
  if (root === null) {
    return [onNewLine(text, text.length, `processors:\n${indented(dashed(item.block), 2)}\n`)];
  }
  if (root.kind === "scalar" || isJoltChain(root)) {
    return null;
  }
  return root.kind === "list"
    ? addToList(text, root, item, cursor)
    : addUnderKey(text, root, "processors", item, cursor);
}

/**
 * Adds a test. A bare list of steps or a Jolt chain has no place for one, and so is put inside a pipeline.
 * @param {string} text
 * @param {TestKey[]} keys all but its name
 * @returns {Insertion[] | null} null if the text is no pipeline, but the name of a file or a parameter
 */
export function addTest(text, keys) {
  const root = outline(text);
  const json = isJson(text, root);
  const item = testItem([{ name: "name", values: [`"${freeName(text, root)}"`], list: false }, ...keys]);
  const blockTests = `tests:\n${indented(dashed(item.block), 2)}`;
  if (root === null) {
    return [onNewLine(text, text.length, `processors: []\n${blockTests}\n`)];
  }
  if (root.kind !== "list") {
    return root.kind === "map" ? addUnderKey(text, root, "tests", item, -1) : null;
  }
  if (root.flow) {
    const [before, after] = isJoltChain(root) ? ['{"processors": [{"jolt": {"spec": ', "}}]"] : ['{"processors": ', ""];
    return [
      { at: root.start, text: json ? before : before.replaceAll('"', "") },
      { at: root.end, text: `${after},\n "tests": [\n${indented(item.flow, 2)}\n]}` },
    ];
  }
  const first = root.start - columnOf(text, root.start);
  const [head, indent] = isJoltChain(root)
    ? ["processors:\n  - jolt:\n      spec:\n", "        "]
    : ["processors:\n", ""];
  const lineStarts = [...text.slice(first, root.end).matchAll(/^(?=.)/gm)].map((line) => first + line.index);
  return [
    { at: first, text: head },
    ...lineStarts.map((at) => ({ at, text: indent })),
    onNewLine(text, lineEnd(text, root.end), blockTests),
  ];
}

/** The spaces that the line after this one starts with. @param {string} line */
export function nextIndent(line) {
  const [, indent = "", dash = ""] = /^([ \t]*)(- )?/.exec(line) ?? [];
  const opens = /(?:[:[{]|: [|>]-?)\s*$/.test(line);
  const staysInItem = opens || /^\s*- \w+: (?!\{.*\})/.test(line);
  return indent + (dash && staysInItem ? "  " : "") + (opens ? "  " : "");
}

/** JSON with a space after each comma and colon. @param {string} json */
export function spaced(json) {
  return json.replace(/"(?:[^"\\]|\\.)*"|[,:]/g, (token) => (token.length === 1 ? `${token} ` : token));
}

/** @param {TestKey[]} keys @returns {Item} */
function testItem(keys) {
  // NiFi would take "#{" for a parameter, and neither it nor YAML keeps these other characters.
  const unsafe = /#(?=\{)|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;
  /** @param {string} json */
  const safe = (json) =>
    spaced(json).replace(unsafe, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const block = keys.map(({ name, values, list }) =>
    list && values.length > 0
      ? `${name}:\n${values.map((value) => `  - ${safe(value)}`).join("\n")}`
      : `${name}: ${asLines(values[0] ?? "") ?? safe(values[0] ?? "[]")}`,
  );
  const flow = keys.map(({ name, values, list }) => {
    const value = values.map(safe).join(",\n  ");
    return `"${name}": ${list ? (values.length > 1 ? `[\n  ${value}\n]` : `[${value}]`) : value}`;
  });
  return { block: block.join("\n"), flow: `{\n${indented(flow.join(",\n"), 2)}\n}` };
}

/** A text of several lines as YAML's block, unless that would change it. @param {string} json */
function asLines(json) {
  /** @type {string} */
  const text = json.startsWith('"') ? JSON.parse(json) : "";
  const lines = text.replace(/\n$/, "").split("\n");
  const plain = /^\S/.test(text) && lines.every((line) => /\S/.test(line) && !/#\{|[^\P{Z} ]|[^\P{C}\t]/u.test(line));
  return plain && text.includes("\n") ? `${text.endsWith("\n") ? "|" : "|-"}\n${indented(lines.join("\n"), 2)}` : null;
}

/** @param {string} text @param {Node | null} root */
function freeName(text, root) {
  const names = (entryOf(root, "tests")?.value?.entries ?? [])
    .map((test) => entryOf(test.value, "name")?.value)
    .map((name) => (name ? unquoted(text.slice(name.start, name.end)) : ""));
  let number = names.length + 1;
  while (names.includes(`sample ${number}`)) {
    number++;
  }
  return `sample ${number}`;
}

/** @param {string} text @param {Node} map @param {string} key @param {Item} item @param {number} cursor */
function addUnderKey(text, map, key, item, cursor) {
  const entry = entryOf(map, key);
  const indent = columnOf(text, entry?.start ?? map.start);
  if (entry?.value?.kind === "list") {
    return addToList(text, entry.value, item, cursor);
  }
  if (entry && (entry.value || map.flow)) {
    return null;
  }
  if (map.flow) {
    return addToFlow(text, map, map.entries.length, `"${key}": [\n${indented(item.flow, 2)}\n]`);
  }
  const list = indented(dashed(item.block), 2);
  return [onNewLine(text, lineEnd(text, entry?.end ?? map.end), indented(entry ? list : `${key}:\n${list}`, indent))];
}

/** @param {string} text @param {Node} list @param {Item} item @param {number} cursor */
function addToList(text, list, item, cursor) {
  const count = list.entries.filter((entry) => entry.start <= cursor).length || list.entries.length;
  if (list.flow) {
    return addToFlow(text, list, count, item.flow);
  }
  const previous = list.entries[count - 1];
  const end = lineEnd(text, previous?.end ?? list.end);
  if (previous?.value === null && text.slice(previous.end, end) === " ") {
    // The user has typed the dash already.
    return [{ at: end, text: indented(item.block, columnOf(text, end)).trimStart() }];
  }
  return [onNewLine(text, end, indented(dashed(item.block), columnOf(text, list.start)))];
}

/** @param {string} text @param {Node} node @param {number} count of the entries before the new one @param {string} added */
function addToFlow(text, node, count, added) {
  const [previous, next] = [node.entries[count - 1], node.entries[count]];
  /** @param {number} offset */
  const indentAt = (offset) => text.slice(offset - columnOf(text, offset)).search(/[^ \t]/);
  const model = next ?? previous;
  const ownLine = model !== undefined && indentAt(model.start) === columnOf(text, model.start);
  const indent = ownLine ? indentAt(model.start) : indentAt(node.start) + 2;
  if (next) {
    return [{ at: next.start, text: `${indented(added, indent).trimStart()},\n${" ".repeat(indent)}` }];
  }
  // After a comment that may follow the last entry.
  const end = text.slice(0, node.end - 1).trimEnd().length;
  const comma = previous && !node.endsWithComma ? [{ at: previous.end, text: "," }] : [];
  return [...comma, { at: end, text: `\n${indented(added, indent)}` }];
}

/** @param {Node} root */
function isJoltChain(root) {
  return root.kind === "list" && root.entries.some((entry) => entryOf(entry.value, "operation"));
}

/** @param {string} text @param {number} at @param {string} added @returns {Insertion} */
function onNewLine(text, at, added) {
  return { at, text: (columnOf(text, at) === 0 ? "" : "\n") + added };
}

/** @param {string} text @param {number} offset */
function lineEnd(text, offset) {
  return offset + text.slice(offset).search(/[\r\n]|$/);
}

/** @param {string} lines */
function dashed(lines) {
  return `- ${indented(lines, 2).trimStart()}`;
}

/** @param {string} lines @param {number} spaces */
function indented(lines, spaces) {
  return lines.replace(/^/gm, " ".repeat(spaces));
}
