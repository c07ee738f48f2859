// Starts the game, and gives it `globalThis.battleship`.
import { compile, download, fetchPart, importModule } from "./boot/download.js";
import { crash, watchForFaults } from "./boot/faults.js";
import { acceptInstall, canInstall, keepInstallOffer } from "./boot/install.js";
import { languageInUse, preferredLanguage, SENTENCES, TAGS, write } from "./boot/languages.js";
import { keepOffline } from "./boot/offline.js";
import { find, whenParsed } from "./boot/page.js";
import { dropKeptHome, handOver, showStillHome } from "./boot/still-home.js";
import { obstacle } from "./boot/support.js";

/** How long a program that has arrived waits for its language, before it takes another. */
const LANGUAGE_PATIENCE_MS = 2000;

/** @type {Map<string, Promise<Record<string, string>>>} */
const languageFiles = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} */
let engineFile;

/**
 * Never rejects.
 * @param {string} tag
 */
function language(tag) {
  const file = languageFiles.get(tag) ?? download(`language-${tag}.json`, (it) => it.json());
  languageFiles.set(tag, file);
  return file;
}

/**
 * The tag of a language that has arrived: the player's, unless that one is stuck.
 * @returns {Promise<string>}
 */
function firstLanguage() {
  return new Promise((resolve) => {
    /** @param {string} tag */
    const offer = (tag) => language(tag).then(() => resolve(tag));
    const others = () => [preferredLanguage(), "en"].forEach(offer);
    const timer = setTimeout(others, LANGUAGE_PATIENCE_MS);
    offer(languageInUse()).then(() => clearTimeout(timer));
  });
}

/** The worker's WebAssembly. Never rejects. */
function engine() {
  return (engineFile ??= compile("battleship-worker_bg.wasm"));
}

/** `index.html` calls this as soon as there is a body to draw in. */
function paint() {
  document.documentElement.lang = languageInUse();
  document.title = SENTENCES[languageInUse()].title;
  write(find("#app h1 span"), "title");
  if (/^#?\/?$/.test(location.hash)) showStillHome(language(languageInUse()));
}

async function start() {
  watchForFaults();
  keepInstallOffer();
  dropKeptHome();
  language(languageInUse());
  const [module, glue] = await Promise.all([
    compile("battleship_bg.wasm"),
    importModule("battleship.js"),
    new Promise(whenParsed),
  ]);
  // A file that is gone for good has had the page replaced by an apology.
  if (!document.getElementById("app")) return;
  await glue.default({ module_or_path: module });
  // In this order, so that a first game never waits behind the rest of the site.
  await engine();
  keepOffline().catch(() => {});
}

if (!obstacle()) {
  const languages = TAGS.map((tag) => ({ tag, name: SENTENCES[tag].language_name }));
  const words = { languages, language, firstLanguage, preferredLanguage };
  Object.assign(globalThis, {
    battleship: {
      ...words,
      paint,
      handOver,
      engine,
      fetchPart,
      canInstall,
      acceptInstall,
    },
  });
  start().catch((error) => {
    console.error(error);
    crash();
  });
}
