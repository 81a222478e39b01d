/** Help with grok patterns: the usual ones, and a first pattern for some lines of text. */

/** The patterns that most lines need, with what they match. @type {Record<string, string>} */
export const USUAL_PATTERNS = {
  WORD: "one word: GET",
  NOTSPACE: "all up to a space",
  DATA: "any text, up to what follows",
  GREEDYDATA: "the rest of the line",
  INT: "a whole number: -42",
  NUMBER: "a number: 3.14",
  IP: "192.0.2.7, or IPv6",
  IPORHOST: "an address or a host's name",
  TIMESTAMP_ISO8601: "2024-03-01T09:30:00Z",
  HTTPDATE: "01/Mar/2024:09:30:00 +0000",
  SYSLOGTIMESTAMP: "Mar  1 09:30:00",
  LOGLEVEL: "INFO, WARN, ERROR",
  URIPATHPARAM: "/cart?item=7",
  URI: "https://example.com/cart",
  QUOTEDSTRING: '"text in quotes"',
  UUID: "123e4567-e89b-…",
  EMAILADDRESS: "name@example.com",
  COMBINEDAPACHELOG: "a line of an access log",
  SYSLOGLINE: "a line of syslog",
};

const ACCESS_LOG = /^\S+ \S+ \S+ \[\d\d\/\w{3}\/\d{4}:[^\]]+\] "[^"]*" \d{3} (?:\d+|-)( "[^"]*" "[^"]*")?$/;
const SYSLOG = /^[A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d \S+ [^:]+: /;

/** Each has what it looks like, its pattern, a name for its field, and a type. The first that fits all lines is taken. */
const PARTS = /** @type {const} */ ([
  [/\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/y, "TIMESTAMP_ISO8601", "time", ""],
  [/\d\d\/[A-Z][a-z]{2}\/\d{4}:\d\d:\d\d:\d\d [+-]\d{4}/y, "HTTPDATE", "time", ""],
  [/(?:[A-Z][a-z]{2} ){2}\d\d \d\d:\d\d:\d\d(?:\.\d+)? \d{4}/y, "HTTPDERROR_DATE", "time", ""],
  [/(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d\d? \d\d:\d\d:\d\d/y, "SYSLOGTIMESTAMP", "time", ""],
  [/[0-3]\d[/.-][0-3]\d[/.-](?:\d\d){1,2} \d\d:\d\d:\d\d(?:[.,]\d+)?/y, "DATESTAMP", "time", ""],
  [/[0-2]\d:[0-5]\d:[0-5]\d(?:[.,:]\d+)?/y, "TIME", "time", ""],
  [/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/iy, "UUID", "id", ""],
  [/(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)\b/y, "IP", "ip", ""],
  [/(?:trace|debug|info|notice|warn|warning|error|fatal|severe)\b/iy, "LOGLEVEL", "level", ""],
  [/(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/y, "WORD", "method", ""],
  [/(?<!\w)(?:https?:\/)?\/[^\s"'\])]*/y, "NOTSPACE", "url", ""],
  [/-?(?!0\d)\d{1,18}(?=$|[^\w.:-]|ms\b)/y, "INT", "number", ":long"],
  [/-?(?!0\d)\d{1,9}(?:\.\d{1,6})?(?=$|[^\w.:-]|m?s\b)/y, "NUMBER", "number", ":double"],
  [/(?<=\[)[^[\]]*(?=\])/y, "DATA", "label", ""],
  [/\w+(?![\p{L}\p{N}_.@-])/uy, "WORD", "word", ""],
  [/[\p{L}\p{N}_][\p{L}\p{N}_.@$-]*/uy, "DATA", "text", ""],
]);

/** What reads as a sentence differs from line to line. */
const SENTENCE = /\p{L}+ \p{L}+ \p{L}+\b(?!=)/uy;
const LITERAL = /\w+=|(?<=\d)m?s\b/y;
const MAX_PIECES = 60;
const MAX_LINES = 100;

/** A field, or else text that all lines have. @typedef {{pattern: string, name?: string, type?: string}} Piece */

/** A pattern that matches all the lines, for the user to refine. @param {string} text */
export function guessPattern(text) {
  const first = firstLinePattern(text);
  const lines = linesOf(text).filter((line) => new RegExp(first).test(line));
  const accessLog = ACCESS_LOG.exec(lines[0] ?? "");
  if (accessLog) {
    return accessLog[1] ? "%{COMBINEDAPACHELOG}" : "%{COMMONAPACHELOG}";
  }
  // Without (?m), GREEDYDATA ends with the first line.
  const start = first ? "(?m)^" : "^";
  if (lines.every((line) => SYSLOG.test(line))) {
    return `${start}%{SYSLOGTIMESTAMP:time} %{NOTSPACE:host} %{DATA:program}(?:\\[%{INT:pid:long}\\])?: %{GREEDYDATA:text}`;
  }
  const { pieces, isWhole } = sharedPieces(lines);
  return isWhole && !first
    ? `${start}${written(pieces)}$`
    : start + written([...beforeTheMessage(pieces), { pattern: "GREEDYDATA", name: "text" }]);
}

/** Empty unless the text is a log whose entries start with a time and go on in indented lines, as a stack trace does. @param {string} text */
export function firstLinePattern(text) {
  const [line = "", ...others] = linesOf(text);
  const hasTime = PARTS.some(([looks, , name]) => name === "time" && matchAt(looks, line, line[0] === "[" ? 1 : 0));
  if (!hasTime || !others.some((other) => /^\s/.test(other))) {
    return "";
  }
  const [, bracket = "", word = "", after = ""] = /^(\[?)(\w+)(.)/.exec(line) ?? [];
  return `^${escaped(bracket)}${/^\d/.test(word) ? "\\d" : "\\w"}{${word.length}}${after === " " ? "\\s" : escaped(after)}`;
}

/** Walks through all lines at once, for as long as they are alike. @param {string[]} lines */
function sharedPieces(lines) {
  const cursors = lines.map((line) => ({ line, at: 0 }));
  /** @param {RegExp} looks */
  const found = (looks) => cursors.map(({ line, at }) => matchAt(looks, line, at));
  /** @param {RegExp} looks */
  const isSameInAll = (looks) => found(looks).every((text, _, all) => text && text === all[0]);
  /** @type {Piece[]} */
  const pieces = [];
  /** @returns {[RegExp, Piece] | undefined} */
  const next = () => {
    const key = /^(\w+)="?$/.exec(pieces.findLast((piece) => piece.pattern !== '"')?.pattern ?? "")?.[1];
    const part = isSameInAll(LITERAL) ? undefined : PARTS.find(([looks]) => found(looks).every(Boolean));
    if (part) {
      const piece = { pattern: part[1], name: key ?? part[2], type: part[3] };
      return isWord(piece) && found(SENTENCE).some(Boolean) ? undefined : [part[0], piece];
    }
    const spaces = found(/\s+/y);
    if (spaces.every(Boolean)) {
      return [/\s+/y, { pattern: spaces.every((each) => each === " ") ? " " : "\\s+" }];
    }
    const literal = [LITERAL, /./uy].find(isSameInAll);
    return literal && [literal, { pattern: escaped(found(literal)[0] ?? "") }];
  };
  for (let step = next(); step && pieces.length < MAX_PIECES; step = next()) {
    pieces.push(step[1]);
    for (const cursor of cursors) {
      cursor.at += matchAt(step[0], cursor.line, cursor.at).length;
    }
  }
  return { pieces, isWhole: cursors.every(({ line, at }) => at === line.length) };
}

/** Up to the last gap that follows more than a plain word, since such words start the message. @param {Piece[]} pieces */
function beforeTheMessage(pieces) {
  /** @param {Piece} piece @param {number} index */
  const isGap = ({ pattern }, index) =>
    pattern === "\\|" || (/^(?: |\\s\+)$/.test(pattern) && !isWord(pieces[index - 1]));
  return pieces.slice(0, pieces.findLastIndex(isGap) + 1);
}

/** @param {Piece | undefined} piece */
function isWord(piece) {
  return piece?.name === "word" || piece?.name === "text";
}

/** @param {Piece[]} pieces */
function written(pieces) {
  const names = ["message"];
  const texts = pieces.map(({ pattern, name, type = "" }) => {
    if (name === undefined) {
      return pattern;
    }
    names.push(name);
    const count = names.filter((each) => each === name).length;
    return `%{${pattern}:${count === 1 ? name : `${name}_${count}`}${type}}`;
  });
  return texts.join("");
}

/** @param {string} text */
function linesOf(text) {
  return text
    .replace(/^\uFEFF/, "")
    .split(/[\r\n]+/, MAX_LINES)
    .filter((line) => line.trim() !== "");
}

/** Empty if there is none. @param {RegExp} sticky @param {string} line @param {number} at */
function matchAt(sticky, line, at) {
  sticky.lastIndex = at;
  return sticky.exec(line)?.[0] ?? "";
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");
}
