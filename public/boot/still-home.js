// A newcomer's Home before the program has arrived: a picture that takes choices and one press.
// `xtask/draw-home.js` had the program draw it. It knows nothing of what a returning player has
// chosen or left unfinished, so they wait for the program instead.
import { languageInUse } from "./languages.js";
import { find } from "./page.js";

/**
 * What the player did on the picture. `src/platform/still_home.rs` reads it.
 * @type {{game?: string, opponent?: string, hasPressedPlay: boolean}}
 */
const done = { hasPressedPlay: false };
let isFingerDown = false;
/** Whether the picture, as it now is, has yet to be painted. */
let isUnpainted = false;

function isNewcomer() {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("battleship."));
  } catch {
    return true;
  }
}

/** Frees the room in which earlier releases kept each player's own picture. */
export function dropKeptHome() {
  try {
    localStorage.removeItem("battleship home");
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** @param {Promise<Record<string, string>>} sentences */
export function showStillHome(sentences) {
  const still = isNewcomer() && JSON.parse(String(find("#homes").textContent))[languageInUse()];
  if (!still) return;
  document.documentElement.dataset.place = still.place;
  find("#app").innerHTML = still.html;
  const home = find("#app main");
  home.classList.add("still");
  isUnpainted = true;

  home.querySelectorAll(".chosen input").forEach((radio) => radio.setAttribute("checked", ""));
  home.onchange = ({ target }) => {
    const radio = /** @type {HTMLInputElement} */ (target);
    const kind = radio.closest(".cards") ? "game" : "opponent";
    done[kind] = radio.value;
    showChoice(radio);
    if (kind === "opponent") showOpponent(radio.value, sentences);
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

/** @param {HTMLInputElement} radio */
function showChoice(radio) {
  const group = /** @type {HTMLElement} */ (radio.closest("fieldset"));
  for (const label of group.querySelectorAll("label")) {
    const isChosen = label.contains(radio);
    label.classList.toggle("chosen", isChosen);
    label.querySelector(".face")?.setAttribute("class", `face is-${isChosen ? "glad" : "calm"}`);
  }
}

/**
 * Brings the opponent into the scene, as `src/screens/home/opponents.rs` does.
 * @param {string} level
 * @param {Promise<Record<string, string>>} sentences
 */
async function showOpponent(level, sentences) {
  document.documentElement.dataset.place = find(".chosen [data-place]").dataset.place;
  for (const folder of ["faces", "boats"]) {
    find(`.host .${folder} use`).setAttribute("href", `#${folder}-${level}`);
  }
  const about = find("#about-opponent span");
  about.textContent = (await sentences)[`about_level.${level}`];
}

/**
 * Play waits for the program. A link changes the address, as links do.
 * @param {MouseEvent} event
 */
function press({ target }) {
  const control = /** @type {Element} */ (target).closest("a, #play");
  if (!control) return;
  document.querySelector(".pending")?.classList.remove("pending");
  control.classList.add("pending");
  done.hasPressedPlay = control.id === "play";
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
