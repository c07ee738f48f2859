// Keeps one whole build for use offline. `cargo xtask seal` fills in its id, files and languages.
const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ");
const TAGS = "__TAGS__".split(" ");
const PAGE = "index.html";
const NOT_FOUND = "404.html";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/**
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function download(file) {
  // A name that holds the build's id cannot be stale, so the copy that the page fetched will do.
  const response = await fetch(file, { cache: file.includes(BUILD) ? "default" : "reload" });
  if (!response.ok) throw new Error(`${file} is missing`);
  const body = await response.blob();
  if (file === PAGE && !(await body.text()).includes(BUILD)) {
    throw new Error("the page belongs to another build");
  }
  // A new response, because some hosts redirect index.html and a navigation would refuse that.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return [file, new Response(body, { headers })];
}

/** Those that `boot/offline.js` noted as in use. With no note, any of them may be. */
async function languageFiles() {
  const note = await caches.match("languages", { cacheName: "battleship notes" });
  /** @type {string[]} */
  const noted = note ? await note.json() : [];
  const inUse = TAGS.filter((tag) => noted.includes(tag));
  return (inUse.length ? inUse : TAGS).flatMap((tag) =>
    ["", "later-"].map((when) => `${when}language-${tag}-${BUILD}.json`),
  );
}

/** Stores nothing until every file that the cache lacks has arrived. */
async function downloadMissing() {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => url.slice(worker.registration.scope.length));
  const missing = [...FILES, ...(await languageFiles())].filter((file) => !stored.includes(file));
  const downloads = await Promise.all(missing.map(download));
  await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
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

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  // Offline it fails, and the next visit asks again.
  if (event.data === "fill") event.waitUntil(fill().catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
