import { expect, test } from "./support/fixtures.js";

const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Tab Escape r q b 7 . , = ?";

/** Runs in the page: the middle of a random control, most often a square. */
function pickControl([kind, which]) {
  const within = (selector) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter(
      (element) => element.checkVisibility(),
    );
  const squares = within("[data-square]");
  const others = within("a, input:not([type=file]), button:not([data-square])");
  const controls = kind < 0.7 && squares.length ? squares : others;
  const control = controls[Math.floor(which * controls.length)];
  control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = (control ?? document.body).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Runs in the page: which screen this is, and how the saved games stand. */
function whereabouts() {
  const isGame = (key) => /^battleship\.(save|mission|puzzles|patrol|lighthouse)/.test(key);
  const games = Object.keys(localStorage).filter(isGame).sort();
  const screen = document.querySelector("#app main")?.className;
  return { screen, position: games.map((key) => localStorage[key]).join() };
}

test("600 random taps, keys, Backs and reloads break nothing", async ({ player, page }) => {
  test.setTimeout(400_000);
  let state = 2026;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const keys = KEYS.split(" ");
  // With a listener, a file picker opened by a key is intercepted instead of shown.
  page.on("filechooser", () => {});
  await player.installClock();
  // It starts from a win, so that the result and the record have their share.
  await player.battle("Plane Mode", "Easy");
  await player.fireAt((await player.target()).vital);
  await expect(player.verdict).toHaveText("Victory");
  const [positions, screens] = [new Set(), new Set()];

  for (let action = 0; action < 600; action++) {
    // Some presses come in a flurry, and some after the screen has settled.
    if (random() < 0.5) await player.wait(900);
    const roll = random();
    if (roll < 0.02) await page.reload();
    else if (roll < 0.04) await page.goBack();
    else if (roll < 0.3) await page.keyboard.press(keys[Math.floor(random() * keys.length)]);
    else await page.touchscreen.tap(...(await page.evaluate(pickControl, [random(), random()])));
    if (!page.url().startsWith(player.site.url)) await player.open();
    if (roll < 0.04) await expect(page.locator("#app main:not([aria-busy])")).toBeAttached();
    const { screen, position } = await page.evaluate(whereabouts);
    screens.add(screen);
    positions.add(position);
  }

  // Loading validates by replay, and would have set aside any save that was not a legal game.
  await player.open("?afresh#/record");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const stored = await player.storage();
  expect(Object.keys(stored).filter((key) => key.includes("damaged"))).toEqual([]);
  // The set-up gave one screen and one position. The rest is the taps' own work.
  expect(screens.size).toBeGreaterThan(4);
  expect(positions.size).toBeGreaterThan(20);
});
