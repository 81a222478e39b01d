/** A text box with Ace, in the page's look. */

import { lastFirst } from "../text/edits.js";
import { byId } from "./dom.js";

/** @import { Ace } from "ace-builds" */
/** @import { Insertion } from "../text/edits.js" */

export class Code {
  /** @param {string} id @param {string} label @param {string} placeholder @param {string} text */
  constructor(id, label, placeholder, text) {
    /** @type {Ace.Editor} */
    this.editor = window.ace.edit(byId(id, HTMLElement), {
      value: text,
      placeholder,
      textInputAriaLabel: label,
      // Escape leaves the box, so that Tab can go on through the page.
      enableKeyboardAccessibility: true,
      useWorker: false,
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: false,
      tabSize: 2,
      wrap: true,
    });
    // Ace takes a theme's object as well as its name.
    this.editor.setTheme(/** @type {never} */ ({ cssClass: "ace-page" }));
    this.editor.renderer.setScrollMargin(4, 4, 0, 0);
    // These need parts of Ace that are not bundled, and the page has its own use for F1.
    this.editor.commands.removeCommand("showSettingsMenu");
    this.editor.commands.removeCommand("openCommandPalette");
    this.editor.session.on("change", () => queueMicrotask(() => this.onChange()));
  }

  /** Is called once a whole edit is done. */
  onChange = () => {};

  get text() {
    return this.editor.getValue();
  }

  get cursor() {
    return this.editor.session.doc.positionToIndex(this.editor.getCursorPosition(), 0);
  }

  /** As an edit, which Ctrl+Z takes back. @param {string} text */
  replace(text) {
    if (!isSameText(text, this.text)) {
      this.asOneEdit(() => this.editor.setValue(text, -1));
    }
  }

  /** Leaves the cursor at the end of what was added last in the text. @param {Insertion[]} insertions */
  insert(insertions) {
    const { doc } = this.editor.session;
    this.asOneEdit(() => {
      lastFirst(insertions).forEach(({ at, text }, index) => {
        const end = doc.insert(doc.indexToPosition(at, 0), text);
        if (index === 0) {
          this.editor.selection.moveTo(end.row, end.column);
        }
      });
    });
    this.editor.renderer.scrollCursorIntoView();
  }

  /** @param {{line: number, column: number}} place */
  reveal(place) {
    this.editor.gotoLine(place.line, Math.max(place.column - 1, 0), false);
  }

  /** @param {() => void} change */
  asOneEdit(change) {
    this.editor.endOperation(undefined);
    this.editor.startOperation({ command: { name: "page" } });
    this.editor.session.mergeUndoDeltas = false;
    change();
    this.editor.endOperation(undefined);
  }
}

/** Ace gives all lines the same ending, which is no change by the user. @param {string} one @param {string} other */
export function isSameText(one, other) {
  return one.replace(/\r\n?/g, "\n") === other.replace(/\r\n?/g, "\n");
}
