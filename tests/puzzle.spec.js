import { DESKTOP, expect, test } from "./support/fixtures.js";
import { linesOfDay, linesOfLevel } from "./support/puzzles.js";

const [MONDAY, TUESDAY, WEDNESDAY] = ["2027-01-04", "2027-01-05", "2027-01-06"];

test.use({ timezoneId: "UTC" });

const setTime = (player, time) => player.page.clock.setFixedTime(new Date(time));
const link = (player, name) => player.page.getByRole("link", { name });

async function openOn(player, date, fragment = "#/puzzle") {
  await setTime(player, `${date}T12:00Z`);
  await player.open(`?${date}${fragment}`);
  if (fragment === "#/puzzle") await player.press("Skip");
}

async function fire(player, squares) {
  for (const square of squares) await player.square(square).press("Enter");
}

const cornered = ({ page }) => page.getByRole("heading", { name: "Cornered!" });

async function solve(player, { winning }) {
  await fire(player, winning);
  await expect(cornered(player)).toBeVisible();
}

test("Home leads to a lesson, and a puzzle that is solved by touch, and is shared", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.installClock();
  await openOn(player, MONDAY, "#/");
  await player.follow("Puzzles");
  await player.follow("Today’s puzzle");
  await expect(player.enemy.getByRole("button", { name: /possible/ })).toHaveCount(3);
  await player.tap("B4");
  await expect(page.getByText("It always lies wherever")).toBeVisible();
  for (const square of ["C4", "D4"]) await player.tap(square);
  await player.press("Start the puzzle");
  await expect(page.getByRole("heading", { name: "Sink it, wherever it is" })).toBeVisible();
  await expect(page.getByText("This fleet dodges.")).toBeVisible();
  expect(await player.enemy.getByRole("button").count()).toBeLessThan(100);
  for (const square of linesOfDay(MONDAY).winning) {
    await player.tap(square);
    await expect(player.status).toContainText(`${square},`);
  }
  await expect(link(player, /^Monday.* 3 of 3 stars/)).toBeVisible();
  await expect(page.getByText("Streak: 1 day · Next in 12 h 0 min")).toBeVisible();

  await player.press("Share");
  await expect(player.dialog).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Battleship puzzle No. 15 ★★★\n🟧+💥\nStreak: 1 day\n.*#\/puzzle\/2027-01-04$/u,
  );
  await player.press("Close", "Home");
  await expect(link(player, "Puzzles")).toContainText("Streak: 1 day Done today");
});

test("a failure shows the shot at fault, a better one, and a fleet that fits", async ({
  player,
  page,
}) => {
  await openOn(player, WEDNESDAY);
  const { winning, losing } = linesOfDay(WEDNESDAY);
  await fire(player, losing);
  await expect(player.status).toContainText("The fleet escaped.");
  await expect(page.getByText(`Shot 1, at ${losing[0]}, let it escape.`)).toBeVisible();
  await expect(page.getByText(/\w+ would have left no way out/)).toBeVisible();
  const names = await player.enemy.getByRole("button").allTextContents();
  const holdsShip = (name) => /, (Carrier|Battleship|Cruiser|Submarine|Destroyer)/.test(name);
  expect(names.filter((name) => /, (hit|sunk)/.test(name)).every(holdsShip)).toBe(true);
  expect(names.filter((name) => /, miss/.test(name)).some(holdsShip)).toBe(false);
  expect(names.filter((name) => /would have won/.test(name))).toHaveLength(1);
  await expect(player.square(losing[0])).toHaveAccessibleName(/let it escape/);

  await player.press("Try again");
  await expect(player.square(winning[0])).toHaveAccessibleName(`${winning[0]}, unknown, possible`);
  await fire(player, winning);
  await expect(link(player, /^Wednesday.* 2 of 3 stars/)).toBeVisible();
});

