/** Runs before Ace's extensions. The page allows no styles from scripts, so it links Ace's own style sheet. */

window.ace.config.set("useStrictCSP", true);
