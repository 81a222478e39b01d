/** The panel with the sample's result, the tests and the table. It keeps what the user has chosen from one answer to the next. */

import { byId, choice, counted, element, fill, note } from "./dom.js";
import { isInText } from "./marks.js";
import { tableOf, testsOf } from "./reports.js";
import { effectOfRecord, traceOf } from "./trace.js";

/** @import { Answer, OfRecord, OfStep, Place, Sample } from "../answer.js" */
/** @import { Child } from "./dom.js" */
/** @import { Stage } from "./trace.js" */

/** @typedef {"result" | "tests" | "table"} Tab */
/** @typedef {{reveal: (place: Place) => void, showSteps: (steps: OfStep[]) => void, remedies: () => Child[]}} Page */

const SIGNS = /** @type {Record<string, string>} */ ({ good: "✓", warn: "–", bad: "✗" });

export class Results {
  body = byId("result", HTMLElement);
  /** The last one without mistakes. @type {Answer | null} */
  answer = null;
  /** Why that is not the result of what is typed now; empty if it is. */
  outdated = "";
  /** @type {Tab} */
  tab = "result";
  record = 0;
  /** @type {Stage} */
  stage = "result";

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {Answer} answer */
  show(answer) {
    if (answer.mistakes.length > 0) {
      this.showOutdated("Fix the mistakes to see the new result.");
    } else {
      this.answer = answer;
      this.showOutdated("");
    }
  }

  /** @param {string} reason */
  showOutdated(reason) {
    this.outdated = reason;
    this.render();
  }

  /** @param {Tab} tab */
  chooseTab(tab) {
    this.tab = tab;
    this.render();
  }

  /** @param {number} line where a step starts */
  chooseStepAt(line) {
    const index = this.current()?.steps.findIndex((step) => isInText(step.place) && step.place.line === line) ?? -1;
    if (index >= 0) {
      this.stage = index;
      this.chooseTab("result");
    }
  }

  current() {
    const records = this.answer?.sample?.records ?? [];
    return records[this.record] ?? records[0];
  }

  render() {
    const focused = document.activeElement?.id ?? "";
    const scrolled = [".records", ".steps"].map((selector) => ({ selector, from: this.body.querySelector(selector) }));
    const offsets = scrolled.map(({ from }) => ({ left: from?.scrollLeft ?? 0, top: from?.scrollTop ?? 0 }));
    const sample = this.answer?.sample;
    fill(byId("tabs", HTMLElement), ...this.tabs());
    fill(this.body, this.outdated && note("warn", this.outdated), ...(sample ? this.content(sample) : []));
    this.body.classList.toggle("outdated", this.outdated !== "");
    scrolled.forEach(({ selector }, index) => {
      this.body.querySelector(selector)?.scrollTo(offsets[index]);
    });
    if (/^(tab|record|stage)-/.test(focused)) {
      document.getElementById(focused)?.focus();
    }
    this.page.showSteps(this.outdated ? [] : (this.current()?.steps ?? []));
  }

  tabs() {
    const tests = this.outdated ? [] : (this.answer?.tests ?? []);
    const failed = tests.filter((test) => test.differences.length > 0).length;
    const table = this.answer?.sample?.table;
    /** @param {Tab} tab @param {Child[]} label */
    const made = (tab, ...label) => choice(`tab-${tab}`, tab === this.tab, () => this.chooseTab(tab), ...label);
    const verdict =
      failed > 0
        ? element("span", "bad", ` ${failed} failed`)
        : tests.length > 0 && element("span", "good", ` ${tests.length} passed`);
    return [
      made("result", "Result"),
      table &&
        made(
          "table",
          "Table",
          table.errors.length > 0 && element("span", "bad", ` ${counted(table.errors.length, "error")}`),
        ),
      made("tests", "Tests", verdict),
    ];
  }

  /** @param {Sample} sample @returns {Child[]} */
  content(sample) {
    if (this.tab === "tests") {
      return [testsOf(this.answer?.tests ?? [], this.page.reveal)];
    }
    if (this.tab === "table" && sample.table) {
      return [tableOf(sample.table)];
    }
    const record = this.current();
    const unmatched = [...new Set(sample.unmatched.map(({ path, step }) => `${path} (${step})`))];
    const unreadable = sample.failure !== null || sample.records.some((each) => each.input === null);
    return [
      ...(unreadable ? this.page.remedies() : []),
      sample.failure && note("bad", sample.failure),
      unmatched.length > 0 && note("warn", `Matched nothing in any record: ${unmatched.join(", ")}`),
      record && this.records(sample.records, record),
      record && traceOf(record, this.stage, (stage) => this.chooseStage(record, stage)),
      !record &&
        !sample.failure &&
        element("p", "content quiet", "Paste a sample above. Its result shows here as you type."),
    ];
  }

  /** @param {OfRecord[]} records @param {OfRecord} current */
  records(records, current) {
    const failed = records.filter((record) => record.error !== null).length;
    const buttons = records.map((record, index) => {
      const [effect, className] = effectOfRecord(record);
      const choose = () => {
        this.record = index;
        this.render();
      };
      const made = choice(
        `record-${record.number}`,
        record === current,
        choose,
        `${record.number} `,
        element("span", className, SIGNS[className]),
      );
      made.ariaLabel = made.title = `Record ${record.number} ${effect}`;
      return made;
    });
    const count = element(
      "span",
      "quiet",
      counted(records.length, "record"),
      failed > 0 && element("span", "bad", `, ${failed} failed`),
    );
    return element("div", "records", count, ...buttons);
  }

  /** @param {OfRecord} record @param {Stage} stage */
  chooseStage(record, stage) {
    const place = typeof stage === "number" ? record.steps[stage]?.place : undefined;
    if (place && isInText(place)) {
      this.page.reveal(place);
    }
    this.stage = stage;
    this.render();
  }
}
