// Sailing a patrol.
import { expect } from "@playwright/test";

/** The patrol on screen, as it is stored. */
export async function savedPatrol(player) {
  const id = player.page.url().split("/").at(-1);
  return (await player.storage())[`battleship.patrol.${id}`];
}

/** The squares of each ship in the hunt that is under way. The screen does not show them. */
export async function hiddenShips(player) {
  await player.enemy.waitFor();
  return shipsOf(await savedPatrol(player));
}

export function shipsOf(save) {
  const ships = save.patrol.split("|")[10];
  return ships.split(",").map((ship) => ship.split(" ").slice(1));
}

/** Runs in the page. Enter on a square is never taken for a slip, so no shot has to wait. */
async function fireAtEach(squares) {
  for (const square of squares) {
    const key = new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true });
    document.querySelector(`[data-square=${square}]`)?.dispatchEvent(key);
    await new Promise((done) => setTimeout(done));
  }
}

export const fireAt = (player, squares) => player.page.evaluate(fireAtEach, squares);

/** Misses on the open square that is furthest from any ship, and gives that square. */
export async function miss(player) {
  const ships = (await hiddenShips(player)).flat();
  const open = player.page.locator("[data-square]", { hasText: player.words.of("unknown") });
  const squares = await open.evaluateAll((all) => all.map((it) => it.dataset.square));
  const furthest = squares.reduce((a, b) => (stepsTo(ships, b) > stepsTo(ships, a) ? b : a));
  await fireAt(player, [furthest]);
  return furthest;
}

/** Across plus down, to the nearest of those squares. */
export function stepsTo(squares, from) {
  const along = (to, nth) => Math.abs(to.charCodeAt(nth) - from.charCodeAt(nth));
  return Math.min(...squares.map((to) => along(to, 0) + along(to, 1)));
}

export async function sinkFleet(player) {
  await fireAt(player, (await hiddenShips(player)).flat());
  await expect(heading(player, "choose_gear").or(player.verdict)).toBeVisible();
}

/** Takes the first piece on offer, in place of the oldest if the slots are full. */
export async function takeGear(player) {
  const isFull = (await savedPatrol(player)).patrol.split("|")[3].split(",").length === 4;
  await player.click(player.page.locator(".gear-offers").getByRole("button").first());
  if (isFull) await player.click(player.dialog.getByRole("button").first());
  await heading(player, "choose_sea").waitFor();
}

export const heading = ({ page, words }, key) => page.getByRole("heading", { name: words.of(key) });
