// Keeps one whole build for use offline. `cargo xtask post-build` fills in its id and its files.
const BUILD = "__BUILD__";
/** Each is a name and, if the name holds the build's id, the hash of the file. */
const FILES = "__FILES__".split(" ").map((file) => file.split(","));
const PAGE = "index.html";
const NOT_FOUND = "404.html";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/**
 * The copy that the page fetched will do, unless it fails its check. The response is stored as it
 * came, because Chromium keeps compiled code only with such a one.
 * @param {string} file
 * @param {string} integrity
 */
function downloadChecked(file, integrity) {
  return fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/** @param {string} file One that has the same name in every build. */
async function downloadAfresh(file) {
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file} is missing`);
  const body = await response.blob();
  if (file === PAGE && !new RegExp(`${BUILD}.*</html>`, "s").test(await body.text())) {
    throw new Error("the page is not the whole of this build's");
  }
  // A new response, because some hosts redirect index.html and a navigation would refuse that.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(body, { headers });
}

/** Stores nothing until every file that the cache lacks has arrived. */
async function downloadMissing() {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => url.slice(worker.registration.scope.length));
  const missing = FILES.filter(([file]) => !stored.includes(file));
  const responses = await Promise.all(
    missing.map(([file, hash]) => (hash ? downloadChecked(file, hash) : downloadAfresh(file))),
  );
  await Promise.all(missing.map(([file], index) => cache.put(file, responses[index])));
}

let filling = Promise.resolve();

/** One at a time, so that no file is downloaded twice. */
function fill() {
  return (filling = filling.then(downloadMissing, downloadMissing));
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
  // That page mends a link whose "#" was escaped.
  const file = /%(25)*23/.test(path) ? NOT_FOUND : path || PAGE;
  const own = await caches.match(file, { cacheName: CACHE });
  // Another build's cache serves that build's tabs, and stands in if this one's has been emptied.
  return own ?? (await caches.match(worker.registration.scope + file)) ?? fetch(request);
}

/** @param {string} address */
async function openPage(address) {
  const [page] = await worker.clients.matchAll({ type: "window" });
  return page ? (await page.focus()).navigate(address) : worker.clients.openWindow(address);
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  // Offline it fails, and the next visit asks again.
  if (event.data === "fill") event.waitUntil(fill().catch(() => {}));
});
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
