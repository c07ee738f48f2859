// Which languages there are, and which one the player reads. ES5, for `gate.js`.
import { find } from "./page.js";

/**
 * For each tag: `language_name`, `title` and the `boot_` sentences of its file in `locales/`.
 * @type {Record<string, Record<string, string>>}
 */
export var SENTENCES = JSON.parse(String(find("#languages").textContent));
export var TAGS = Object.keys(SENTENCES);

/** @type {Record<string, string>} What version 1 of the settings stores in place of tags. */
var STORED_NAMES = { english: "en", chinese: "zh-Hans" };

/**
 * @param {string} tag
 * @returns {string} Its language and likely script, as "zh-Hant" for "zh-TW".
 */
function withScript(tag) {
  try {
    var locale = new Intl.Locale(tag).maximize();
    return `${locale.language}-${locale.script}`;
  } catch {
    return tag;
  }
}

/**
 * @param {string} wanted
 * @returns {string | undefined} That tag; else one in its script; else one in its language.
 */
function nearest(wanted) {
  /** @param {(tag: string) => string} view */
  function alike(view) {
    return TAGS.filter((tag) => view(tag).toLowerCase() === view(wanted).toLowerCase());
  }
  var kin = alike((tag) => tag.split("-")[0]);
  // `Intl` is slow to start, and the first paint waits for this.
  return (kin.length > 1 && (alike(String)[0] || alike(withScript)[0])) || kin[0];
}

/** The first of the browser's languages that has a file, or else English. */
export function preferredLanguage() {
  return (navigator.languages || [navigator.language]).map(nearest).filter(Boolean)[0] || "en";
}

/** @returns {Record<string, string> | undefined} Nothing for a newcomer. */
function storedSettings() {
  try {
    return JSON.parse(String(localStorage.getItem("battleship.settings"))) || undefined;
  } catch {
    return undefined;
  }
}

/** The one chosen in Settings, or else the browser's. */
export function languageInUse() {
  var stored = (storedSettings() || {}).language;
  var tag = STORED_NAMES[stored] || stored;
  return TAGS.indexOf(tag) < 0 ? preferredLanguage() : tag;
}

/**
 * @param {HTMLElement} element
 * @param {string} key
 */
export function write(element, key) {
  element.lang = languageInUse();
  element.textContent = SENTENCES[element.lang][key];
}
