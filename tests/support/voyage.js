// Sailing the Voyage.
import { expect } from "@playwright/test";

const IDS = [1, 2, 3, 4, 5].flatMap((sea) => [1, 2, 3, 4, 5, 6].map((stop) => `${sea}-${stop}`));

/** Gives the player a star in each mission before that one. Call it before opening the site. */
export async function reach(player, id) {
  const missions = IDS.slice(0, IDS.indexOf(id) >>> 0).map((done) => [done, 1, 0]);
  await player.restore({ "battleship.voyage": { version: 1, missions, stars_before: 90 } });
}

/** The square that a thoughtful beginner would try: next to a hit, or else on a checkerboard. */
function nextSquare() {
  const named = (word) =>
    [...document.querySelectorAll("[data-square]")]
      .filter(({ textContent }) => word.test(textContent) && !/counts 0/.test(textContent))
      .map(({ dataset: { square } }) => ({ square, x: square.charCodeAt(0), y: +square.slice(1) }));
  const [open, hits] = [named(/, unknown/), named(/, hit/)];
  const isHit = (x, y) => hits.some((hit) => hit.x === x && hit.y === y);
  const worth = ({ x, y }) =>
    [-1, 1]
      .flatMap((step) => [
        [step, 0],
        [0, step],
      ])
      .map(([dx, dy]) => isHit(x + dx, y + dy) * (2 + 3 * isHit(x + 2 * dx, y + 2 * dy)))
      .reduce((sum, it) => sum + it, (x + y) % 2);
  return open.reduce((best, it) => (worth(it) > worth(best) ? it : best)).square;
}

export async function fireOnce(player) {
  const square = await player.page.evaluate(nextSquare);
  await player.square(square).press("Enter");
  const answered = player.square(square).filter({ hasNotText: "unknown" });
  await expect(answered.or(player.verdict).first()).toBeVisible();
  return square;
}

/** Plays the mission on screen to its end, and says whether it was won. */
export async function playMission(player) {
  await player.enemy.waitFor();
  while (!(await player.verdict.isVisible())) await fireOnce(player);
  return (await player.verdict.textContent()) === "Victory";
}
