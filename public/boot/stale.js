// A cached page may ask for files that a later deploy has removed. Only that deploy's page helps.
import { crash } from "./faults.js";
import { makeWayForNewerBuild } from "./offline.js";
import { buildId } from "./page.js";
import { untilWaiting } from "./waiting.js";

const RETRIED = "battleship.retried";

/** @type {Promise<never> | undefined} */
let replacing;

/** Whether this tab has yet to reload on account of this build. */
function isFirstTry() {
  try {
    const isFirst = sessionStorage.getItem(RETRIED) !== buildId();
    sessionStorage.setItem(RETRIED, buildId());
    return isFirst;
  } catch {
    return false;
  }
}

async function replace() {
  // Until then the player is doing without the file, and a reload would only interrupt.
  await untilWaiting(true);
  if (!isFirstTry()) return crash();
  await makeWayForNewerBuild().catch(() => {});
  location.reload();
}

/** @returns {Promise<never>} Stays pending, since this page is on its way out. */
export function replaceStalePage() {
  return (replacing ??= new Promise(replace));
}
