// Home before the program has arrived: a picture that the program drew, which takes choices and
// one press. A returning player's was drawn as they last left. `xtask/draw-home.js` drew the
// newcomer's, which also stands in after an update.
import { languageInUse, storedSettings } from "./languages.js";
import { buildId, find } from "./page.js";

/** Not a document, so its name keeps out of the way of theirs. */
const KEPT = "battleship home";

/**
 * What the player did on the picture. `src/platform/still_home.rs` reads it.
 * @type {{game?: string, opponent?: string, pressed?: string, focused?: string}}
 */
const done = {};
let isFingerDown = false;
/** Whether the picture, as it now is, has yet to be painted. */
let isUnpainted = false;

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
    // The next visit starts with the newcomer's.
  }
}

/** @returns {{skin: string, html: string} | undefined} */
function keptHome() {
  try {
    const kept = JSON.parse(String(localStorage.getItem(KEPT)));
    return kept.stamp === stamp() ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Promise<Record<string, string>>} sentences */
export function showStillHome(sentences) {
  const kept = keptHome();
  const still = kept ?? JSON.parse(String(find("#homes").textContent))[languageInUse()];
  if (!still) return;
  document.documentElement.dataset.skin = still.skin;
  find("#app").innerHTML = still.html;
  const home = find("#app main");
  home.classList.add("still");
  isUnpainted = true;

  home.querySelectorAll(".chosen input").forEach((radio) => radio.setAttribute("checked", ""));
  const settings = storedSettings();
  for (const radio of home.querySelectorAll("input")) {
    const isLastChoice = [settings?.mode, settings?.opponent].includes(radio.value);
    if (isLastChoice && !radio.checked) showChoice(radio, sentences);
  }
  // The stars in a picture are those of one player in one game.
  home.classList.toggle("starless", !kept && settings !== undefined);

  home.onchange = ({ target }) => {
    const radio = /** @type {HTMLInputElement} */ (target);
    done[radio.closest(".cards") ? "game" : "opponent"] = radio.value;
    if (done.game && settings) home.classList.add("starless");
    showChoice(radio, sentences);
    isUnpainted = true;
  };
  home.onclick = press;
  home.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) target.click();
  };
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
async function showChoice(radio, sentences) {
  radio.checked = true;
  const group = /** @type {HTMLElement} */ (radio.closest("fieldset"));
  for (const label of group.querySelectorAll("label")) {
    const isChosen = label.contains(radio);
    label.classList.toggle("chosen", isChosen);
    label.querySelector(".face")?.setAttribute("class", `face is-${isChosen ? "glad" : "calm"}`);
  }
  const about = find("#about-opponent span");
  if (radio.dataset.pageSkin) document.documentElement.dataset.skin = radio.dataset.pageSkin;
  else about.textContent = (await sentences)[`about_level.${radio.value}`];
}

/**
 * A control with an id waits for the program. Any other link changes the address, as links do.
 * @param {MouseEvent} event
 */
function press(event) {
  const control = /** @type {Element} */ (event.target).closest("a, button[id]");
  if (!control) return;
  document.querySelector(".pending")?.classList.remove("pending");
  control.classList.add("pending");
  done.pressed = control.id;
  if (control.id) event.preventDefault();
  if (control.id === "play") {
    // The game that starts is the one in the picture, even if that is out of date.
    done.game = find(".cards :checked").getAttribute("value") ?? undefined;
    done.opponent = find(".ladder :checked").getAttribute("value") ?? undefined;
  }
}

/** Waits until the next frame has been painted. */
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Waits for any tap to end, since its click would be lost with the picture. A choice is painted
 * first too, since the program's first draw keeps a slow phone busy for a while.
 */
export async function handOver() {
  while ((isFingerDown || isUnpainted) && !document.hidden) {
    isUnpainted = false;
    await painted();
  }
  const focused = document.querySelector(".still :focus");
  const name = ["id", "href", "value"].find((name) => focused?.hasAttribute(name));
  return { ...done, focused: name && `#app [${name}="${focused?.getAttribute(name)}"]` };
}
