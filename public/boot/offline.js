// The page's side of `service-worker.js`. Where that is refused, as in some private windows and
// over plain HTTP, these reject, and the game still works online.

/** Registering again would undo `makeWayForNewerBuild`. */
let isLeaving = false;

/** Has the whole game stored. Anything on the origin can empty the caches, so every visit asks. */
export async function keepOffline() {
  if (isLeaving) return;
  const workers = navigator.serviceWorker;
  const { installing, waiting, active } = await workers.register("service-worker.js");
  for (const worker of [installing, waiting, active]) worker?.postMessage("fill");
}

/**
 * Has the next load go to the network, if a newer build is there. A reload would otherwise bring
 * this one back. "take over" would not do: Chromium shelves it if the page is still fetching.
 */
export async function makeWayForNewerBuild() {
  isLeaving = true;
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  if (registration?.installing ?? registration?.waiting) await registration.unregister();
}
