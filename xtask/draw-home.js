// Runs the built program as a newcomer in each language, and keeps the Home that it draws, so that
// the first response can show it. `cargo xtask post-build` runs this, from the project's root.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { transformSync } from "esbuild";
import { JSDOM } from "jsdom";

const [site, ...tags] = process.argv.slice(2);
const read = (file) => readFileSync(join(site, file));

const options = { format: "iife", globalName: "glue", logLevel: "error" };
const glue = () => transformSync(String(read("battleship.js")), options).code;

/** @param {Document} document */
function pictureOf(document) {
  const home = document.querySelector("main.home").cloneNode(true);
  home.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
  const html = home.outerHTML.replaceAll("<!---->", "");
  return { place: document.documentElement.dataset.place, html };
}

/** @param {string} tag */
async function homeIn(tag) {
  const page = { url: "http://localhost/", runScripts: "outside-only", pretendToBeVisual: true };
  const { window } = new JSDOM('<div id="app"></div>', page);
  const home = await new Promise((resolve, reject) => {
    window.HTMLDialogElement.prototype.close = () => {};
    Object.assign(window, { TextDecoder, TextEncoder, matchMedia: () => null });
    window.battleship = {
      languages: tags.map((tag) => ({ tag })),
      language: async () => JSON.parse(readFileSync(`locales/${tag}.json`)),
      firstLanguage: async () => tag,
      preferredLanguage: () => tag,
      handOver: async () => ({ hasPressedPlay: false }),
    };
    // The effects of the first draw have run by the next task.
    const takePicture = () => setTimeout(() => resolve(pictureOf(window.document)));
    new window.MutationObserver(takePicture).observe(window.app, { childList: true });
    window.onerror = reject;
    window.wasm = read("battleship_bg.wasm");
    window.eval(`${glue()}; glue.initSync({ module: wasm })`);
  });
  window.close();
  return [tag, home];
}

const homes = Object.fromEntries(await Promise.all(tags.map(homeIn)));
// Neither can then end the script that holds them.
writeFileSync(
  join(site, "homes.json"),
  JSON.stringify(homes).replace(/<(?=!|\/script)/gi, "\\u003c"),
);
