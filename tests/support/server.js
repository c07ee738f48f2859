// A static host that behaves like GitHub Pages: gzip, ten minutes of caching, and no other help.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = join(import.meta.dirname, "../../dist");

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "application/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Every file of a built site by name, gzipped. */
export function readSite(folder = DIST) {
  const read = (name) => [name, gzipSync(readFileSync(join(folder, name)))];
  return new Map(readdirSync(folder).map(read));
}

export async function host({ base = "/games/battleship/", folder = DIST } = {}) {
  let files = readSite(folder);
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const path = request.url.split("?")[0];
    const name = path.slice(base.length) || "index.html";
    const body = path.startsWith(base) && files.get(name);
    if (path === "/favicon.ico") return response.writeHead(204).end();
    if (!body) return response.writeHead(404).end();
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    const caching = { "Cache-Control": "max-age=600", ETag: etag };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, caching).end();
    site.sent.push({ name, bytes: body.length });
    const form = { "Content-Type": TYPES[extname(name)], "Content-Encoding": "gzip" };
    response.writeHead(200, { ...caching, ...form }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    sent: [],
    isDown: false,
    /** Replaces every file at once, as a deploy does. */
    publish: (next) => (files = readSite(next)),
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
