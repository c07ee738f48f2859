// What `index.html` holds. ES5, for `gate.js`.

/** @param {string} selector One that `index.html` is known to match. */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Part of the name of every file that belongs with this page. */
export function buildId() {
  return String(find("meta[name=build]").getAttribute("content"));
}

/** @param {(event?: Event) => void} task Runs once the body is there. */
export function whenParsed(task) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", task);
  else task();
}
