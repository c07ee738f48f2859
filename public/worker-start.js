// Follows the worker's bindings. The page downloads the engine, and sends it as the first message.

/** @type {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} */
// @ts-expect-error The bindings define it.
const start = wasm_bindgen;

onmessage = ({ data }) => start({ module_or_path: data }).catch(reportError);
