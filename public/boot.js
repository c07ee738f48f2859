// What must work even when the game's own code cannot: apologies, and going offline.
(() => {
  const RETRIED = "battleship.retried";
  let hasStarted = false;

  /** @param {string} id The apology to show in place of the game. */
  function apologise(id) {
    if (document.readyState === "loading") {
      addEventListener("DOMContentLoaded", () => apologise(id));
      return;
    }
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

  function fail() {
    if (!hasStarted && mayRetry()) location.reload();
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

  // Capturing also hears of a script that could not be fetched.
  addEventListener(
    "error",
    (event) => {
      const isScript = event.target instanceof HTMLScriptElement;
      if (hasStarted ? isOurs(event.error) : isScript || event.error) fail();
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof WebAssembly.RuntimeError) fail();
  });

  // Only now, so that filling the cache does not slow the first visit.
  addEventListener("TrunkApplicationStarted", () => {
    hasStarted = true;
    // Where it is refused, as in some private windows, the game still works online.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  });
})();
