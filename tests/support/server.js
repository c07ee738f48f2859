// A static host that behaves like GitHub Pages: gzip, ten minutes of caching, the site's 404.html,
// and no other help.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

/** `SITE` names another folder to test. */
const DIST = process.env.SITE ?? join(import.meta.dirname, "../../dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "application/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Each matches the name of a kind of file, and its address. */
export const PROGRAM = /battleship_bg/;
export const BINDINGS = /battleship-[0-9a-f]{16}\.js/;
export const LAZY_PARTS = /(^|\/)(?!battleship)[^/]+\.wasm/;
export const WORKER = /battleship-worker-[0-9a-f]{16}\.js/;
export const ENGINE = /battleship-worker_bg/;

const built = new Map();

/** Every file of a built site by name, gzipped. */
export function readSite(folder = DIST) {
  const read = (name) => [name, gzipSync(readFileSync(join(folder, name)))];
  if (!built.has(folder)) built.set(folder, new Map(readdirSync(folder).map(read)));
  return built.get(folder);
}

export const bytesOf = (name) => gunzipSync(readSite().get(name));
export const textOf = (name) => String(bytesOf(name));

/** The same site under another id, which is all that tells a browser one build from the next. */
export function nextBuild() {
  const [, id] = textOf("index.html").match(/name="build" content="(\w+)"/);
  const restamp = (text) => text.replaceAll(id, "0123456789abcdef");
  const next = ([name, body]) => [
    restamp(name),
    /\.(html|js)$/.test(name) ? gzipSync(restamp(textOf(name))) : body,
  ];
  return new Map([...readSite()].map(next));
}

/** No test may open a public relay, so no test is served their names. */
function withRelays(page, relays) {
  const html = page && String(gunzipSync(page));
  const [, list] = html?.match(/name="relays" content="([^"]+)"/) ?? [];
  return list ? gzipSync(html.replaceAll(list, relays.join(" "))) : page;
}

export async function host({ base = "/games/battleship/" } = {}) {
  let files = readSite();
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const path = request.url.split("?")[0];
    if (path === "/favicon.ico") return response.writeHead(204).end();
    if (!path.startsWith(base)) return response.writeHead(404).end();
    const name = path.slice(base.length) || "index.html";
    const file = name === "index.html" ? withRelays(files.get(name), site.relays) : files.get(name);
    const form = (type) => ({ "Content-Type": TYPES[type], "Content-Encoding": "gzip" });
    if (!file) return response.writeHead(404, form(".html")).end(files.get("404.html"));
    const { type = extname(name), content } = site.substitute(name) ?? {};
    const body = content ? gzipSync(content) : file;
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    const caching = { "Cache-Control": "max-age=600", ETag: etag };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, caching).end();
    site.sent.push({ name, bytes: body.length });
    response.writeHead(200, { ...caching, ...form(type) });
    site.send(name, body, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    sent: [],
    isDown: false,
    /** The addresses that take the place of the public relays. */
    relays: [],
    /** A test replaces it to give `{ type, content }` in place of a file, with status 200. */
    substitute: () => undefined,
    /** Writes a file's body. A test replaces it to have a connection fail half-way. */
    send: (name, body, response) => response.end(body),
    /** The names of the files sent that match, in order. */
    sentLike: (pattern) => site.sent.map(({ name }) => name).filter((name) => pattern.test(name)),
    /** The tag of each language file sent, in order. */
    languagesSent: () => site.sentLike(/^language-/).map((name) => name.match(/-(.*)-/)[1]),
    /** Replaces every file at once, as a deploy does. */
    publish: (next) => (files = next),
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
