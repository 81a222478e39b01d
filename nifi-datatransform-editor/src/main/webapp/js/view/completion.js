/** Shows suggestions in Ace's pop-up. */

/** @import { Ace } from "ace-builds" */
/** @import { Suggestion } from "../text/suggestions.js" */

/** After these, something new begins: a step, a value, a pattern's name or type, or a field. */
const BEGINNING = /(?:^ *- ["']?|[\w"]: \[?["']?|%\{|%\{\w+:[^:}]+:|\{\{)$/;
const NOTHING_YET = /^(?:["'\]},]|\s*$)/;
const LETTER = /[\p{L}\p{N}_.@]/u;

/** @param {Ace.Editor} editor @param {() => Suggestion[]} suggest for the cursor's place */
export function addCompletion(editor, suggest) {
  /** @type {Ace.Completer} */
  const completer = {
    identifierRegexps: [LETTER],
    getCompletions(_editor, _session, _position, prefix, done) {
      const all = suggest();
      // After a value that is typed in full, Enter must start a new line.
      const complete = all.some((each) => each.snippet === prefix);
      const fitting = complete ? [] : all.filter((each) => each.name.toLowerCase().includes(prefix.toLowerCase()));
      done(
        null,
        fitting.map((each, index) => ({
          caption: each.name,
          snippet: each.snippet,
          meta: each.note,
          docText: each.help ?? "",
          score: (each.name === prefix ? 10_000 : 0) - index,
        })),
      );
    },
  };
  editor.setOptions({ enableBasicAutocompletion: [completer], enableSnippets: true });
  // Brackets that close themselves get in the way of %{…}, and of text that is typed from an example.
  editor.setBehavioursEnabled(false);
  editor.on("input", () => isAtBeginning() && offer());
  // Ace's own live completion filters its old list a moment after the key, so a fast typist gets wrong suggestions or none.
  editor.commands.on("afterExec", ({ command, args }) => {
    if (command.name === "insertstring" && String(args) === "\n") {
      // On a new line Tab must indent, and not go back to the options of the last step that was added.
      Reflect.get(editor, "tabstopManager")?.detach();
    }
    if (command.name === "Tab" && isAtBeginning()) {
      offer();
    } else if (command.name === "insertstring" || command.name === "backspace") {
      editor.completer?.detach();
      if (LETTER.test(aroundCursor().before.slice(-1)) || isAtBeginning()) {
        offer();
      }
    }
  });

  function offer() {
    if (editor.isFocused()) {
      editor.execCommand("startAutocomplete");
    }
  }

  function aroundCursor() {
    const { row, column } = editor.getCursorPosition();
    const line = editor.session.getLine(row);
    return { before: line.slice(0, column), after: line.slice(column) };
  }

  function isAtBeginning() {
    const { before, after } = aroundCursor();
    return BEGINNING.test(before) && (NOTHING_YET.test(after) || before.endsWith("{"));
  }
}
