// A download that has failed is worth a word only while the player is waiting for something.
import { write } from "./languages.js";
import { find, whenParsed } from "./page.js";

const isWaiting = () => document.querySelector("#app :is([aria-busy=true], .still)") !== null;

/**
 * @param {boolean} wanted
 * @param {AbortSignal} [signal] Stops the watch.
 * @returns {Promise<void>} Resolves once the player is waiting, or is not.
 */
export function untilWaiting(wanted, signal) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (isWaiting() !== wanted) return;
      observer.disconnect();
      resolve();
    }
    signal?.addEventListener("abort", () => observer.disconnect());
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    check();
  });
}

/** @type {Promise<void> | undefined} Shared, so that one Retry serves every download. */
let cue;
/** @type {(() => void) | undefined} */
let giveCue;
/** How many times there has been cause to try again. */
export let cuesGiven = 0;

/**
 * Says that the network is down, for as long as the player is waiting.
 * @returns {Promise<void>} Resolves on Retry, when the network is back, or when the player next
 *   begins to wait.
 */
export function cueToRetry() {
  return (cue ??= awaitCue().finally(() => (cue = undefined)));
}

/** A download that was failing has arrived, so the network is back. */
export function noteRecovery() {
  giveCue?.();
}

async function awaitCue() {
  await new Promise((resolve) => whenParsed(() => resolve(undefined)));
  const [notice, retry] = [find("#network-down"), find("#network-down button")];
  const watch = new AbortController();
  const { signal } = watch;
  if (isWaiting()) {
    notice.hidden = false;
    write(find("#network-down p"), "boot_network_down");
    write(retry, "boot_retry");
    retry.focus();
  }
  await new Promise((resolve) => {
    giveCue = () => resolve(undefined);
    retry.addEventListener("click", resolve, { signal });
    addEventListener("online", resolve, { signal });
    untilWaiting(false, signal)
      .then(() => {
        notice.hidden = true;
        return untilWaiting(true, signal);
      })
      .then(resolve);
  });
  cuesGiven += 1;
  watch.abort();
  notice.hidden = true;
}
