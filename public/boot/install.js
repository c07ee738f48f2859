// The browser's offer to install the game. It can come before the program has started.

/** @type {(Event & {prompt: () => Promise<unknown>}) | undefined} */
let offer;

export function keepInstallOffer() {
  addEventListener("beforeinstallprompt", (event) => {
    // The game asks after a first win, and not over a first battle.
    event.preventDefault();
    offer = /** @type {typeof offer} */ (event);
  });
  // Chrome keeps an installed app's storage if it is asked, though it refused before.
  addEventListener("appinstalled", () => navigator.storage?.persist().catch(() => {}));
}

export const canInstall = () => offer !== undefined;

export function acceptInstall() {
  offer?.prompt().catch(() => {});
  offer = undefined;
}
