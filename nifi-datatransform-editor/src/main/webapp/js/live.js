/** Runs some work soon after the last key, one run at a time, and drops a result that later keys have outdated. */

const PAUSE_MILLISECONDS = 100;

/**
 * @template Result
 * @param {() => Promise<Result>} work must not fail
 * @param {(result: Result) => void} show
 * @returns {() => void} to call after each change
 */
export function live(work, show) {
  let changes = 0;
  let running = Promise.resolve();
  return () => {
    const change = ++changes;
    const run = async () => {
      if (change === changes) {
        const result = await work();
        if (change === changes) {
          show(result);
        }
      }
    };
    setTimeout(() => {
      running = running.then(run).catch(reportError);
    }, PAUSE_MILLISECONDS);
  };
}
