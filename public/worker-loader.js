// Trunk's own loader swallows a failed load, and the page would wait for nothing.
importScripts("./battleship-worker.js");

wasm_bindgen({ module_or_path: "./battleship-worker_bg.wasm" }).catch(reportError);
