/** Joins the panels: what is typed goes into the draft, and each answer to it goes to the panels. */

import { fieldsOf } from "./answer.js";
import { Keeping } from "./keeping.js";
import { live } from "./live.js";
import { explanation, Refusal } from "./nifi/api.js";
import { isRunning, usedAttributes } from "./nifi/processor.js";
import { tryDraft } from "./nifi/verify.js";
import { looksLikeJson, startersFor } from "./starters.js";
import { spotAt } from "./text/cursor.js";
import { addStep, addTest, nextIndent } from "./text/edits.js";
import { suggestionsAt } from "./text/suggestions.js";
import { Code, isSameText } from "./view/code.js";
import { addCompletion } from "./view/completion.js";
import { button, byId, note } from "./view/dom.js";
import { Help } from "./view/help.js";
import { Marks } from "./view/marks.js";
import { setNotice } from "./view/notices.js";
import { FORMAT, Options } from "./view/options.js";
import { Results } from "./view/results.js";

/** @import { Answer, TestKey } from "./answer.js" */
/** @import { Catalog, Example, Step } from "./catalog.js" */
/** @import { Saving } from "./saving.js" */

const RETRY_MILLISECONDS = 1000;

export class Workbench {
  panel = byId("result-panel", HTMLElement);
  /** @type {Map<string, string>} */
  fields = new Map();
  run = live(
    () => this.ask(),
    (answer) => this.show(answer),
  );
  keeping = new Keeping(this.run, (keys) => this.insertTest(keys));

  /** @param {Saving} saving @param {Catalog} catalog */
  constructor(saving, catalog) {
    const { descriptors } = saving.processor.component.config;
    this.saving = saving;
    this.draft = saving.draft;
    this.pipeline = new Code(
      "pipeline",
      "Pipeline",
      "Type or paste a pipeline in YAML or JSON, or start below.",
      this.draft.get("Pipeline"),
    );
    this.sample = new Code(
      "sample",
      "Sample",
      "Paste a few records: JSON, CSV or lines of text.",
      this.draft.get("Sample"),
    );
    this.options = new Options(descriptors, this.draft, () => this.changed());
    this.help = new Help(catalog, (step, example) => this.insertExample(step, example));
    this.marks = new Marks(this.pipeline, descriptors.Routes && ((route) => this.addRoute(route)));
    this.results = new Results({
      reveal: (place) => this.pipeline.reveal(place),
      showSteps: (steps) => this.marks.showSteps(steps),
      remedies: () => this.otherFormats(),
    });
    this.sample.editor.session.setUseSoftTabs(false);
    this.pipeline.editor.session.setNewLineMode("unix");
    this.pipeline.editor.session.setMode("ace/mode/yaml");
    this.pipeline.editor.session.getMode().getNextLineIndent = (_state, line) => nextIndent(line);
    addCompletion(this.pipeline.editor, () =>
      suggestionsAt(this.pipeline.text, this.pipeline.cursor, catalog, this.known()),
    );
  }

