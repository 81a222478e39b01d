/** Help with grok patterns: the usual ones, and a first pattern for a line of text. */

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
const SYSLOG = /^[A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d [a-z\d][a-z\d.-]* [\w./-]+(?:\[\d+\])?: /;

/** Each has what it looks like, its pattern, a name for its field, and a type. The first that fits is taken. */
const PARTS = /** @type {const} */ ([
  [/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/, "TIMESTAMP_ISO8601", "time", ""],
  [/^\d\d\/[A-Z][a-z]{2}\/\d{4}:\d\d:\d\d:\d\d [+-]\d{4}/, "HTTPDATE", "time", ""],
  [/^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d\d? \d\d:\d\d:\d\d/, "SYSLOGTIMESTAMP", "time", ""],
  [/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i, "UUID", "id", ""],
  [/^(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)\b/, "IP", "ip", ""],
  [/^(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|SEVERE)\b/, "LOGLEVEL", "level", ""],
  [/^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/, "WORD", "method", ""],
  [/^(?:https?:\/)?\/[^\s"'\])]+/, "NOTSPACE", "url", ""],
  [/^-?\d+\.\d+(?![.\d])/, "NUMBER", "number", ":double"],
  [/^-?\d{1,18}(?=$|[^\w.:-]|ms\b)/, "INT", "number", ":long"],
  [/^\w+(?![\p{L}\p{N}_.@-])/u, "WORD", "word", ""],
  [/^[\p{L}\p{N}_][\p{L}\p{N}_.@-]*/u, "DATA", "text", ""],
]);

/** What reads as a sentence differs from line to line. */
const SENTENCE = /^\p{L}+ \p{L}+ \p{L}+\b(?!=)/u;
const MAX_LENGTH = 600;

/** A pattern that matches the line, for the user to refine. @param {string} line */
export function guessPattern(line) {
  const accessLog = ACCESS_LOG.exec(line);
  if (accessLog) {
    return accessLog[1] ? "%{COMBINEDAPACHELOG}" : "%{COMMONAPACHELOG}";
  }
  if (SYSLOG.test(line)) {
    return "^%{SYSLOGBASE} %{GREEDYDATA:text}";
  }
  const names = ["message"];
  /** @param {string} name */
  const field = (name) => {
    names.push(name);
    const count = names.filter((each) => each === name).length;
    return count === 1 ? name : `${name}_${count}`;
  };
  let pattern = "";
  let rest = line.split(/[\r\n]/)[0] ?? "";
  while (rest !== "") {
    const key = /(\w+)="?$/.exec(pattern)?.[1];
    const literal = /^\w+=/.exec(rest)?.[0] ?? (pattern.endsWith(":long}") ? /^ms/.exec(rest)?.[0] : undefined);
    const part = PARTS.find(([looks]) => looks.test(rest));
    if (
      pattern.length > MAX_LENGTH ||
      (!key && !literal && SENTENCE.test(rest) && ["word", "text"].includes(part?.[2] ?? ""))
    ) {
      return `^${pattern}%{GREEDYDATA:${field("text")}}`;
    }
    const taken = literal ?? part?.[0].exec(rest)?.[0] ?? /^(?:\s+|.)/u.exec(rest)?.[0] ?? rest;
    pattern += literal || !part ? escaped(taken) : `%{${part[1]}:${field(key ?? part[2])}${part[3]}}`;
    rest = rest.slice(taken.length);
  }
  return `^${pattern}$`;
}

/** @param {string} text */
function escaped(text) {
  return /^\s{2,}|^\t/.test(text) ? "\\s+" : text.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");
}
