// The later parts of the WebAssembly, in the files that `xtask/src/parts.rs` puts them in.
import { compile } from "./download.js";
import { buildId } from "./page.js";

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const files = new Map();

/**
 * @param {string} name
 * @param {string} [piece] Which one, if the file is a pack of several.
 */
export async function fetchPart(name, piece) {
  const file = files.get(name) ?? compile(`${name}-${buildId()}.wasm`);
  files.set(name, file);
  if (!piece) return file;
  return WebAssembly.compile(WebAssembly.Module.customSections(await file, piece)[0]);
}
