/** Follows the light or dark look of the canvas around the page. */

export function followTheme() {
  const canvas = window.parent.document.body;
  // NiFi 2.0 has the first name, and later releases the second. NiFi 1 is always light.
  const follow = () => document.documentElement.classList.toggle("dark", canvas.matches(".dark-theme, .darkMode"));
  new MutationObserver(follow).observe(canvas, { attributeFilter: ["class"] });
  follow();
}
