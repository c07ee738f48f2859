// Shows one sentence in place of a game that cannot go on. ES5, for `gate.js`.
import { write } from "./languages.js";
import { find, whenParsed } from "./page.js";

/** @param {string} key */
export function apologise(key) {
  whenParsed(() => {
    var app = document.getElementById("app");
    if (app) document.body.removeChild(app);
    find("#apology").removeAttribute("hidden");
    write(find("#apology p"), key);
  });
}
