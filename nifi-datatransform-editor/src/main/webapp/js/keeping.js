/** Keep as test. It runs the sample once more, and has the test ignore what has changed, such as the current time. */

import { varyingPaths } from "./answer.js";
import { byId } from "./view/dom.js";

/** @import { Answer, Sample, TestKey } from "./answer.js" */

export class Keeping {
  button = byId("keep", HTMLButtonElement);
  /** Null unless it is the result of what is typed now, and can be kept. @type {Sample | null} */
  sample = null;
  clicked = false;

  /** @param {() => void} run asks for another answer @param {(keys: TestKey[]) => void} add */
  constructor(run, add) {
    this.run = run;
    this.add = add;
    this.button.addEventListener("click", (event) => {
      // A double click keeps one test.
      if (event.detail < 2) {
        this.clicked = true;
        run();
      }
    });
  }

  outdate() {
    this.sample = null;
  }

  /** @param {Answer | null} answer */
  take(answer) {
    const earlier = this.sample;
    this.sample = answer?.sample?.asTest.length && !answer.fromFile ? answer.sample : null;
    this.button.disabled = this.sample === null;
    this.button.title = this.sample
      ? "Adds the sample and its result to the pipeline's tests"
      : "It needs a sample with a result, of at most 100 KB together";
    if (!this.clicked || !this.sample) {
      this.clicked = false;
    } else if (earlier) {
      this.clicked = false;
      const values = varyingPaths(earlier, this.sample).map((path) => JSON.stringify(path));
      this.add([...this.sample.asTest, ...(values.length > 0 ? [{ name: "ignore", values, list: true }] : [])]);
    } else {
      this.run();
    }
  }
}
