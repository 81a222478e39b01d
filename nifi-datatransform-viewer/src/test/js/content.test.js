import assert from "node:assert/strict";
import { test } from "node:test";
import { contentAddress, readStart } from "../../main/webapp/content.js";

/** @param {string | Uint8Array} content */
function read(content) {
  return readStart(new URL(`data:;base64,${Buffer.from(content).toString("base64")}`));
}

test("a byte-order mark and any line end give the same lines", async () => {
  for (const content of ["1\n\n2", "\uFEFF1\r\n\r\n2\r\n", "1\r\r2\r"]) {
    assert.deepEqual(await read(content), { lines: ["1", "", "2"], isWhole: true, isUtf8: true });
  }
  assert.deepEqual((await read("")).lines, []);
});

test("bytes that are not UTF-8 are reported, but not a character that the limit cuts", async () => {
  assert.equal((await read(Buffer.from("é", "latin1"))).isUtf8, false);
  assert.deepEqual(await read("한".repeat(100_000)), { lines: ["한".repeat(87_381)], isWhole: false, isUtf8: true });
});

test("only the first 2,000 lines are kept", async () => {
  assert.equal((await read("1\n".repeat(2000))).isWhole, true);
  const start = await read("1\n".repeat(2001));
  assert.deepEqual([start.lines.length, start.isWhole], [2000, false]);
});

test("content is read from beside the page, and from the node that has it", () => {
  const page = new URL("https://example.com/proxy/viewer/");
  assert.throws(() => contentAddress(page), /names no content/);
  page.searchParams.set("ref", "https://node.example:8443/nifi-api/provenance-events/7/content/input?clusterNodeId=a");
  assert.equal(
    contentAddress(page).href,
    "https://example.com/proxy/nifi-api/provenance-events/7/content/input?clusterNodeId=a",
  );
});
