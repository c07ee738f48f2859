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
  if (!latest) return;
  latest.postMessage("take over");
  while (latest.state !== "activated" && latest.state !== "redundant") {
    await new Promise((resolve) => latest.addEventListener("statechange", resolve, { once: true }));
  }
}
