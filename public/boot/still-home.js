// Home before the program has arrived: a picture that the program drew, which takes choices and
// one press, and hands them over. A newcomer's was drawn by `xtask/draw-home.js`, and a returning
// player's on their last visit.
import { languageInUse } from "./languages.js";
import { buildId, find } from "./page.js";

/** Not a document, so its name keeps out of the way of theirs. */
const KEPT = "battleship home";
const SETTLING_MS = 400;
const CONTROLS = "#app a, #app button, #app input";

/** @type {string[]} The name of each radio that was chosen. */
const choices = [];
/** @type {string | undefined} */
let pressed;
let isFingerDown = false;
let stopWaiting = () => {};

/**
 * Without the words under it, which may have changed since the picture was drawn.
 * @param {Element} control
 */
function nameOf(control) {
  const label = control.querySelector("span")?.firstChild ?? control;
  return control.getAttribute("aria-label") ?? String(label.textContent).trim();
}

/** @param {string | undefined} name */
function controlNamed(name) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONTROLS));
  return [...controls].find((control) => nameOf(control) === name && !control.closest("dialog"));
}

// Two tabs would otherwise each redraw it on hearing that the other had.
addEventListener("storage", (event) => event.key === KEPT && event.stopImmediatePropagation());

/** What a picture was drawn for. */
const stamp = () => `${buildId()} ${languageInUse()}`;

/**
 * @param {string} skin
 * @param {string} html
 */
export function keepHome(skin, html) {
  try {
    localStorage.removeItem(KEPT);
    localStorage.setItem(KEPT, JSON.stringify({ stamp: stamp(), skin, html }));
  } catch {
    // The next visit waits for the program instead.
  }
}

/**
 * @param {boolean} isReturning
 * @returns {{skin: string, html: string} | undefined}
 */
function picture(isReturning) {
  if (!isReturning) return JSON.parse(String(find("#homes").textContent))[languageInUse()];
  try {
    const kept = JSON.parse(String(localStorage.getItem(KEPT)));
    return kept.stamp === stamp() ? kept : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {boolean} isReturning
 * @param {Promise<Record<string, string>>} sentences
 */
export function showStillHome(isReturning, sentences) {
  const still = picture(isReturning);
  if (!still) return;
  document.documentElement.dataset.skin = still.skin;
  find("#app").innerHTML = still.html;
  const home = find("#app main");
  home.classList.add("still");
  home.querySelectorAll(".chosen input").forEach((radio) => radio.setAttribute("checked", ""));
  home.onchange = ({ target }) => choose(/** @type {HTMLInputElement} */ (target), sentences);
  home.onclick = press;
  home.onpointerdown = () => (isFingerDown = true);
  for (const type of ["pointerup", "pointercancel"]) {
    // The click follows in the same task.
    addEventListener(type, () => setTimeout(() => (isFingerDown = false)), true);
  }
}

/**
 * @param {HTMLInputElement} radio
 * @param {Promise<Record<string, string>>} sentences
 */
async function choose(radio, sentences) {
  choices.push(nameOf(radio));
  const group = /** @type {HTMLElement} */ (radio.closest("fieldset"));
  for (const label of group.querySelectorAll("label")) {
    const isChosen = label.contains(radio);
    label.classList.toggle("chosen", isChosen);
    label.querySelector(".face")?.setAttribute("class", `face is-${isChosen ? "glad" : "calm"}`);
  }
  if (group.matches(".cards")) document.documentElement.dataset.skin = radio.value;
  else find("#about-opponent span").textContent = (await sentences)[`about_level.${radio.value}`];
}

/** @param {MouseEvent} event */
function press(event) {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  // The buttons that remove games all have one name.
  if (!control || control.matches(".list button")) return;
  event.preventDefault();
  controlNamed(pressed)?.classList.remove("pending");
  pressed = nameOf(control);
  control.classList.add("pending");
  stopWaiting();
}

/** Starting the program would hold up the picture's first frames. Only a press cannot wait. */
export function settled() {
  return new Promise((resolve) => {
    stopWaiting = () => resolve(undefined);
    setTimeout(resolve, document.querySelector(".still") ? SETTLING_MS : 0);
  });
}

/** Whether a press is waiting for the program. */
export const isPressed = () => pressed !== undefined;

/**
 * Waits for any tap to end, since its click would be lost with the picture.
 * @param {() => void} mount Puts the real Home in the picture's place.
 */
export async function handOver(mount) {
  while (isFingerDown) await new Promise((resolve) => setTimeout(resolve, 20));
  const { activeElement } = document;
  const focused = activeElement?.matches(CONTROLS) ? nameOf(activeElement) : undefined;
  mount();
  controlNamed(focused)?.focus();
  choices.forEach((name) => controlNamed(name)?.click());
  const repeat = () => controlNamed(pressed)?.click();
  // Where a link leads may depend on those, once Home has redrawn.
  if (controlNamed(pressed)?.matches("a")) setTimeout(repeat);
  else repeat();
}
