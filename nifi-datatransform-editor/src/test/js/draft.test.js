import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../main/webapp/js/draft.js";

/** @returns {import("../../main/webapp/js/draft.js").Store} */
function newStore() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
}

test("what others save is taken over where the user has typed nothing, and is a conflict elsewhere", () => {
  const draft = new Draft({ Pipeline: "old", Sample: "old" }, newStore(), "id");
  const theirs = { Pipeline: "theirs", Sample: "theirs" };
  draft.set("Pipeline", "mine");
  draft.follow(theirs);
  assert.deepEqual(draft.values, { Pipeline: "mine", Sample: "theirs" });
  assert.deepEqual(draft.conflicts(theirs), ["Pipeline"]);
});

test("a draft comes back with its conflicts, until it is saved", () => {
  const store = newStore();
  new Draft({ Pipeline: "old" }, store, "id").set("Pipeline", "mine");
  const again = new Draft({ Pipeline: "theirs" }, store, "id");
  assert.equal(again.get("Pipeline"), "mine");
  assert.deepEqual(again.conflicts({ Pipeline: "theirs" }), ["Pipeline"]);
  again.follow({ Pipeline: "mine" });
  assert.equal(store.getItem("id"), null);
});
