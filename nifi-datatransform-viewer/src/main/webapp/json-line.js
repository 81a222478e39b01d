/** Colours and indents a line of JSON from its text. Parsed values would lose digits and repeated keys. */

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|\s+|[^\s"{}[\],:]+/g;
const MAX_INDENT = 40;

/**
 * @param {string} line
 * @param {boolean} indent
 * @returns {(string | HTMLElement)[]} the line as it is, if it is not JSON
 */
export function lineParts(line, indent) {
  if (!isJson(line)) {
    return [line];
  }
  const written = line.match(TOKEN) ?? [];
  const tokens = indent ? indented(written.filter((token) => token.trim())) : written;
  return tokens.map((token, i) => coloured(token, tokens[i + 1]));
}

/**
 * @param {string} line
 * @returns {boolean}
 */
function isJson(line) {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string[]} tokens without white space
 * @returns {string[]}
 */
function indented(tokens) {
  let depth = 0;
  return tokens.flatMap((token, i) => {
    const before = tokens[i - 1];
    const follows = before === "{" || before === "[";
    const closes = token === "}" || token === "]";
    depth += Number(follows) - Number(closes);
    if (follows !== closes || before === ",") {
      return [`\n${"  ".repeat(Math.min(depth, MAX_INDENT))}`, token];
    }
    return before === ":" ? [" ", token] : [token];
  });
}

/**
 * @param {string} token
 * @param {string | undefined} next
 * @returns {string | HTMLElement}
 */
function coloured(token, next) {
  if (!/^["\w-]/.test(token)) {
    return token;
  }
  const span = document.createElement("span");
  span.className = next === ":" ? "json-key" : token.startsWith('"') ? "json-string" : "json-literal";
  span.textContent = token;
  return span;
}
