// Home before the WebAssembly has arrived.
import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";

/** Holds every wasm file back until the function that it gives is called. */
async function holdProgram({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm/, (route) => released.then(() => route.continue()));
  return release;
}

const takenOver = ({ page }) => page.locator("#app main.home:not(.still, [aria-busy])").waitFor();

test("choices and Play are taken before the program has come", async ({ player, page }) => {
  const release = await holdProgram(player);
  await player.open();
  await player.choose("1986", "Hard");
  await expect(page.locator("html")).toHaveAttribute("data-place", "sky");
  await expect(page.getByText("Fang works out")).toBeVisible();
  await player.press("Play");
  release();
  await expect(player.square("Z9")).toBeVisible();
  await player.press("Start");
  await expect(page.getByRole("heading", { name: "Hard" })).toBeVisible();
});

test("a link and the focus carry over too", async ({ player, page, newPlayer }) => {
  const release = await holdProgram(player);
  await player.open();
  await player.choose("1986");
  await player.follow("Play a friend");
  release();
  await expect(page.getByRole("radio", { name: "Live" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "1986" })).toBeChecked();

  const typist = await newPlayer();
  const releaseTypist = await holdProgram(typist);
  await typist.open();
  await typist.button("Play").focus();
  releaseTypist();
  await takenOver(typist);
  await expect(typist.button("Play")).toBeFocused();
});

/** Paints the whole page again first, since repainting a part shades round corners differently. */
async function photograph({ page }) {
  for (const opacity of ["0", ""]) {
    await page.evaluate((opacity) => (document.body.style.opacity = opacity), opacity);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
  return page.screenshot();
}

for (const locale of ["en-GB", "zh-CN", "ru-RU"]) {
  test(`not a pixel changes as the program takes charge, in ${locale}`, async ({ newPlayer }) => {
    const player = await newPlayer({ locale });
    const release = await holdProgram(player);
    await player.open();
    await player.page.getByRole("radio").last().check();
    await player.page.waitForFunction(() => /exact|精确|точно/.test(document.body.innerText));
    const before = await photograph(player);
    release();
    await takenOver(player);
    expect((await photograph(player)).equals(before)).toBe(true);
  });
}

test("a returning player has nothing to press until the program knows their game", async ({
  player,
  page,
}) => {
  await player.battle("Plane Mode");
  await player.fireAt(["A1"]);
  await page.evaluate(() => (localStorage["battleship home"] = "kept by an earlier release"));
  await page.goto("about:blank");
  const release = await holdProgram(player);
  await player.open();
  await expect(page.getByRole("heading")).toHaveText("Battleship");
  await expect(page.locator("#app :is(a, button, input)")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("battleship home"))).toBeNull();
  release();
  await player.press("Continue");
  await expect(player.square("A1")).toHaveAccessibleName(/miss|hit|nose/);
});

test("an early Play never replaces a game that another tab has begun", async ({ player, page }) => {
  const release = await holdProgram(player);
  await player.open();
  await player.press("Play");
  const other = new Player(await page.context().newPage(), player.site);
  await other.battle("Plane Mode");
  release();
  await takenOver(player);
  await expect(page.getByText(/^Plane Mode.* 0 shots/)).toBeVisible();
});

test("a link shows no Home on its way", async ({ player, page }) => {
  await holdProgram(player);
  await player.open("#/link/1");
  await expect(page.getByRole("heading")).toHaveText("Battleship");
  await expect(player.button("Play")).toHaveCount(0);
});
