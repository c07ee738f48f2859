// One game of each kind as a player gets it: by taps, with motion on, and in real time.
import { expect, test } from "./support/fixtures.js";
import { awaitTurn, seat } from "./support/live.js";
import { linesOfDay } from "./support/puzzles.js";

test.use({ reducedMotion: "no-preference" });

const MOVING = { reducedMotion: "no-preference" };

const tapAll = (player, squares) => player.fireAt(squares, (square) => player.tap(square));

/** Taps a square, and watches the shell land. */
async function strike(player, square) {
  await player.tap(square);
  const landed = player.square(square).filter({ hasText: /miss|hit|sunk|nose/ });
  await landed.or(player.page.locator("main.result")).first().waitFor();
}

test("against the computer, with its review and its stars", async ({ player, page }) => {
  await player.battle("Quick", "Easy");
  const { all, vital } = await player.target();
  await tapAll(player, vital);
  await expect(player.verdict).toHaveText("Victory");
  await expect(player.status).toHaveText(/^You beat Pip, 9–\d/);
  const revealed = page.getByRole("table", { name: "Enemy waters" });
  await expect(revealed.getByRole("cell", { name: /, [A-Z]/ })).toHaveCount(all.length);
  expect(await player.ownUnits()).toHaveLength(all.length);

  await player.press("Review");
  await expect(page.getByRole("radio", { name: /^Aim score \d+ You/ })).toBeAttached();
  await player.press("Home");
  await expect(page.getByRole("radio", { name: "Quick" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Easy" })).toHaveAccessibleDescription(/^[23] of 3/);
});

test("Pass & Play", async ({ player }) => {
  await player.deploy("Plane Mode", "Pass & Play");
  await player.press("Start", "Ready", "Start");
  const { targets } = await player.secrets();
  const shots = targets[0].vital.flatMap((square, turn) => [square, targets[1].water[turn]]);
  for (const [turn, square] of shots.slice(0, -1).entries()) {
    await expect(player.dialog).toHaveAccessibleName(`Pass to Player ${(turn % 2) + 1}`);
    await player.tap(player.button("Ready"));
    await player.tap(square);
  }
  await expect(player.verdict).toHaveText("Player 1 wins");
});

test("a duel by link", async ({ player: ann, newPlayer }) => {
  const linkFrom = ({ page }) => page.getByRole("textbox", { name: "Link" }).inputValue();
  await ann.deploy("Plane Mode", "Duel by link");
  await ann.press("Start");
  const bob = await newPlayer(MOVING);
  await bob.page.goto(await linkFrom(ann));
  await bob.press("Start");
  await bob.enemy.waitFor();
  const { vital, water } = await bob.target("duel");
  await tapAll(bob, [water[0], ...vital]);
  await expect(bob.page.getByRole("heading", { level: 1 })).toHaveText(
    "4 shots. Can they beat that?",
  );

  await ann.page.goto(await linkFrom(bob));
  await ann.enemy.waitFor();
  await tapAll(ann, (await ann.target("duel")).vital);
  await expect(ann.verdict).toHaveText("Victory");
  await ann.press("Send the game back");
  await bob.page.goto((await ann.dialog.getByRole("textbox").inputValue()).match(/http.*/)[0]);
  await expect(bob.verdict).toHaveText("Defeat");
});

test("a daily hunt", async ({ player, page }) => {
  await player.open("#/daily/planes");
  await player.enemy.waitFor();
  const { vital, water } = await player.target("daily");
  for (const square of [water[0], ...vital]) await strike(player, square);
  await expect(player.verdict).toHaveText("Victory");
  await expect(page.getByText(/4 shots · par \d+/)).toBeVisible();
});

test("a live game", async ({ player: ann, newPlayer, newRelay }) => {
  await newRelay();
  const bob = await newPlayer(MOVING);
  await seat(ann, bob, "Plane Mode");
  for (const [turn, square] of ann.vital.entries()) {
    if (turn > 0) {
      await awaitTurn(ann);
      await strike(ann, bob.water[turn]);
    }
    await awaitTurn(bob);
    await strike(bob, square);
  }
  await expect(bob.verdict).toHaveText("Victory");
  await expect(ann.verdict).toHaveText("Defeat");
  for (const player of [ann, bob]) await expect(player.status).toContainText("verified");
});

test("a puzzle", async ({ player, page }) => {
  await player.open("#/puzzle/2026-12-21");
  await player.press("Skip");
  for (const square of linesOfDay("2026-12-21").winning) {
    await player.tap(square);
    await expect(player.status).toContainText(`${square},`);
  }
  await expect(page.getByRole("heading", { name: "Cornered!" })).toBeVisible();
});
