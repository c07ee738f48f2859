// Home before the WebAssembly has arrived.
import { expect, test } from "./support/fixtures.js";
import { nextBuild } from "./support/server.js";

/** Holds every wasm file back until the function that it gives is called. */
async function holdProgram({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.wasm/, (route) => released.then(() => route.continue()));
  return release;
}

const takenOver = ({ page }) => page.locator("main.home:not(.still, [aria-busy])").waitFor();
const fullStars = ({ page }) => page.getByRole("img", { name: "3 of 3 stars" });

test("choices and Play are taken before the program has come", async ({ player, page }) => {
  const release = await holdProgram(player);
  await player.open();
  await player.choose("1986", "Hard");
  await expect(page.locator("html")).toHaveAttribute("data-skin", "1986");
  await expect(page.getByText("Weighs whole fleets")).toBeVisible();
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
    await player.page.waitForFunction(() => /Exact|精确|Точно/.test(document.body.innerText));
    const before = await photograph(player);
    release();
    await takenOver(player);
    expect((await photograph(player)).equals(before)).toBe(true);
  });
}

test("a returning player's Continue and language are right from the start", async ({
  player,
  page,
}) => {
  await player.battle("Plane Mode");
  await player.fireAt(["A1"]);
  await player.open("#/settings");
  await player.choose("简体中文");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await page.goto("about:blank");
  const release = await holdProgram(player);
  await player.open();
  await player.button("继续").waitFor();
  const before = await page.screenshot();
  release();
  await takenOver(player);
  expect((await page.screenshot()).equals(before)).toBe(true);
});

/** Wins three stars from Easy in Plane Mode, and closes the page. */
async function winAndLeave(player) {
  await player.battle("Plane Mode", "Easy");
  await player.fireAt((await player.target()).vital);
  await player.press("Home");
  await expect(fullStars(player)).toBeVisible();
  await player.page.goto("about:blank");
}

test("one game's stars are never shown for another", async ({ player }) => {
  await winAndLeave(player);
  const release = await holdProgram(player);
  await player.open();
  await expect(fullStars(player)).toBeVisible();
  await player.choose("Classic");
  await expect(fullStars(player)).toHaveCount(0);
  release();
  await takenOver(player);
  await expect(player.page.getByRole("img", { name: "0 of 3 stars" })).toHaveCount(5);
  await player.choose("Plane Mode");
  await expect(fullStars(player)).toBeVisible();
});

test("after an update, a returning player still gets a Home", async ({ player, page, site }) => {
  await winAndLeave(player);
  site.publish(nextBuild());
  const release = await holdProgram(player);
  await player.open();
  await expect(page.getByRole("radio", { name: "Plane Mode" })).toBeChecked();
  await expect(page.getByRole("img", { name: "0 of 3 stars" })).toHaveCount(0);
  release();
  await takenOver(player);
  await expect(fullStars(player)).toBeVisible();
});

test("a link shows no Home on its way", async ({ player, page }) => {
  await holdProgram(player);
  await player.open("#/link/1");
  await expect(page.getByRole("heading")).toHaveText("Battleship");
  await expect(player.button("Play")).toHaveCount(0);
});