  start() {
    this.pipeline.onChange = () => this.typed("Pipeline", this.pipeline.text);
    this.sample.onChange = () => this.typed("Sample", this.sample.text);
    this.saving.onChange = () => this.set({});
    this.pipeline.editor.selection.on("changeCursor", () => queueMicrotask(() => this.showHelp()));
    this.pipeline.editor.container.addEventListener("click", () => {
      this.results.chooseStepAt(this.pipeline.editor.getSelectionRange().start.row + 1);
    });
    // In another tab the user may have logged in again, or changed a parameter.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.saving.refresh().then(() => this.changed()),
    );
    this.changed();
    this.showHelp();
    this.pipeline.editor.focus();
    if (Object.values(this.saving.processor.component.config.properties).some((value) => value?.includes("${"))) {
      usedAttributes().then((names) => this.options.askFor(names), console.warn);
    }
  }

  /** @param {string} name @param {string} text */
  typed(name, text) {
    if (!isSameText(text, this.draft.get(name))) {
      this.draft.set(name, text);
      this.changed();
    }
  }

  /** Changes the draft, and makes all controls show it. @param {Record<string, string>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      this.draft.set(name, value);
    }
    this.pipeline.replace(this.draft.get("Pipeline"));
    this.sample.replace(this.draft.get("Sample"));
    this.options.show();
    this.changed();
  }

  changed() {
    const format = this.draft.get(FORMAT);
    const hasReader = this.saving.processor.component.config.properties["Record Reader"];
    byId("sample-note", HTMLElement).textContent = hasReader ? "as JSON, without the Record Reader" : "";
    this.sample.editor.session.setMode(format === "JSON" ? "ace/mode/json" : "ace/mode/text");
    this.keeping.outdate();
    this.panel.ariaBusy = "true";
    this.saving.showState();
    if (this.pipeline.text.trim() === "") {
      this.showHelp();
    }
    this.run();
  }

  /** @returns {Promise<Answer | string>} or why there is none */
  async ask() {
    if (isRunning(this.saving.processor)) {
      return "There is no new result while the processor runs.";
    }
    try {
      return await tryDraft(this.saving.processor, this.draft.values, this.options.attributes);
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) {
        // It has been started meanwhile, or has not quite stopped.
        setTimeout(this.run, RETRY_MILLISECONDS);
        await this.saving.refresh();
      }
      return explanation(error);
    }
  }

  /** @param {Answer | string} answer */
  show(answer) {
    if (typeof answer === "string") {
      this.marks.show(null);
      this.results.showOutdated(answer);
    } else {
      this.marks.show(answer);
      this.results.show(answer);
      this.fields = answer.sample ? fieldsOf(answer.sample) : this.fields;
      const inFile =
        "The pipeline is in a file on NiFi's host, which the editor runs but neither shows nor changes. To work on it here, paste its text in place of the name.";
      setNotice(
        "file",
        answer.fromFile && answer.sample
          ? note(
              "warn",
              inFile,
              button("", () => this.changed(), "Run the file again"),
            )
          : null,
      );
    }
    this.panel.ariaBusy = "false";
    this.keeping.take(typeof answer === "string" ? null : answer);
  }

  showHelp() {
    const { text, cursor } = this.pipeline;
    if (text.trim() === "") {
      this.help.showStart(startersFor(this.sample.text, this.draft.get(FORMAT)), ({ values }) => {
        this.set(values);
        this.pipeline.editor.focus();
        this.pipeline.reveal({ line: 2, column: 5 });
      });
    } else {
      const spot = spotAt(text, cursor);
      this.help.showFor(spot.wants === "step" ? spot.key : spot.step, spot.wants === "option" ? spot.key : spot.option);
    }
  }

  /** @param {Step} step @param {Example} example */
  insertExample(step, example) {
    this.insert(addStep(this.pipeline.text, this.pipeline.cursor, step.name, example), "a list of steps");
    if (this.sample.text.trim() === "") {
      this.draft.set("Pipeline", this.pipeline.text);
      this.set({ Sample: `${example.input}\n`, [FORMAT]: "JSON" });
    }
    this.pipeline.editor.focus();
  }

  /** @param {TestKey[]} keys */
  insertTest(keys) {
    if (this.insert(addTest(this.pipeline.text, keys), "a list of tests")) {
      this.results.chooseTab("tests");
    }
  }

  /** @param {ReturnType<typeof addStep>} insertions @param {string} needed */
  insert(insertions, needed) {
    setNotice(
      "action",
      insertions
        ? null
        : note(
            "warn",
            `Nothing was added: this text has no place for ${needed}. Write it as 'processors:' with steps below.`,
          ),
    );
    if (insertions) {
      this.pipeline.insert(insertions);
    }
    return insertions !== null;
  }

  /** @param {string} route */
  addRoute(route) {
    this.set({ Routes: [...this.known().routes, route].join(", ") });
  }

  /** For a sample that could not be read. */
  otherFormats() {
    const format = this.draft.get(FORMAT);
    const others = looksLikeJson(this.sample.text) ? ["JSON"] : ["Text Lines", "CSV"];
    const buttons = others.map((other) => button("", () => this.set({ [FORMAT]: other }), `Read it as ${other}`));
    return others.includes(format) ? [] : [note("warn", `The sample does not look like ${format}.`, ...buttons)];
  }

  known() {
    const { descriptors } = this.saving.processor.component.config;
    return {
      fields: this.fields,
      routes: this.draft
        .get("Routes")
        .split(/[,\r\n]/)
        .map((name) => name.trim())
        .filter(Boolean),
      parameters: Object.values(descriptors)
        .filter((each) => each.dynamic)
        .map((each) => each.name),
    };
  }
}
