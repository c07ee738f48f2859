// Stops the game, and offers Reload, when its own code fails.
import { apologise } from "./apology.js";
import { write } from "./languages.js";
import { buildId, find, whenParsed } from "./page.js";

export function crash() {
  apologise("boot_crashed");
  whenParsed(() => {
    const reload = find("#apology button");
    write(reload, "boot_reload");
    reload.onclick = () => location.reload();
    reload.hidden = false;
    reload.focus();
  });
}

/**
 * Chat apps and extensions inject scripts that throw. WebKit gives those the page's own address,
 * and a listener of theirs may have our code beneath it in the stack. So a fault is ours only if
 * it is a Rust panic, or was thrown in one of this build's files.
 */
export function watchForFaults() {
  addEventListener("error", ({ error, filename }) => {
    if (error instanceof WebAssembly.RuntimeError || filename?.includes(buildId())) crash();
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) crash();
  });
}
