// Whether this browser can run the game. ES5, for `gate.js`.

/** Asks for features that arrived with the versions in `.browserslistrc`, as user agents lie. */
function meetsFloor() {
  try {
    // Safari 16.4.
    new RegExp("(?<=a)");
    // Firefox 115; then Chrome 111 and Samsung Internet 22.
    return "toSorted" in [] && CSS.supports("color", "color-mix(in srgb, red, red)");
  } catch {
    return false;
  }
}

/** @returns {string | undefined} The key of the sentence that says why it cannot. */
export function obstacle() {
  if (!meetsFloor()) return "boot_old_browser";
  if (typeof WebAssembly !== "object") return "boot_no_wasm";
}
