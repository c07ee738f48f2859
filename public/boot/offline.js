// The page's side of `service-worker.js`. Where that is refused, as in some private windows and
// over plain HTTP, these reject, and the game still works online.

/** Has the whole game stored. Anything on the origin can empty the caches, so every visit asks. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  const { installing, waiting, active } = await workers.register("service-worker.js");
  for (const worker of [installing, waiting, active]) worker?.postMessage("fill");
}

/** Lets a newer build take over, if there is one. A reload would otherwise bring this one back. */
export async function adoptLatestBuild() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const latest = registration?.installing ?? registration?.waiting;
  while (latest && latest.state !== "activated" && latest.state !== "redundant") {
    // Chromium can overlook a request that comes while the old worker is busy.
    latest.postMessage("take over");
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
}
