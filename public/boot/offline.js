// The page's side of `service-worker.js`. Where that is refused, as in some private windows and
// over plain HTTP, these reject, and the game still works online.

/**
 * Has the whole game stored, in those languages. Anything on the origin can empty the caches, so
 * every visit asks.
 * @param {string[]} tags
 */
export async function keepOffline(tags) {
  // A worker cannot read the settings, and the next build's may install with no page to ask.
  const notes = await caches.open("battleship notes");
  await notes.put("languages", new Response(JSON.stringify(tags)));
  const workers = navigator.serviceWorker;
  const { installing, waiting, active } = await workers.register("service-worker.js");
  for (const worker of [installing, waiting, active]) worker?.postMessage("fill");
}

/** @param {() => void} task Runs when a first visit's files begin to come from the device. */
export function onceInstalled(task) {
  const workers = navigator.serviceWorker;
  if (workers?.controller === null) {
    workers.addEventListener("controllerchange", task, { once: true });
  }
}

/** Lets a newer build take over, if there is one. A reload would otherwise bring this one back. */
export async function adoptLatestBuild() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const latest = registration?.installing ?? registration?.waiting;
  if (!latest) return;
  latest.postMessage("take over");
  while (latest.state !== "activated" && latest.state !== "redundant") {
    await new Promise((resolve) => latest.addEventListener("statechange", resolve, { once: true }));
  }
}
