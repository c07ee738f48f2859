// Trunk's own loader swallows a failed load, and the page would wait for nothing.
importScripts("./battleship-worker-__BUILD__.js");

wasm_bindgen({ module_or_path: "./battleship-worker_bg-__BUILD__.wasm" }).catch(reportError);
