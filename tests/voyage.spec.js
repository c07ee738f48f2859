import { expect, test } from "./support/fixtures.js";
import { solveByHints } from "./support/puzzles.js";
import { fireOnce, playMission, reach } from "./support/voyage.js";

const stop = ({ page }, number) => page.getByRole("button", { name: `Mission ${number}:` });

test("the first sea, from an empty profile to the duckling as an avatar", async ({
  player,
  page,
}) => {
  await player.installClock();
  await player.open();
  await player.follow("Voyage");
  await expect(stop(player, 2)).toBeDisabled();
  await player.click(stop(player, 1));
  await player.tap("C3");
  await expect(player.square("C3")).toHaveAccessibleName(/miss|hit/);
  await page.reload();
  await expect(player.square("C3")).toHaveAccessibleName(/miss|hit/);

  for (let number = 1; number <= 5; number++) {
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`Mission ${number}:`);
    await playMission(player);
    while (!(await player.button("Next").isVisible())) {
      await player.press("Retry");
      await expect(player.verdict).toBeHidden();
      await playMission(player);
    }
    await player.press("Next");
  }
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Mission 6:");
  await player.press("Start");
  await player.enemy.waitFor();
  await player.fireAt((await player.target("voyage")).vital);
  await expect(player.verdict).toHaveText("Victory");
  await player.click(player.button("Use it").last());
  await player.press("Next");
  await expect(stop(player, 7)).toBeFocused();

  await player.open("#/friend");
  await player.press("Avatar");
  await expect(page.getByRole("radio", { name: "Duckling" })).toBeChecked();
  await player.open("#/record");
  await expect(
    page.getByRole("link", { name: /^Voyage .*Mission 7 · \d+ of 90 stars/ }),
  ).toBeVisible();
});

test("the chart keeps its place, marks a try under way, and says what opens a stop", async ({
  player,
  page,
}) => {
  await reach(player, "3-1");
  await player.open("#/voyage");
  await expect(stop(player, 13)).toBeFocused();
  await stop(player, 14).press("Enter");
  await expect(page.getByText("Win mission 13, or lose it three times")).toBeVisible();
  await player.click(stop(player, 2));
  await fireOnce(player);
  await player.press("Menu");
  await player.confirm("Missions");
  await expect(stop(player, 2)).toBeFocused();
  await expect(stop(player, 2)).toBeInViewport();
  await expect(page.getByRole("button", { name: "under way" })).toHaveAccessibleName(/^Mission 2:/);
});

test("a win can be sent from the chart after a Retry", async ({ player, page, newPlayer }) => {
  await player.open("#/voyage/1-1");
  expect(await playMission(player)).toBe(true);
  await player.press("Retry", "Missions", "Send a win", "Challenge a friend");
  const friend = await newPlayer();
  await friend.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(friend.enemy).toBeVisible();
  await expect(friend.page.getByText("First Splash").first()).toBeVisible();
});

test("Back shows the last mission's result, and keeps the one under way", async ({
  player,
  page,
}) => {
  await player.open("#/voyage/1-1");
  expect(await playMission(player)).toBe(true);
  await player.press("Next");
  await expect(player.verdict).toBeHidden();
  const square = await fireOnce(player);
  await page.goBack();
  await expect(player.verdict).toHaveText("Victory");
  await page.goForward();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Mission 2:");
  await expect(player.square(square)).toHaveAccessibleName(/miss|hit/);
});

test("a Lighthouse reads out its totals, and its hints alone solve it", async ({
  player,
  page,
}) => {
  await reach(player, "3-1");
  await player.open("#/voyage");
  await player.click(page.locator(".stop.lighthouse").first());
  await player.type("last");
  await expect(player.status).toContainText(/Row 1: \d of \d marked.*Column A: /);
  await solveByHints(player);
  await expect(player.verdict).toHaveText("Victory");
});

async function shootAt(player, square) {
  await player.type(square);
  await expect(player.square(square)).toHaveAccessibleName(/miss|hit|sunk/);
}

test("a failure shows the fleet and a piece of advice, and Retry is one tap", async ({
  player,
  page,
}) => {
  await reach(player, "4-1");
  await player.open("#/voyage/4-1");
  // No plane covers a corner.
  const rows = player.enemy.getByRole("row");
  for (const row of [rows.first(), rows.last()])
    for (const nth of [0, -1]) await row.getByRole("button").nth(nth).press("Enter");
  await expect(player.verdict).toHaveText("Defeat");
  await expect(page.getByText(/Follow up a hit/)).toBeVisible();
  await expect(player.enemy.getByRole("button", { name: /nose/ })).toBeVisible();
  await player.press("Retry");
  await expect(player.status).toContainText("4 shells left");
});

test("a miss in the Maze is a clue, which settles water and can be asked about", async ({
  player,
  page,
}) => {
  await reach(player, "2-5");
  await player.restore({
    ...(await player.storage()),
    "battleship.mission.2-5": {
      version: 1,
      attempt: "2-5 1:",
      suspected: [],
      ruled_out: [],
      planes: [],
      counted: false,
    },
  });
  await player.open("#/voyage/2-5");
  await player.tap("H8");
  await expect(player.square("H8")).toHaveAccessibleName("H8, miss, 5 steps");
  await expect(player.square("H7")).toHaveAccessibleName("H7, water");
  await player.tap("H7");
  await expect(player.status).toContainText("H7");
  await expect(player.square("H7")).toHaveAccessibleName("H7, water");
  await player.tap("H8");
  await expect(page.getByText("Earlier hits do not count.")).toBeVisible();
});

test("a duel keeps its goals in view while the host is silent", async ({ player, page }) => {
  await reach(player, "1-6");
  await player.open("#/voyage/1-6");
  await player.press("Start");
  await player.enemy.waitFor();
  await fireOnce(player);
  await expect(page.getByText("Take no hint")).toBeVisible();
});

test("a mission that is not open leads to the chart, and the last duel to the end", async ({
  player,
  page,
}) => {
  await player.open("#/voyage/2-3");
  await expect(stop(player, 1)).toBeEnabled();
  await reach(player, "5-6");
  await player.open("#/voyage/5-6");
  await player.press("Start");
  await player.enemy.waitFor();
  const { vital } = await player.target("voyage");
  for (const square of vital.slice(0, -1)) await shootAt(player, square);
  await player.type(vital.at(-1));
  await expect(player.verdict).toHaveText("Victory");
  await player.press("Next");
  await expect(page.getByRole("heading", { name: "Voyage complete" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Go on Patrol" })).toHaveAttribute(
    "href",
    "#/patrol",
  );
});
