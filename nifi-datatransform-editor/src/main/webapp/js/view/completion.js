/** Shows suggestions in Ace's pop-up. */

/** @import { Ace } from "ace-builds" */
/** @import { Suggestion } from "../text/suggestions.js" */

/** After these, something new begins: a step, a value, a pattern's name or type, or a field. */
const BEGINNING = /(?:^ *- |[\w"]: \[?["']?|%\{|%\{\w+:[^:}]+:|\{\{)$/;

/** @param {Ace.Editor} editor @param {() => Suggestion[]} suggest for the cursor's place */
export function addCompletion(editor, suggest) {
  /** @type {Ace.Completer} */
  const completer = {
    identifierRegexps: [/[\p{L}\p{N}_.@]/u],
    getCompletions(_editor, _session, _position, prefix, done) {
      const typed = prefix.toLowerCase();
      const fitting = suggest().filter((each) => each.name.toLowerCase().includes(typed));
      // With a value that is complete, Enter must start a new line.
      const complete = fitting.some((each) => each.snippet === prefix);
      done(
        null,
        (complete ? [] : fitting).map((each, index) => ({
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
  editor.commands.on("afterExec", (event) => event.command.name === "Tab" && offerAtBeginning());

  function offerAtBeginning() {
    const { row, column } = editor.getCursorPosition();
    const line = editor.session.getLine(row);
    const atEnd = /^["'\]},\s]*$/.test(line.slice(column)) || line.slice(0, column).endsWith("{");
    if (editor.isFocused() && atEnd && BEGINNING.test(line.slice(0, column)) && suggest().length > 0) {
      editor.execCommand("startAutocomplete");
    }
  }
}
