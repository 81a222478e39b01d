/** The help below the pipeline: where to start, the list of steps, or the step at the cursor. */

import { findSteps, summary } from "../catalog.js";
import { spaced } from "../text/edits.js";
import { button, byId, element, fill } from "./dom.js";

/** @import { Catalog, Example, Step, StepOption } from "../catalog.js" */
/** @import { Starter } from "../starters.js" */

export class Help {
  panel = byId("help", HTMLElement);
  search = byId("search", HTMLInputElement);
  /** What is shown, so that typing inside one step does not scroll the help. */
  shown = "";

  /** @param {Catalog} catalog @param {(step: Step, example: Example) => void} insert */
  constructor(catalog, insert) {
    this.catalog = catalog;
    this.insert = insert;
    this.search.addEventListener("input", () => this.showList(this.search.value));
    this.search.addEventListener("keydown", (event) => {
      const [first] = findSteps(catalog, this.search.value);
      if (event.key === "Enter" && first) {
        event.preventDefault();
        this.choose(first);
      }
    });
    byId("all-steps", HTMLElement).addEventListener("click", () => {
      this.search.value = "";
      this.showList("");
    });
  }

  /** @param {Starter[]} starters @param {(starter: Starter) => void} start */
  showStart(starters, start) {
    const cards = starters.map((starter) =>
      button("", () => start(starter), element("strong", "", starter.title), starter.description),
    );
    const invitation = "A pipeline is a list of steps for each record. Paste a sample, or start from one of these.";
    this.show("", element("p", "", invitation), element("div", "starters", ...cards));
  }

  /** @param {string | null} name of the step at the cursor @param {string | null} option */
  showFor(name, option) {
    const step = this.catalog.steps.find((each) => each.name === name);
    if (step) {
      this.showStep(step, option);
    } else if (this.shown === "") {
      this.showList("");
    }
  }

  /** @param {string} search */
  showList(search) {
    const rows = findSteps(this.catalog, search).map((step) =>
      row(
        button("link", () => this.choose(step), step.name),
        summary(step.description),
      ),
    );
    this.show(
      `?${search}`,
      rows.length > 0 ? element("table", "", ...rows) : element("p", "quiet", "No step fits. Try another word."),
    );
  }

  /** @param {Step} step */
  choose(step) {
    this.showStep(step, null);
    this.panel.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Step} step @param {string | null} current the option at the cursor, which comes first */
  showStep(step, current) {
    const options = [...step.options, ...this.catalog.commonOptions];
    const first = options.find((option) => option.name === current);
    const [usual, ...others] = step.examples.map((example) => this.example(step, example));
    const description = element("p", "", element("h3", "", step.name), ...markdown(step.description));
    const atCursor = first && element("table", "", optionRow(first, "current"));
    this.show(
      `${step.name}.${first?.name}`,
      atCursor,
      description,
      usual,
      element("table", "", ...options.map((option) => optionRow(option, ""))),
      ...others,
    );
  }

  /** @param {Step} step @param {Example} example */
  example(step, example) {
    const result = example.fails ? `error: ${example.result} …` : `out: ${spaced(example.result) || "nothing"}`;
    return element(
      "div",
      "example",
      element(
        "pre",
        "",
        `${step.name}: ${example.yaml}\n`,
        element("span", "quiet", `in:  ${spaced(example.input)}\n${result}`),
      ),
      !example.fails && button("", () => this.insert(step, example), "Insert"),
    );
  }

  /** @param {string} key @param {import("./dom.js").Child[]} content */
  show(key, ...content) {
    if (key === "" || key !== this.shown) {
      this.shown = key;
      fill(this.panel, ...content);
      this.panel.scrollTop = 0;
    }
  }
}

/** @param {StepOption} option @param {string} className */
function optionRow(option, className) {
  const usually = option.required ? " Required." : option.preset === null ? "" : ` Default: ${option.preset}`;
  const made = row(
    element("code", "key", option.name),
    ...markdown(option.description),
    element("span", "quiet", usually),
  );
  made.className = className;
  return made;
}

/** @param {Node} name @param {(Node | string)[]} meaning */
function row(name, ...meaning) {
  return element("tr", "", element("td", "", name), element("td", "", ...meaning));
}

/** Descriptions use no more of it than code, bold and links. @param {string} text */
function markdown(text) {
  return text
    .split("`")
    .map((part, index) =>
      index % 2 === 1 ? element("code", "string", part) : part.replace(/\*\*|\[([^\]]+)\]\([^)]+\)/g, "$1"),
    );
}
