// Starts the game, and gives it `globalThis.battleship`.
import { compile, download, importModule } from "./boot/download.js";
import { crash, watchForFaults } from "./boot/faults.js";
import {
  knownOrPreferred,
  languageInUse,
  preferredLanguage,
  SENTENCES,
  TAGS,
  write,
} from "./boot/languages.js";
import { keepOffline, onceInstalled } from "./boot/offline.js";
import { buildId, find, whenParsed } from "./boot/page.js";
import { part } from "./boot/parts.js";
import { obstacle } from "./boot/support.js";

const WASM = `battleship_bg-${buildId()}.wasm`;
const GLUE = `battleship-${buildId()}.js`;
const READING = ["part-common", "part-reading"];

/** @type {Map<string, Promise<object>>} Each language that this visit has asked for, by tag. */
const languageFiles = new Map();
let hasStarted = false;

function storeForOffline() {
  // Not before, so that filling the cache does not slow the first visit.
  if (hasStarted) keepOffline([...languageFiles.keys()]).catch(() => {});
}

/**
 * @param {string} wanted A tag. One that has no file gives the browser's language.
 * @returns {Promise<object>} Its sentences. Never rejects.
 */
function language(wanted) {
  const tag = knownOrPreferred(wanted);
  let file = languageFiles.get(tag);
  if (!file) {
    file = download(`language-${tag}-${buildId()}.json`, (response) => response.json());
    languageFiles.set(tag, file);
    file.then(storeForOffline);
  }
  return file;
}

/** @returns {Promise<void>} Resolves once the still picture of Home has the player's title. */
function translatePlaceholder() {
  document.documentElement.lang = languageInUse();
  document.title = SENTENCES[languageInUse()].title;
  return new Promise((resolve) => whenParsed(() => resolve(write(find("#app h1"), "title"))));
}

function isReturning() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("battleship."));
  } catch {
    return false;
  }
}

async function start() {
  watchForFaults();
  // The app will wait for these, and would ask for them only once it had started.
  if (isReturning()) READING.forEach((name) => part(name));
  const [module, glue] = await Promise.all([
    compile(WASM),
    importModule(GLUE),
    language(languageInUse()),
    translatePlaceholder(),
  ]);
  await glue.default({ module_or_path: module });
  hasStarted = true;
  // Chromium keeps compiled code with the response that it came from. Compiling the service
  // worker's copy as it takes over is what makes the second visit as quick as the third.
  onceInstalled(() => WebAssembly.compileStreaming(fetch(WASM)).catch(() => {}));
  storeForOffline();
}

if (!obstacle()) {
  const languages = TAGS.map((tag) => ({ tag, name: SENTENCES[tag].language_name }));
  // `part` is for the loader of the later parts: see `xtask/src/split.rs`.
  Object.assign(globalThis, { battleship: { languages, language, preferredLanguage, part } });
  start().catch((error) => {
    console.error(error);
    crash();
  });
}
