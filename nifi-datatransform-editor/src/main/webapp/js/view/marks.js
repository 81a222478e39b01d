/** Marks mistakes, and what each step did, in the pipeline's text and lists the mistakes below it. */

import { PIPELINE } from "../answer.js";
import { exactPlace } from "../text/places.js";
import { button, byId, counted, element, fill, note } from "./dom.js";

/** @import { Answer, OfStep, Place, Problem } from "../answer.js" */
/** @import { Code } from "./code.js" */

const WORD = /^(?:"(?:[^"\\]|\\.)*"|'[^']*'|#\{[^}]*\}|[^\s:,]+)/;

export class Marks {
  /** @type {number[]} */
  markers = [];
  /** @type {[number, string][]} */
  decorations = [];

  /** @param {Code} code @param {(route: string) => void} [addRoute] left out if the processor has no Routes */
  constructor(code, addRoute) {
    this.code = code;
    this.session = code.editor.session;
    this.addRoute = addRoute;
  }

  /** @param {Answer | null} answer null if nothing is known of this text */
  show(answer) {
    for (const marker of this.markers.splice(0)) {
      this.session.removeMarker(marker);
    }
    const mistakes = (answer?.mistakes ?? []).map((mistake) => ({ ...mistake, inText: this.placeInText(mistake) }));
    const failedTests = answer?.tests.filter((test) => test.differences.length > 0) ?? [];
    this.session.setAnnotations([
      ...mistakes.flatMap((mistake) => this.mark(mistake.inText, mistake.text, "error")),
      ...failedTests.flatMap((test) => this.mark(test.place, test.differences.join("\n"), "error")),
      ...(answer?.sample?.unmatched ?? []).flatMap(({ place, path }) =>
        this.mark(place, `${path} matches nothing in the sample. Check the spelling.`, "warning"),
      ),
    ]);
    fill(byId("mistakes", HTMLElement), ...mistakes.map((mistake) => element("li", "", this.listed(mistake))));
    const verdict = byId("verdict", HTMLElement);
    verdict.className = mistakes.length > 0 ? "bad" : "good";
    verdict.textContent =
      mistakes.length > 0 ? counted(mistakes.length, "mistake") : answer && this.code.text.trim() ? "No mistakes" : "";
  }

  /** @param {OfStep[]} steps of the record that is shown */
  showSteps(steps) {
    for (const [row, className] of this.decorations) {
      this.session.removeGutterDecoration(row, className);
    }
    this.decorations = steps
      .filter((step) => isInText(step.place))
      .map((step) => [step.place.line - 1, `step ${step.outcome}`]);
    for (const [row, className] of this.decorations) {
      this.session.addGutterDecoration(row, className);
    }
  }

  /** @param {Place | null} place @param {string} text @param {"error" | "warning"} type */
  mark(place, text, type) {
    if (place === null || !isInText(place)) {
      return [];
    }
    const row = Math.min(place.line, this.session.getLength()) - 1;
    const line = this.session.getLine(row);
    const column = Math.max(Math.min(place.column, line.length) - 1, 0);
    const range = new window.ace.Range(row, column, row, column + (WORD.exec(line.slice(column))?.[0].length ?? 1));
    this.markers.push(
      this.session.addMarker(range, type === "error" ? "mistake-mark" : "unmatched-mark", "text", false),
    );
    return [{ row, column, text, type }];
  }

  /** @param {Problem} mistake */
  placeInText(mistake) {
    const place = [mistake.place, mistake.calledAt].find((each) => each && isInText(each));
    return place ? exactPlace(this.code.text, place, mistake.text) : null;
  }

  /** @param {Problem & {inText: Place | null}} mistake */
  listed(mistake) {
    const { place, inText } = mistake;
    const elsewhere =
      place && place.origin !== PIPELINE ? `${place.origin}${place.line > 0 ? `, line ${place.line}` : ""}: ` : "";
    const route = this.missingRoute(mistake);
    const item = note(
      "bad",
      elsewhere + mistake.text,
      route && button("", () => this.addRoute?.(route), `Add ${route} to Routes`),
    );
    if (inText) {
      const go = () => {
        this.code.reveal(inText);
        this.code.editor.focus();
      };
      item.prepend(button("link", go, `Line ${inText.line}`));
    }
    return item;
  }

  /** @param {Problem} mistake */
  missingRoute(mistake) {
    return this.addRoute && /^There is no route '([^',…]+)'/.exec(mistake.text)?.[1];
  }
}

/** @param {Place} place */
export function isInText(place) {
  return place.origin === PIPELINE && place.line > 0;
}
