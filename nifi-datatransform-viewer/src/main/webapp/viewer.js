/** The page: shows the content that its address names, always as text. */

import { contentAddress, readStart } from "./content.js";
import { lineParts } from "./json-line.js";

const summary = /** @type {HTMLElement} */ (document.getElementById("summary"));
const lines = /** @type {HTMLElement} */ (document.getElementById("lines"));
const indent = /** @type {HTMLInputElement} */ (document.getElementById("indent"));

/**
 * @param {import('./content.js').Start} start
 * @returns {string}
 */
function describe(start) {
  const count = start.lines.length === 1 ? "1 line" : `${start.lines.length.toLocaleString("en")} lines`;
  const size = start.isWhole ? `${count}.` : `Only the start is shown: ${count}. Download the content to see it all.`;
  return start.isUtf8 ? size : `${size} Some bytes are not UTF-8 text, and are shown as \uFFFD. The hex view has them.`;
}

/** @param {string[]} texts */
function show(texts) {
  const rows = texts.map((text) => {
    const row = document.createElement("div");
    for (const part of lineParts(text, indent.checked)) {
      row.append(part);
    }
    return row;
  });
  lines.replaceChildren(...rows);
}

// NiFi marks its own page when the user or the system has chosen the dark look.
document.body.classList.toggle("darkMode", parent.document.body.classList.contains("darkMode"));
const page = new URL(location.href);
// The choice under "View as" on NiFi 1.x.
indent.checked = page.searchParams.get("mode") === "Formatted";
try {
  const start = await readStart(contentAddress(page));
  show(start.lines);
  summary.textContent = describe(start);
  indent.addEventListener("change", () => show(start.lines));
} catch (error) {
  summary.textContent = error instanceof Error ? error.message : String(error);
}
