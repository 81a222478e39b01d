/** Shows suggestions in Ace's pop-up. */

/** @import { Ace } from "ace-builds" */
/** @import { Suggestion } from "../text/suggestions.js" */

/** After these, something new begins: a step, a value, a pattern's name or type, or a field. */
const BEGINNING = /(?:^ *- ["']?|[\w"]: \[?["']?|%\{|%\{\w+:[^:}]+:|\{\{)$/;
const NOTHING_YET = /^(?:["'\]},]|\s*$)/;
const LETTER = /[\p{L}\p{N}_.@]/u;
const LAST_WORD = new RegExp(`(?<!${LETTER.source})${LETTER.source}+$`, "u");

/** @param {Ace.Editor} editor @param {() => Suggestion[]} suggest for the cursor's place */
export function addCompletion(editor, suggest) {
  /** @type {Ace.Completer} */
  const completer = {
    identifierRegexps: [LETTER],
    getCompletions(_editor, _session, _position, prefix, done) {
      const fitting = isComplete()
        ? []
        : suggest().filter((each) => each.name.toLowerCase().includes(prefix.toLowerCase()));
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
  editor.setOptions({ enableBasicAutocompletion: [completer], enableLiveAutocompletion: true, enableSnippets: true });
  // Brackets that close themselves get in the way of %{…}, and of text that is typed from an example.
  editor.setBehavioursEnabled(false);
  editor.on("input", offerAtBeginning);
  editor.commands.on("afterExec", ({ command }) => {
    if (command.name === "Tab") {
      offerAtBeginning();
    } else if (command.name === "insertstring" && isComplete()) {
      editor.completer?.detach();
    }
  });

  function aroundCursor() {
    const { row, column } = editor.getCursorPosition();
    const line = editor.session.getLine(row);
    return { before: line.slice(0, column), after: line.slice(column) };
  }

  /** After a value that is typed in full, Enter must start a new line. */
  function isComplete() {
    const word = LAST_WORD.exec(aroundCursor().before)?.[0];
    return word !== undefined && suggest().some((each) => each.snippet === word);
  }

  function offerAtBeginning() {
    const { before, after } = aroundCursor();
    const empty = NOTHING_YET.test(after) || before.endsWith("{");
    if (editor.isFocused() && empty && BEGINNING.test(before) && suggest().length > 0) {
      editor.execCommand("startAutocomplete");
    }
  }
}
