// Trunk's own loader swallows a failed load, and the page would wait for nothing.
importScripts("./battleship-worker-__BUILD__.js");

/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error The script above defines it.
const start = wasm_bindgen;

start({ module_or_path: "./battleship-worker_bg-__BUILD__.wasm" }).catch(reportError);
