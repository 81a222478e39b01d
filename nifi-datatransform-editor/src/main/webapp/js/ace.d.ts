/** Ace is a classic script, which defines this global. */
interface Window {
  ace: typeof import("ace-builds");
}
