/** References to NiFi's parameters, as in `#{name}`. */

import { columnOf } from "./outline.js";

/** @import { Place, Problem } from "../answer.js" */

/** @typedef {{name: string, sensitive: boolean, value?: string | null}} Parameter */

/** NiFi looks for nothing more between the braces. */
const BRACED = /(?<!#)(#+)(\{[^}]*\})/g;

/** What a property must hold for the processor to get just this text. @param {string} text */
export function escapeReferences(text) {
  return text.replace(BRACED, "$1$1$2");
}

/** @param {string} property */
export function unescapeReferences(property) {
  return property.replace(BRACED, (_, signs, braced) => signs.slice(Math.floor(signs.length / 2)) + braced);
}

/** An even number of `#` makes it text. @param {string} text */
export function referencesIn(text) {
  return [...text.matchAll(/(?<!#)(?:##)*#\{([^}]*)\}/g)].map((found) => ({
    name: (found[1] ?? "").replace(/^'(.*)'$/, "$1"),
    line: text.slice(0, found.index).split("\n").length,
    column: columnOf(text, found.index) + 1,
  }));
}

/**
 * The references that a running processor could not have. NiFi's Verify lets them pass.
 * @param {string} origin the property's name
 * @param {string} text
 * @param {Parameter[] | null} parameters null if the user may not read them
 * @returns {Problem[]}
 */
export function refusedReferences(origin, text, parameters) {
  return referencesIn(text).flatMap(({ name, line, column }) => {
    const problem = problemOf(name, parameters);
    return problem ? [{ text: problem, place: { origin, line, column }, calledAt: null }] : [];
  });
}

/**
 * Where a place stands in the typed text, given that the processor saw the parameters' values in it.
 * @param {Place} place @param {string} text @param {Parameter[]} parameters @returns {Place}
 */
export function asTyped(place, text, parameters) {
  let line = place.line;
  for (const reference of referencesIn(text)) {
    const value = parameters.find((each) => each.name === reference.name)?.value ?? "";
    const added = value.split("\n").length - 1;
    if (line < reference.line) {
      break;
    }
    if (line <= reference.line + added) {
      const column = line === reference.line ? Math.min(place.column, reference.column) : reference.column;
      return { ...place, line: reference.line, column };
    }
    line -= added;
  }
  return { ...place, line };
}

/** @param {string} name @param {Parameter[] | null} parameters */
function problemOf(name, parameters) {
  const parameter = parameters?.find((each) => each.name === name);
  if (parameters === null) {
    return "You lack the permission to view this group's parameter context, so you cannot use its parameters.";
  }
  if (parameter === undefined) {
    return `The group has no parameter '${name.slice(0, 60)}'. Add it to the group's parameter context, or write ##{ if you mean the text #{.`;
  }
  return parameter.sensitive
    ? `The parameter '${name}' is sensitive, so only a sensitive property can use it. Add one to the processor, and write {{params.its_name}} here.`
    : null;
}
