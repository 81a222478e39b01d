/**
 * Finds the maps and lists in YAML or JSON, with their offsets. It takes any half-typed text and judges nothing:
 * mistakes are the processor's to find.
 */

/**
 * @typedef {object} Node
 * @property {"map" | "list" | "scalar"} kind
 * @property {boolean} flow whether it is in brackets
 * @property {number} start
 * @property {number} end after its last token
 * @property {Entry[]} entries
 * @property {boolean} endsWithComma
 */
/** In a list, the key is "-". @typedef {{key: string, start: number, end: number, value: Node | null}} Entry */

/** Stands for the cursor. At the start of a line it is taken for a key, although no colon follows yet. */
export const CURSOR = "\u0001";

/** `#{` starts one of NiFi's parameters, not a comment. */
const SPACE = /(?:[\s\uFEFF]|#(?!\{).*|^---(?=\s)|^(?:PUT|POST) +\/?_.*)+/my;
const SPACE_IN_FLOW = /(?:\s|#(?!\{).*|\/\/.*|\/\*[\s\S]*?\*\/)+/y;
const QUOTED = /"""[\s\S]*?"""(?!")|"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/y;
const PLAIN = /(?:[^\s:]|:(?=\S)|[ \t]+(?=[^\s#:]|:\S|#\{))+/y;
const PLAIN_IN_FLOW = /(?:#\{[^}\r\n]*\}|[^\s:,[\]{}]|:(?=[^\s,[\]{}])|[ \t]+(?=[^\s#:,[\]{}/]))+/y;
const ANCHOR = /&[\w-]+/y;
const DASH = /-(?=\s|$)/y;
const COLON = /[ \t]*:(?=\s|$)/y;
const COLON_IN_FLOW = /\s*:/y;
const BLOCK_TEXT = /[|>][-+\d]*[ \t]*(?:#.*)?(?=[\r\n])/y;

/** @param {string} text @returns {Node | null} null if it has only comments */
export function outline(text) {
  return new Reader(text).read();
}

/** @param {string} text @param {number} offset */
export function columnOf(text, offset) {
  return offset === 0 ? 0 : offset - text.lastIndexOf("\n", offset - 1) - 1;
}

/** @param {Node | null | undefined} map @param {string} key */
export function entryOf(map, key) {
  return map?.kind === "map" ? map.entries.find((entry) => entry.key === key) : undefined;
}

/** @param {string} scalar */
export function unquoted(scalar) {
  return scalar.replace(/^(["'])(.*)\1$/s, "$2");
}

class Reader {
  at = 0;
  /** @type {Node[]} */
  open = [];
  /** @type {Node | null} */
  root = null;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  read() {
    for (this.skipSpace(); this.at < this.text.length; this.skipSpace()) {
      const start = this.at;
      const character = this.text.charAt(start);
      const top = this.open.at(-1);
      if ("[{".includes(character)) {
        this.at++;
        this.open.push(this.add(character === "[" ? "list" : "map", start, true));
      } else if (top?.flow && "]}".includes(character)) {
        top.end = ++this.at;
        this.open.pop();
        this.extend();
      } else if (top?.flow && character === ",") {
        this.at++;
        top.endsWithComma = true;
      } else if (!top?.flow && this.take(DASH)) {
        this.addEntry(this.block("list", start), "-", start);
      } else if (!this.take(ANCHOR)) {
        this.scalar(start, top);
      }
    }
    return this.root;
  }

  /** @param {number} start @param {Node | undefined} top */
  scalar(start, top) {
    if (top && !top.flow && this.take(BLOCK_TEXT)) {
      // The lines that stand further right, and empty ones between them.
      this.take(new RegExp(`(?:\\s*\\n {${columnOf(this.text, top.start) + 1},}\\S.*)*`, "y"));
      this.add("scalar", start, false);
      return;
    }
    if (!this.take(QUOTED) && !this.take(top?.flow ? PLAIN_IN_FLOW : PLAIN)) {
      this.at++;
      return;
    }
    const written = this.text.slice(start, this.at);
    if (top?.flow) {
      if (top.kind === "map" && (top.endsWithComma || top.entries.length === 0 || this.sees(COLON_IN_FLOW))) {
        this.take(COLON_IN_FLOW);
        this.addEntry(top, unquoted(written), start);
        return;
      }
    } else if (this.take(COLON) || (written.includes(CURSOR) && this.startsLine(start))) {
      this.addEntry(this.block("map", start), unquoted(written), start);
      return;
    }
    this.add("scalar", start, false);
  }

  /** The map or list that the indentation of this entry leads to. @param {"map" | "list"} kind @param {number} start */
  block(kind, start) {
    const column = columnOf(this.text, start);
    for (let top = this.open.at(-1); top; top = this.open.at(-1)) {
      const own = columnOf(this.text, top.start);
      if (own === column && top.kind === kind) {
        return top;
      }
      // A list may stand as far left as its key.
      if (own < column || (own === column && kind === "list") || this.open.length === 1) {
        break;
      }
      this.open.pop();
    }
    const node = this.add(kind, start, false);
    this.open.push(node);
    return node;
  }

  /** @param {Node["kind"]} kind @param {number} start @param {boolean} flow */
  add(kind, start, flow) {
    /** @type {Node} */
    const node = { kind, flow, start, end: this.at, entries: [], endsWithComma: false };
    const top = this.open.at(-1);
    if (top?.flow && top.kind === "list") {
      this.addEntry(top, "-", start);
    }
    const entry = top?.entries.at(-1);
    if (entry) {
      entry.value ??= node;
    }
    this.root ??= node;
    this.extend();
    return node;
  }

  /** @param {Node} node @param {string} key @param {number} start */
  addEntry(node, key, start) {
    node.entries.push({ key, start, end: this.at, value: null });
    node.endsWithComma = false;
    this.extend();
  }

  /** All that is open ends no earlier than here. */
  extend() {
    for (const node of this.open) {
      node.end = this.at;
      const entry = node.entries.at(-1);
      if (entry) {
        entry.end = this.at;
      }
    }
  }

  skipSpace() {
    this.take(
      this.open.at(-1)?.flow || (this.root === null && /^\s*\/(\*|\/.*\n)/.test(this.text)) ? SPACE_IN_FLOW : SPACE,
    );
  }

  /** @param {number} start */
  startsLine(start) {
    return /^[ -]*$/.test(this.text.slice(start - columnOf(this.text, start), start));
  }

  /** @param {RegExp} pattern */
  sees(pattern) {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    const found = this.sees(pattern);
    this.at = found ? pattern.lastIndex : this.at;
    return found;
  }
}
