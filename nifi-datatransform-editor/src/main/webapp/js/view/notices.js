/** The lines above the panels. Each topic has at most one. */

import { byId } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {"permission" | "running" | "draft" | "action" | "file"} topic @param {HTMLElement | null} notice null to take it away */
export function setNotice(topic, notice) {
  const old = shown.get(topic);
  // One that stays is not built anew, so that its button keeps the focus.
  if (old?.textContent === notice?.textContent) {
    return;
  }
  old?.remove();
  shown.delete(topic);
  if (notice) {
    shown.set(topic, notice);
    byId("notices", HTMLElement).append(notice);
  }
}
