/** Builds the page's elements. Text only ever becomes text nodes, never markup. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @param {string} className @param {() => void} action @param {Child[]} children */
export function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** One of several, of which one is chosen. @param {string} id @param {boolean} chosen @param {() => void} action @param {Child[]} children */
export function choice(id, chosen, action, ...children) {
  const made = button("", action, ...children);
  made.id = id;
  made.ariaPressed = String(chosen);
  return made;
}

/** @param {"good" | "warn" | "bad"} kind @param {string} text @param {Child[]} actions */
export function note(kind, text, ...actions) {
  return element("div", `note ${kind}`, element("span", "", text), ...actions);
}

/** Two texts side by side. @param {string} leftTitle @param {string} left @param {string} rightTitle @param {string} right */
export function sides(leftTitle, left, rightTitle, right) {
  const titles = [leftTitle, rightTitle].map((title) => element("strong", "", title));
  return element("div", "sides", ...titles, element("pre", "", left), element("pre", "", right));
}

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${type.name} ${id}.`);
  }
  return found;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
