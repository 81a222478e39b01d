/** The steps and grok patterns, which the build writes from the processors' own list (Catalog.java). */

/**
 * @typedef {object} StepOption
 * @property {string} name
 * @property {string} description in Markdown
 * @property {boolean} required
 * @property {string | null} preset
 * @property {string[]} values
 * @property {"list" | "map" | "text"} shape
 */
/** @typedef {{yaml: string, json: string, input: string, result: string, fails: boolean}} Example */
/** @typedef {{name: string, description: string, otherNames: string[], options: StepOption[], examples: Example[]}} Step */
/** @typedef {{steps: Step[], commonOptions: StepOption[], grokPatterns: Record<string, string>}} Catalog */

/** @returns {Promise<Catalog>} */
export async function loadCatalog() {
  return (await fetch("catalog.json")).json();
}

/** The first sentence, without Markdown. @param {string} description */
export function summary(description) {
  return description.replace(/(?<=\.) .*/s, "").replace(/`|\*\*/g, "");
}

/**
 * The steps that fit a search: by name first, then by what other tools call them, then by their description.
 * @param {Catalog} catalog
 * @param {string} search
 */
export function findSteps(catalog, search) {
  const word = search.trim().toLowerCase();
  const byName = catalog.steps.filter((step) => step.name.includes(word));
  const byOtherName = catalog.steps.filter((step) => step.otherNames.some((name) => name.startsWith(word)));
  const byDescription = catalog.steps.filter((step) => step.description.toLowerCase().includes(word));
  return [
    ...new Set([...byName.filter((step) => step.name.startsWith(word)), ...byName, ...byOtherName, ...byDescription]),
  ];
}
