/** What can be typed at the cursor. */

import { summary } from "../catalog.js";
import { spotAt } from "./cursor.js";
import { guessPattern, USUAL_PATTERNS } from "./grok.js";
import { columnOf } from "./outline.js";

/** @import { Catalog, Step, StepOption } from "../catalog.js" */
/** @import { Spot } from "./cursor.js" */

/**
 * @typedef {object} Suggestion
 * @property {string} name
 * @property {string} snippet in which $1, $2 and so on are the places that Tab goes to
 * @property {string} note shown beside the name
 * @property {string} [help]
 */
/** Names that the processor and the sample give. @typedef {{fields: Map<string, string>, routes: string[], parameters: string[]}} Known */

const TOP_KEYS = {
  processors: "the list of steps",
  on_failure: "steps for a record that fails",
  tests: "inputs and their expected results",
  description: "for the reader",
};
const TEST_KEYS = {
  name: "required",
  input: "a record, a list, or text",
  output: "the expected record",
  outputs: "the expected records",
  route: "where they go",
  error: "a part of the message",
  params: "the parameters",
  ignore: "paths that may differ",
  input_format: "json, csv or text_lines",
};
const DATE_FORMATS = {
  ISO8601: USUAL_PATTERNS.TIMESTAMP_ISO8601 ?? "",
  UNIX: "seconds since 1970",
  UNIX_MS: "milliseconds since 1970",
  "yyyy-MM-dd": "2024-03-01",
  "yyyy-MM-dd HH:mm:ss": "2024-03-01 09:30:00",
  "dd/MMM/yyyy:HH:mm:ss Z": USUAL_PATTERNS.HTTPDATE ?? "",
};
const GROK_TYPES = ["int", "long", "float", "double", "boolean"];
const READS_A_FIELD = ["field", "fields", "copy_from", "keep", "key_paths", "ignored_paths"];

/** @param {string} text @param {number} offset @param {Catalog} catalog @param {Known} known @returns {Suggestion[]} */
export function suggestionsAt(text, offset, catalog, known) {
  const spot = spotAt(text, offset);
  const before = text.slice(offset - columnOf(text, offset), offset);
  const step = catalog.steps.find((each) => each.name === spot.step);
  const options = step ? [...step.options, ...catalog.commonOptions] : [];
  switch (spot.wants) {
    case "top":
      return keys(TOP_KEYS, spot, (name) => (name === "description" ? " " : spot.flow ? " [$1]" : "\n  - "));
    case "test":
      return keys(TEST_KEYS, spot, () => " ");
    case "item":
    case "step":
      return catalog.steps.map((each) => ({
        name: each.name,
        snippet: stepSnippet(each, spot, /^ *- /.test(before)),
        note: "step",
        help: summary(each.description),
      }));
    case "option":
      return options
        .filter((option) => !spot.taken.includes(option.name))
        .map((option) => ({
          name: option.name,
          snippet: spot.quoted || spot.renaming ? option.name : member(option, spot, 1),
          note: option.required ? "required" : (option.preset ?? ""),
          help: option.description.replaceAll("`", ""),
        }));
    case "value":
      if (spot.step === "grok" && spot.option === "patterns" && /^(''|"")$/.test(text.slice(offset - 1, offset + 1))) {
        return guessedPattern(text.slice(0, offset), known);
      }
      return (
        insideText(before, text.slice(offset), spot, catalog, known) ??
        values(
          options.find((option) => option.name === spot.option),
          spot,
          known,
        )
      );
    default:
      return [];
  }
}

/** @param {Record<string, string>} notes @param {Spot} spot @param {(name: string) => string} afterColon */
function keys(notes, spot, afterColon) {
  return Object.entries(notes)
    .filter(([name]) => !spot.taken.includes(name))
    .map(([name, note]) => ({
      name,
      note,
      snippet: spot.quoted || spot.renaming ? name : `${key(name, spot)}:${afterColon(name)}`,
    }));
}

/** The step with the options that it needs. @param {Step} step @param {Spot} spot @param {boolean} afterDash */
function stepSnippet(step, spot, afterDash) {
  if (spot.quoted || spot.renaming) {
    return step.name;
  }
  const needed = step.options.filter((option) => option.required || option.name === "value");
  // A step with a choice of options requires none of them. Its first example shows the usual ones.
  const usual = step.options.filter(
    (option) => needed.length === 0 && step.examples[0]?.json.includes(`"${option.name}":`),
  );
  const members = [...needed, ...usual].map((option, index) => member(option, spot, index + 1));
  const name = `${spot.wants === "item" ? "- " : ""}${key(step.name, spot)}:`;
  if (spot.flow || members.length === 0) {
    return `${name} {${members.join(", ") || "$1"}}`;
  }
  return `${name}\n${members.join("\n").replace(/^/gm, afterDash || spot.wants === "item" ? "    " : "  ")}`;
}

