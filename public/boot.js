// Starts the game, apologises when it cannot run, and takes it offline.
(() => {
  const RETRIED = "battleship.retried";
  // Built by wasm-bindgen. `cargo xtask seal` adds the build's id to both names.
  const GLUE = "./battleship.js";
  const WASM = "./battleship_bg.wasm";

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // Not a preload: Chromium reuses the code that it compiled last time only after a plain fetch.
  const compile = () => WebAssembly.compileStreaming(fetch(WASM));

  async function start() {
    const [module, glue] = await Promise.all([compile(), import(GLUE), parsed]);
    await glue.default({ module_or_path: module });
  }

  async function goOffline() {
    const workers = navigator.serviceWorker;
    // Chromium keeps compiled code with the response that it came from. Compiling the service
    // worker's copy as it takes over is what makes the second visit as quick as the third.
    if (!workers.controller) {
      workers.addEventListener("controllerchange", () => compile().catch(() => {}), { once: true });
    }
    await workers.register("service-worker.js");
  }

  /** @param {string} id The apology to show in place of the game. */
  async function apologise(id) {
    await parsed;
    document.getElementById("app")?.remove();
    const apology = document.getElementById(id);
    apology?.removeAttribute("hidden");
    apology?.querySelector("button")?.addEventListener("click", () => location.reload());
    apology?.querySelector("button")?.focus();
  }

  /**
   * A cached page may ask for files that a later deploy has removed, and a reload mends that.
   * @returns {boolean} Whether this is the first time that this build has failed to start.
   */
  function mayRetry() {
    const build = "__BUILD__";
    try {
      const isFirst = sessionStorage.getItem(RETRIED) !== build;
      sessionStorage.setItem(RETRIED, build);
      return isFirst;
    } catch {
      return false;
    }
  }

  /** @param {unknown} error */
  function failToStart(error) {
    console.error(error);
    if (mayRetry()) location.reload();
    else apologise("crashed");
  }

  /**
   * @param {unknown} error
   * @returns {boolean} Whether it came from this site, and not from an extension.
   */
  function isOurs(error) {
    const trace = error instanceof Error ? String(error.stack) : "";
    return error instanceof WebAssembly.RuntimeError || trace.includes(location.origin);
  }

  if (navigator.language.startsWith("zh")) document.documentElement.lang = "zh-Hans";
  if (typeof WebAssembly !== "object") {
    apologise("no-wasm");
    return;
  }

  addEventListener("error", (event) => {
    if (isOurs(event.error)) apologise("crashed");
  });
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof WebAssembly.RuntimeError) apologise("crashed");
  });

  // Only once started, so that filling the cache does not slow the first visit. Where it is refused,
  // as in some private windows, the game still works online.
  start().then(() => goOffline().catch(() => {}), failToStart);
})();
