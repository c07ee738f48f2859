// Downloads that outlast a bad network: they stay pending until the file has arrived.
import { buildId } from "./page.js";
import { replaceStalePage } from "./stale.js";
import { cuesGiven, cueToRetry, noteRecovery } from "./waiting.js";

/** Milliseconds before each attempt of a round. After the last, the player is told. */
const PAUSES = [0, 500, 1500];
/** After a round, the pause grows with each failure up to this. */
const LONGEST_PAUSE_MS = 30_000;

/** @type {Set<() => void>} Bytes for any file reset them all: one may be queued behind another. */
const watchdogs = new Set();

/**
 * @template T
 * @typedef {(signal: AbortSignal, failures: number) => Promise<T>} Attempt
 */

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Aborts the attempt if the network falls silent. Each failure buys more patience, in case it is
 * merely slow.
 * @template T
 * @param {Attempt<T>} attempt
 * @param {number} failures
 * @param {Promise<unknown>} [cue] Aborts it too.
 */
async function watched(attempt, failures, cue) {
  const controller = new AbortController();
  let timer = 0;
  const reset = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), Math.min(4000 + 2000 * failures, 20_000));
  };
  watchdogs.add(reset);
  reset();
  cue?.then(() => watchdogs.has(reset) && controller.abort());
  try {
    return await attempt(controller.signal, failures);
  } finally {
    watchdogs.delete(reset);
    clearTimeout(timer);
  }
}

/**
 * @template T
 * @param {Attempt<T>} attempt
 */
async function persist(attempt) {
  let failures = 0;
  for (;;) {
    const cuesBefore = cuesGiven;
    for (const pause of PAUSES) {
      if (pause) await sleep(pause);
      try {
        return await watched(attempt, failures++);
      } catch {
        // A file that cannot be read was cut short or replaced on its way, so it too is tried again.
      }
    }
    // A Retry that was pressed for another file, while this one hung, counts for this one too.
    if (cuesGiven !== cuesBefore) continue;
    // A browser does not notice the end of every outage, so it goes on trying behind the notice.
    const cue = cueToRetry().then(() => true);
    while (!(await Promise.race([cue, sleep(Math.min(2000 * failures, LONGEST_PAUSE_MS))]))) {
      try {
        const content = await watched(attempt, failures++, cue);
        noteRecovery();
        return content;
      } catch {
        // The player has been told already.
      }
    }
  }
}

/** @param {string} file As the build names it before it adds its id. */
const inThisBuild = (file) => file.replace(/\.\w+$/, `-${buildId()}$&`);

/** @param {Response} response */
async function reportProgress(response) {
  const reader = response.body?.getReader();
  while (reader && !(await reader.read()).done) watchdogs.forEach((reset) => reset());
}

/**
 * @template T
 * @param {string} file
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
export function download(file, read) {
  return persist(async (signal, failures) => {
    // What failed to be read may have been cached, as a hotel's login page can be.
    const cache = failures ? "reload" : "default";
    const response = await fetch(inThisBuild(file), { signal, cache });
    if (response.status === 404) return replaceStalePage();
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    const [, content] = await Promise.all([reportProgress(response.clone()), read(response)]);
    return content;
  });
}

/**
 * Not a preload: Chromium reuses the code that it compiled last time only after a plain fetch.
 * @param {string} file
 */
export function compile(file) {
  return download(file, (response) => WebAssembly.compileStreaming(response));
}

/**
 * Stands in for `fetch` in wasm-split's loader.
 * @param {URL} address
 * @returns {Promise<Response>} One that is known to compile.
 */
export function fetchPart(address) {
  return download(address.href, async (response) => {
    await WebAssembly.compileStreaming(response.clone());
    return response;
  });
}

/** @param {string} file */
export function importModule(file) {
  return persist(
    (signal, failures) =>
      new Promise((resolve, reject) => {
        signal.onabort = reject;
        // A browser remembers that an import failed, and asks again only for another address.
        const address = new URL(
          inThisBuild(file) + (failures ? `?${failures}` : ""),
          location.href,
        );
        import(address.href).then(resolve, reject);
      }),
  );
}
