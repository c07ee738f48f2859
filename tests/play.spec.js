// What the one play layer does, in every mode.
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { fireOnce, playMission, reach } from "./support/voyage.js";

async function loadedArsenal(player) {
  await player.battle("Arsenal", "Easy");
  await player.fireAt((await player.target()).water.slice(0, 3), (square) =>
    player.square(square).press("Enter"),
  );
}

/** Closes the page and opens the same address in a new tab, which has none of its tab's state. */
async function reopen(player) {
  const address = player.page.url();
  await player.open("icon.svg");
  await player.page.evaluate(() => sessionStorage.clear());
  await player.page.goto(address);
}

test("an aimed bomb is still a bomb after the page has been closed", async ({ player }) => {
  await loadedArsenal(player);
  await player.press("Bomb");
  await player.tap("E6");
  await expect(player.status).toContainText("Bomb at E6");
  await reopen(player);
  await expect(player.button("Bomb")).toHaveAttribute("aria-pressed", "true");
  await player.tap("E6");
  await expect(player.square("E7")).toHaveAccessibleName(/miss|hit|sunk/);
});

test("half a volley is still aimed after the page has been closed", async ({ player }) => {
  await player.battle("Salvo", "Easy");
  for (const square of ["B2", "C3"]) await player.tap(square);
  await expect(player.square("C3")).toHaveAccessibleName(/aimed/);
  await reopen(player);
  await expect(player.enemy.getByRole("button", { name: /aimed/ })).toHaveCount(2);
});

test("the focus returns to the board when Fire goes", async ({ newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  await loadedArsenal(player);
  await player.press("Bomb");
  await player.square("C7").hover();
  await expect(player.square("C7")).toHaveAccessibleName(/aimed/);
  await player.square("E6").press("Enter");
  await player.button("Fire").press("Enter");
  await expect(player.square("E6")).toBeFocused();
});

test("the lesson on weapons lies clear of the board, and a tap closes it", async ({
  player,
  page,
}) => {
  await loadedArsenal(player);
  const lesson = page.getByText(/A bomb strikes/);
  const { y, height } = await page.locator(".lessons .card").boundingBox();
  expect(y + height).toBeLessThan((await player.enemy.boundingBox()).y);
  await player.press("Close");
  await expect(lesson).toBeHidden();
});

test("a hit in a mission is felt, and the try waits on Home", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.vibrate = (ms) => (window.felt = ms)));
  await player.open("#/voyage/1-1");
  await player.enemy.waitFor();
  let square;
  do square = await fireOnce(player);
  while (!/hit|sunk/.test(await player.square(square).textContent()));
  await expect.poll(() => page.evaluate(() => window.felt)).toBeGreaterThan(0);
  await player.press("Home", "Continue");
  await expect(player.square(square)).toHaveAccessibleName(/hit|sunk/);

  await player.press("Menu");
  await player.confirm("Start again");
  await expect(player.status).toHaveText("24 shells left.");
});

test("a fleet dodges without the worker, and no quick tap is lost", async ({ player, page }) => {
  await page.route(/battleship-worker/, () => {});
  await reach(player, "5-2");
  await player.open("#/voyage/5-2");
  await player.enemy.waitFor();
  for (const square of ["B2", "C2"]) await player.square(square).press("Enter");
  await page.reload();
  await expect(player.status).toHaveText("C2, miss. 3 shells left.");
});

test("a win is kept although the page goes before its last shot lands", async ({ newPlayer }) => {
  const player = await newPlayer({ reducedMotion: "no-preference" });
  await player.installClock();
  await reach(player, "5-1");
  await player.open("#/voyage/5-1");
  await player.enemy.waitFor();
  await player.stopClock();
  for (const square of ["C4", "B4", "D4"]) await player.square(square).press("Enter");
  await expect(player.square("D4")).toHaveAccessibleName(/unknown/);
  await player.open("icon.svg");
  await player.page.clock.resume();
  await player.open();
  await expect(player.page.getByText(/Mission 25: .*Victory/)).toBeVisible();
  await player.press("Continue");
  await expect(player.verdict).toHaveText("Victory");
  await player.press("Home");
  await expect(player.button("Continue")).toHaveCount(0);
});

test("a new colour is shown, and worn only when the player says so", async ({ player, page }) => {
  const missions = [2, 3].map((stop) => [`1-${stop}`, 3, 0]);
  await player.restore({ "battleship.voyage": { version: 1, missions, stars_before: 0 } });
  await player.open("#/voyage/1-1");
  expect(await playMission(player)).toBe(true);
  await expect(page.getByText(/New hull colour/)).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-hull", "");
  await player.press("Use it");
  await expect(page.locator("html")).toHaveAttribute("data-hull", "teal");
});

test("the pencil gives the true reason for refusing an island", async ({ player }) => {
  await reach(player, "1-4");
  await player.open("#/voyage/1-4");
  await player.press("Pencil");
  await player.tap("C1");
  await expect(player.status).toContainText(/C1 is an island/);
});
