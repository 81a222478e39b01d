/** Shows the results of the tests, and the table that a sample would give. */

import { button, counted, element, note, sides } from "./dom.js";
import { isInText } from "./marks.js";

/** @import { Place, Table, Test } from "../answer.js" */

/** Those that fail come first. @param {Test[]} tests @param {(place: Place) => void} reveal */
export function testsOf(tests, reveal) {
  const none =
    "There are no tests yet. Keep as test adds the sample and its result to the pipeline, where Verify and the command line run it too.";
  const sorted = tests.toSorted(
    (one, other) => Math.sign(other.differences.length) - Math.sign(one.differences.length),
  );
  const items = sorted.flatMap((test) => {
    const { name, place, differences } = test;
    const where = isInText(place) ? button("link", () => reveal(place), `Line ${place.line}`) : place.origin;
    return differences.length === 0
      ? [note("good", `✓ ${name}`, where)]
      : [
          note("bad", `✗ ${name}`, where),
          ...differences.map((difference) => element("p", "", difference)),
          sides("Expected", test.expected, "Actual", test.actual),
        ];
  });
  return element("div", "content", tests.length === 0 && element("p", "quiet", none), ...items);
}

/** @param {Table} table */
export function tableOf(table) {
  const rows = table.columns.map(({ name, type, partition }) =>
    element(
      "tr",
      "",
      element("td", "key", name),
      element("td", "", element("code", "", type), partition && " (partition)"),
    ),
  );
  return element(
    "div",
    "content",
    ...table.errors.map((error) => note("bad", error)),
    ...table.warnings.map((warning) => note("warn", warning)),
    table.omitted.length > 0 &&
      note("warn", `Left out, because they are always null or empty: ${table.omitted.join(", ")}`),
    element(
      "p",
      "quiet",
      "The columns of a new table with only these records. One that exists keeps its columns and their types.",
    ),
    element("table", "", ...rows),
    table.partitions.length > 0 && element("h3", "quiet", counted(table.partitions.length, "partition")),
    element("pre", "", table.partitions.join("\n")),
  );
}
