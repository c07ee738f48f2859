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
import { fetchPart } from "./boot/parts.js";
import { handOver, isPressed, keepHome, settled, showStillHome } from "./boot/still-home.js";
import { obstacle } from "./boot/support.js";

const WASM = `battleship_bg-${buildId()}.wasm`;
const GLUE = `battleship-${buildId()}.js`;
const GAME = ["part-common", "part-game"];
const READING = ["part-common", "part-reading"];
/** No other part is started until the sentences and styles that only they use have come. */
const EARLY = [...GAME, ...READING, "part-filing"];

/** @typedef {Record<string, string>} Sentences */

/** @type {Map<string, Promise<Sentences>>} Each file of sentences asked for in this visit. */
const languageFiles = new Map();
/** @type {Set<string>} */
const tagsUsed = new Set();
/** @type {Promise<unknown> | undefined} */
let laterFiles;
let hasStarted = false;

function storeForOffline() {
  // Not before, so that filling the cache does not slow the first visit.
  if (hasStarted) keepOffline([...tagsUsed]).catch(() => {});
}

/** @param {string} name */
function sentences(name) {
  const file =
    languageFiles.get(name) ?? download(`${name}-${buildId()}.json`, (reply) => reply.json());
  languageFiles.set(name, file);
  return file;
}

/**
 * @param {string} wanted A tag. One that has no file gives the browser's language.
 * @returns {Promise<Sentences>} It grows when a later part is wanted. Never rejects.
 */
async function language(wanted) {
  const tag = knownOrPreferred(wanted);
  const isNew = !tagsUsed.has(tag);
  tagsUsed.add(tag);
  const [early, later] = await Promise.all([
    sentences(`language-${tag}`),
    laterFiles && sentences(`later-language-${tag}`),
  ]);
  if (isNew) storeForOffline();
  return Object.assign(early, later);
}

async function adoptLaterStyles() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await download(`later-${buildId()}.css`, (reply) => reply.text()));
  document.adoptedStyleSheets = [sheet];
}

/** @type {typeof fetchPart} */
async function part(name, piece) {
  if (EARLY.includes(name)) return fetchPart(name, piece);
  laterFiles ??= adoptLaterStyles();
  const [module] = await Promise.all([
    fetchPart(name, piece),
    laterFiles,
    ...[...tagsUsed].map(language),
  ]);
  return module;
}

/** The parts that the address is sure to need, which the app would ask for only once it had started. */
function partsAhead() {
  const isLink = location.hash.startsWith("#/link");
  return [
    ...(isReturning() ? READING : []),
    ...GAME,
    ...(isLink ? ["part-shared", "part-link"] : []),
  ];
}

/** `index.html` calls this as soon as there is a body to draw in. */
function paint() {
  document.documentElement.lang = languageInUse();
  document.title = SENTENCES[languageInUse()].title;
  write(find("#app h1"), "title");
  if (/^#?\/?$/.test(location.hash)) showStillHome(isReturning(), language(languageInUse()));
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
  // Files from the device come at once, so asking early would gain nothing and delay the paint.
  if (navigator.serviceWorker?.controller) await new Promise(whenParsed).then(settled);
  const arriving = Promise.all([
    compile(WASM),
    importModule(GLUE),
    language(languageInUse()),
    new Promise(whenParsed),
  ]);
  partsAhead().forEach((name) => part(name));
  const [module, glue] = await arriving;
  // A file that is gone for good has had the page replaced by an apology.
  if (!document.getElementById("app")) return;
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
  const home = { paint, handOver, isPressed, keepHome };
  Object.assign(globalThis, {
    battleship: { languages, language, preferredLanguage, part, ...home },
  });
  start().catch((error) => {
    console.error(error);
    crash();
  });
}
