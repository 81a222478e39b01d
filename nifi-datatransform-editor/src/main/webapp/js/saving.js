/** Keeps the draft and the processor in step: saving, conflicts, permissions, and stopping and starting. */

import { Draft } from "./draft.js";
import { explanation } from "./nifi/api.js";
import { isRunning, readProcessor, setState, writeProperties } from "./nifi/processor.js";
import { escapeReferences, unescapeReferences } from "./text/references.js";
import { button, byId, fill, note, sides } from "./view/dom.js";
import { setNotice } from "./view/notices.js";
import { FORMAT, formatsOf } from "./view/options.js";

/** @import { Processor } from "./nifi/processor.js" */

const POLL_MILLISECONDS = 1000;

export class Saving {
  button = byId("save", HTMLButtonElement);
  status = byId("saved", HTMLElement);
  busy = false;
  stoppedHere = false;
  poll = 0;
  /** Is called when the draft or the processor has changed other than by typing. */
  onChange = () => {};

  /** @param {Processor} processor */
  constructor(processor) {
    this.processor = processor;
    this.draft = new Draft(valuesOf(processor), sessionStorage, `datatransform.editor.${processor.id}`);
    this.button.addEventListener("click", () => this.save());
    window.addEventListener("beforeunload", (event) => this.draft.changed().length > 0 && event.preventDefault());
    if (this.draft.changed().length > 0) {
      const discard = button(
        "",
        () => this.take(valuesOf(this.processor), this.draft.changed()),
        "Discard all changes",
      );
      setNotice("draft", note("warn", "Your changes from last time are back. They are not saved yet.", discard));
    }
    this.showState();
  }

  /** Reads the processor again. If that fails, the next run of the sample says why. */
  async refresh() {
    const known = this.processor;
    const fresh = await readProcessor().catch(() => known);
    const differs = fresh.revision.version !== known.revision.version || isRunning(fresh) !== isRunning(known);
    if (differs && !this.busy && this.processor === known) {
      this.adopt(fresh);
    } else {
      this.showState();
    }
  }

  async save() {
    if (this.button.disabled) {
      return;
    }
    await this.act("Not saved.", async () => {
      const fresh = await readProcessor();
      this.adopt(fresh);
      if (isRunning(fresh) || !(await this.settleConflicts(valuesOf(fresh)))) {
        return;
      }
      const sent = Object.fromEntries(this.draft.changed().map((name) => [name, this.draft.get(name)]));
      const properties = Object.fromEntries(Object.entries(sent).map(([name, text]) => [name, asProperty(name, text)]));
      // NiFi refuses this if someone else has saved since the processor was read.
      const saved = await writeProperties(fresh, properties);
      this.draft.rebase({ ...this.draft.base, ...sent });
      this.adopt(saved);
      setNotice("draft", null);
    });
  }

  /** @param {Record<string, string>} theirs @returns {Promise<boolean>} whether to save */
  async settleConflicts(theirs) {
    const names = this.draft.conflicts(theirs);
    if (names.length === 0) {
      return true;
    }
    const dialog = byId("conflict", HTMLDialogElement);
    const texts = names.map((name) => sides(`Their ${name}`, theirs[name] ?? "", `Your ${name}`, this.draft.get(name)));
    fill(byId("conflict-texts", HTMLElement), ...texts);
    dialog.returnValue = "";
    dialog.showModal();
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    if (dialog.returnValue === "theirs") {
      this.take(theirs, names);
    }
    return dialog.returnValue === "mine";
  }

  /** @param {Record<string, string>} saved @param {string[]} names */
  take(saved, names) {
    for (const name of names) {
      this.draft.set(name, saved[name] ?? "");
    }
    this.adopt(this.processor);
    setNotice("draft", null);
  }

  /** @param {"RUNNING" | "STOPPED"} state */
  switchTo(state) {
    return this.act(state === "RUNNING" ? "Not started." : "Not stopped.", async () => {
      const processor = await setState(state);
      this.stoppedHere = state === "STOPPED";
      this.adopt(processor);
    });
  }

  /** @param {string} failure how a message starts @param {() => Promise<void>} action */
  async act(failure, action) {
    this.busy = true;
    this.showState();
    setNotice("action", null);
    try {
      await action();
    } catch (error) {
      setNotice("action", note("bad", `${failure} ${explanation(error)} What you typed is still here.`));
    }
    this.busy = false;
    this.showState();
  }

  /** @param {Processor} processor */
  adopt(processor) {
    this.processor = processor;
    this.draft.follow(valuesOf(processor));
    this.showState();
    this.onChange();
  }

  showState() {
    const { permissions, component } = this.processor;
    const unsaved = this.draft.changed().length > 0;
    const running = isRunning(this.processor);
    byId("name", HTMLElement).textContent = component.name;
    this.button.disabled = this.busy || running || !unsaved || !permissions.canWrite;
    this.status.textContent = unsaved ? "Unsaved changes" : "All saved";
    this.status.className = unsaved ? "warn" : "quiet";
    const readOnly = "You cannot save changes here: you lack the permission to modify this processor.";
    setNotice("permission", permissions.canWrite ? null : note("warn", readOnly));
    setNotice("running", running ? this.runningNotice() : this.stoppedNotice(unsaved));
    clearTimeout(this.poll);
    this.poll = running ? window.setTimeout(() => this.refresh(), POLL_MILLISECONDS) : 0;
  }

  runningNotice() {
    const { permissions, operatePermissions, component } = this.processor;
    if (component.state !== "RUNNING") {
      return note("warn", "The processor is stopping. The editor goes on when its tasks have ended.");
    }
    const stop =
      (permissions.canWrite || operatePermissions.canWrite) &&
      button("", () => this.switchTo("STOPPED"), "Stop the processor");
    return note(
      "warn",
      "The processor is running. You can type, but NiFi tries a sample or saves only once it is stopped.",
      stop,
    );
  }

  /** @param {boolean} unsaved */
  stoppedNotice(unsaved) {
    const start = !unsaved && button("", () => this.switchTo("RUNNING"), "Start it again");
    return this.stoppedHere
      ? note("warn", `You have stopped the processor.${unsaved ? " Save, and then start it again here." : ""}`, start)
      : null;
  }
}

/** The properties that the page edits. @param {Processor} processor */
function valuesOf({ component: { config } }) {
  const edited = Object.values(config.descriptors).filter(
    (each) =>
      !each.dynamic && (["Pipeline", "Sample", "Routes", FORMAT].includes(each.name) || formatsOf(each).length > 0),
  );
  const values = Object.fromEntries(
    edited.map(({ name, defaultValue }) => [name, config.properties[name] ?? defaultValue ?? ""]),
  );
  return { ...values, Sample: unescapeReferences(values.Sample ?? "") };
}

/** A space may be a separator, but is no pipeline. A sample is data, and names no parameters. @param {string} name @param {string} text */
function asProperty(name, text) {
  if ((name === "Pipeline" ? text.trim() : text) === "") {
    return null;
  }
  return name === "Sample" ? escapeReferences(text) : text;
}