/** @param {StepOption} option @param {Spot} spot @param {number} stop */
function member(option, spot, stop) {
  const place = `\${${stop}}`;
  const name = key(option.name, spot);
  // YAML takes no text without quotes that starts with % or !, or holds ": ".
  const quote =
    spot.json && !option.values.includes("true")
      ? '"'
      : /^(patterns?|formats)$/.test(option.name)
        ? "'"
        : option.name === "if"
          ? '"'
          : "";
  if (option.name === "on_failure") {
    return spot.flow ? `${name}: [{${place}}]` : `${name}:\n  - ${place}`;
  }
  if (option.shape === "list") {
    return spot.flow ? `${name}: [${quote}${place}${quote}]` : `${name}:\n  - ${quote}${place}${quote}`;
  }
  if (option.shape === "map") {
    return spot.flow ? `${name}: {${place}}` : `${name}:\n  ${place}`;
  }
  return `${name}: ${quote}${place}${quote}`;
}

/** @param {string} name @param {Spot} spot */
function key(name, spot) {
  return spot.json ? `"${name}"` : name;
}

/**
 * For a grok pattern, a template or a script; null if the cursor is at no such place.
 * @param {string} before @param {string} after @param {Spot} spot @param {Catalog} catalog @param {Known} known
 * @returns {Suggestion[] | null}
 */
function insideText(before, after, spot, catalog, known) {
  if (spot.step === "grok" && /%\{\w*$/.test(before)) {
    return [...new Set([...Object.keys(USUAL_PATTERNS), ...Object.keys(catalog.grokPatterns)])].map((name) => {
      const definition = catalog.grokPatterns[name] ?? "";
      const field = /%\{\w+:/.test(definition) ? "" : `:\${1:${name.toLowerCase()}}`;
      return {
        name,
        snippet: /^\w*:/.test(after) ? name : `${name}${field}${after.startsWith("}") ? "" : "}$0"}`,
        note: USUAL_PATTERNS[name] ?? "",
        help: definition.length > 300 ? `${definition.slice(0, 300)}…` : definition,
      };
    });
  }
  if (spot.step === "grok" && /%\{\w+:[^:}]+:\w*$/.test(before)) {
    return words(GROK_TYPES, "type");
  }
  const parameters = known.parameters.map((name) => `params.${name}`);
  if (/\{\{[\p{L}\p{N}_.@]*$/u.test(before)) {
    return [...words([...known.fields.keys()], "field"), ...words(parameters, "parameter")];
  }
  if (spot.option === "if" || (spot.step === "script" && spot.option === "source")) {
    const paths = [...known.fields.keys()].filter((path) => !/[@-]/.test(path)).map((path) => `ctx.${path}`);
    return /\b(ctx|params)\.[\p{L}\p{N}_.]*$/u.test(before)
      ? [...words(paths, "field"), ...words(parameters, "parameter")]
      : [];
  }
  return null;
}

/** @param {string} before all text up to the pattern's opening quote @param {Known} known @returns {Suggestion[]} */
function guessedPattern(before, known) {
  const field = [...before.matchAll(/\bfield"?: *["']?([^\s"',}]+)/g)].at(-1)?.[1] ?? "";
  const lines = known.fields.get(field);
  if (!lines?.trim()) {
    return [];
  }
  const pattern = guessPattern(lines);
  const written = before.endsWith('"') ? JSON.stringify(pattern).slice(1, -1) : pattern.replaceAll("'", "''");
  return [{ name: "Suggest a pattern", note: "or type %{ for the list", snippet: literal(written), help: pattern }];
}

/** @param {StepOption | undefined} option @param {Spot} spot @param {Known} known @returns {Suggestion[]} */
function values(option, spot, known) {
  /** @param {string} name */
  const written = (name) =>
    !spot.quoted && (spot.json || !/^[\p{L}_][\p{L}\p{N}_.]*$/u.test(name)) ? `"${name}"` : name;
  /** @param {string[]} names @param {string} note */
  const texts = (names, note) => names.map((name) => ({ name, note, snippet: literal(written(name)) }));
  if (option === undefined) {
    return [];
  }
  if (option.name === "formats" || option.name === "output_format") {
    return Object.entries(DATE_FORMATS).flatMap(([name, note]) => texts([name], note));
  }
  if (option.name === "to" && option.values.length === 0) {
    return texts(known.routes, "route");
  }
  if (READS_A_FIELD.includes(option.name)) {
    // The field of set is mostly a new one, which Enter must not turn into a longer name that exists.
    return spot.step === "set" && option.name === "field" ? [] : texts([...known.fields.keys()], "field");
  }
  return option.values.includes("true") ? words(option.values, "") : texts(option.values, "");
}

/** @param {string[]} names @param {string} note @returns {Suggestion[]} */
function words(names, note) {
  return names.map((name) => ({ name, note, snippet: literal(name) }));
}

/** As a snippet that inserts just this text. @param {string} text */
function literal(text) {
  return text.replace(/[$\\`]/g, "\\$&");
}
