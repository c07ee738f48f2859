// Keeps one whole build for use offline. `cargo xtask seal` fills in its id and its files.
const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ");
const PAGE = "index.html";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/**
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function download(file) {
  // A name that holds a hash cannot be stale, so the copy that the page just fetched will do.
  const cache = /-[0-9a-f]{8,}/.test(file) ? "default" : "reload";
  const response = await fetch(file, { cache });
  if (!response.ok) throw new Error(`${file} is missing`);
  const body = await response.blob();
  if (file === PAGE && !(await body.text()).includes(BUILD)) {
    throw new Error("the page belongs to another build");
  }
  // A new response, because some hosts redirect index.html and a navigation would refuse that.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return [file, new Response(body, { headers })];
}

/** Stores nothing until every file has arrived. */
async function install() {
  const downloads = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
}

async function activate() {
  // Another tab may be in mid-game on an older build, and need to restart its worker.
  if ((await worker.clients.matchAll()).length <= 1) {
    const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(older.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const own = await caches.match(path || PAGE, { cacheName: CACHE });
  return own ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page asks for this when the player accepts an update.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
