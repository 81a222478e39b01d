/** Lays out compact JSON for reading. It never parses a value, so numbers keep their digits, and the text may be cut short. */

/** @typedef {{text: string, kind: "key" | "string" | "constant" | "plain"}} Piece */

const TOKEN = /"(?:[^"\\]|\\.)*"?|\{\}|\[\]|[{}[\],:]|[^"{}[\],:]+/gs;

/** @param {string} json @param {boolean} oneLine @returns {Piece[]} */
export function pretty(json, oneLine) {
  const tokens = json.match(TOKEN) ?? [];
  let depth = 0;
  const newLine = () => (oneLine ? "" : `\n${"  ".repeat(Math.max(depth, 0))}`);
  return tokens.map((token, index) => {
    switch (token) {
      case "{":
      case "[":
        depth++;
        return { kind: "plain", text: token + newLine() };
      case "}":
      case "]":
        depth--;
        return { kind: "plain", text: newLine() + token };
      case ",":
        return { kind: "plain", text: token + (newLine() || " ") };
      case ":":
        return { kind: "plain", text: ": " };
      default:
        return { kind: tokens[index + 1] === ":" ? "key" : token.startsWith('"') ? "string" : "constant", text: token };
    }
  });
}