test("shots and a trial ship outlast a reload, even after midnight", async ({ player, page }) => {
  await openOn(player, MONDAY);
  const { winning } = linesOfDay(MONDAY);
  await fire(player, winning.slice(0, 1));
  await expect(player.status).toContainText(`${winning[0]},`);
  const news = await player.status.textContent();
  await player.press("Pencil");
  await player.tap(player.enemy.getByRole("button").first());
  await expect(player.status).toContainText("F6 down");
  await player.press("Done");

  await setTime(player, `${TUESDAY}T00:01Z`);
  await page.reload();
  await expect(player.status).toHaveText(news);
  await expect(player.enemy.getByRole("button").first()).toHaveAccessibleName(/trial ship/);
  await fire(player, winning.slice(1));
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("a tab left overnight offers the new puzzle, and the streak can be moved", async ({
  player,
  page,
  newPlayer,
}) => {
  await openOn(player, MONDAY);
  await solve(player, linesOfDay(MONDAY));
  await expect(link(player, "Today’s puzzle")).toHaveCount(0);
  await setTime(player, `${TUESDAY}T07:00Z`);
  await player.follow("Today’s puzzle");
  await expect(page.getByText("only its nose counts")).toBeVisible();
  await expect(player.enemy.getByRole("button", { name: /suggested/ })).toHaveCount(1);
  await player.press("Skip");
  await expect(page.getByRole("heading", { name: "Down it, wherever it is" })).toBeVisible();
  await solve(player, linesOfDay(TUESDAY));
  await expect(page.getByText("Streak: 2 days")).toBeVisible();

  const other = await newPlayer({ timezoneId: "UTC" });
  await openOn(other, WEDNESDAY, "#/daily/planes");
  await other.enemy.waitFor();
  await other.fireAt((await other.target("daily")).vital);
  await other.verdict.waitFor();
  await other.import(await player.export());
  await expect(other.page.getByText("2 puzzles solved · Streak: 3 days")).toBeVisible();
});

test("the calendar opens a past day outside the streak, and no later one", async ({
  player,
  page,
}) => {
  await openOn(player, TUESDAY);
  await player.press("Puzzles");
  await expect(link(player, /January/)).toHaveCount(5);
  await player.press("Previous");
  await expect(link(player, /December/)).toHaveCount(31);
  await player.click(link(player, /December 25/));
  await player.enemy.waitFor();
  await page.goBack();
  await expect(link(player, /December/)).toHaveCount(31);
  await player.press("Next");
  await player.click(link(player, /^Monday/));
  await solve(player, linesOfDay(MONDAY));
  await expect(link(player, /^Monday.* 3 of 3 stars/)).toBeVisible();
  await expect(page.getByText("Streak")).toHaveCount(0);
  await player.open(`#/puzzle/${WEDNESDAY}`);
  await expect(player.enemy, "it has begun in Kiribati").toBeVisible();
  await player.open("#/puzzle/2027-01-07");
  await expect(player.alert).toContainText("yet to come");
});

test("a level rises and falls, and keeps its place and its best", async ({ player, page }) => {
  await openOn(player, TUESDAY);
  await player.open("#/practice");
  await solve(player, linesOfLevel(1, 0));
  await player.press("Next");
  await page.reload();
  await expect(page.getByText("Corner it · Level 2")).toBeVisible();
  await fire(player, linesOfLevel(2, 1).losing);
  await player.press("Try again");
  await solve(player, linesOfLevel(2, 1));
  await expect(page.getByText("Next: Level 1 · best 2")).toBeVisible();
});

test("a puzzle is failed and solved by keyboard, and all of it is told", async ({ newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, timezoneId: "UTC" });
  const { keyboard } = player.page;
  const fireByKeys = async (squares) => {
    for (const square of squares) await keyboard.type(`${square}\n`);
  };
  await openOn(player, MONDAY);
  const { winning, losing } = linesOfDay(MONDAY);
  await expect(player.enemy.getByRole("button").first()).toBeFocused();
  await fireByKeys(["A1"]);
  await expect(player.status).toContainText("Nothing can lie at A1");
  await keyboard.press("=");
  await expect(player.status).toHaveText(/^\w+, \d squares; possible: I6, H7, /);
  await keyboard.press(",");
  await expect(player.status).toContainText(/Row \d+:/);

  await fireByKeys([losing[0]]);
  await expect(player.status).toContainText(`${losing[0]},`);
  await fireByKeys([losing[0]]);
  await expect(player.status).toContainText("already fired at");
  await fireByKeys(losing.slice(1));
  await expect(player.page.locator(":focus")).toHaveText("Escaped!");
  await (await player.reach(player.button("Try again"))).press("Enter");
  await fireByKeys(winning);
  await expect(cornered(player)).toBeFocused();
});

test("the ways to hide can be leafed through, and a dimmed square costs no shell", async ({
  player,
  page,
}) => {
  await openOn(player, MONDAY);
  const ways = page.getByRole("button", { name: /ways to hide/ });
  const count = parseInt(await ways.textContent());
  const shown = new Set();
  for (let number = 1; number <= count; number++) {
    await ways.press("Enter");
    await expect(player.status).toContainText(`${number}/${count}: `);
    shown.add((await player.status.textContent()).split(": ")[1]);
  }
  expect(shown.size).toBe(count);

  const shells = page.getByRole("img", { name: /shells left/ });
  const before = await shells.getAttribute("aria-label");
  await player.tap(player.enemy.getByRole("button", { name: /unknown$/ }).first());
  await expect(player.status).toContainText("You keep the shell");
  await expect(shells).toHaveAccessibleName(before);
});

test("a missed day can be made up, and Home follows the date", async ({ player, page }) => {
  await openOn(player, MONDAY);
  await solve(player, linesOfDay(MONDAY));
  await player.press("Home");
  await expect(link(player, "Puzzles")).toContainText("Done today");
  await setTime(player, `${WEDNESDAY}T00:01Z`);
  await expect(page.getByText("Done today").filter({ visible: true })).toHaveCount(0);
  await player.follow("Puzzles");
  await player.follow("Play Tuesday’s puzzle");
  await player.press("Skip");
  await solve(player, linesOfDay(TUESDAY));
  await expect(page.getByText("Streak: 2 days")).toBeVisible();
});
