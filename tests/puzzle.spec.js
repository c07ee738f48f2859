import { DESKTOP, expect, test } from "./support/fixtures.js";
import { linesOf } from "./support/puzzles.js";

const [MONDAY, TUESDAY, WEDNESDAY] = ["2027-01-04", "2027-01-05", "2027-01-06"];
const LENGTHS = { Carrier: 5, Battleship: 4, Cruiser: 3, Submarine: 3, Destroyer: 2 };

test.use({ timezoneId: "UTC" });
test.beforeEach(({ player }) => player.recordWorkerMessages());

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

async function solve(player) {
  await fire(player, (await linesOf(player)).winning);
  await expect(player.status).toContainText("Solved");
}

test("Home leads to a lesson, and a puzzle that is solved by touch, and is shared", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.installClock();
  await openOn(player, MONDAY, "#/");
  await player.follow("Daily");
  await player.follow("Today’s puzzle");
  await expect(player.enemy.getByRole("button", { name: /possible/ })).toHaveCount(3);
  await player.tap("B4");
  await expect(page.getByText("It slips away")).toBeVisible();
  for (const square of ["C4", "D4"]) await player.tap(square);
  await player.press("Start the puzzle");
  await expect(page.getByRole("heading", { name: "Sink it, wherever it is" })).toBeVisible();
  await expect(
    page.getByText("This fleet dodges. Corner it before your shells run out."),
  ).toBeVisible();
  const { winning } = await linesOf(player);
  for (const [fired, square] of winning.entries()) {
    await expect(player.status).toContainText(`${winning.length - fired} shell`);
    await player.tap(square);
  }
  await expect(player.status).toContainText(/sunk \w+\. Solved on try 1/);
  await expect(link(player, /^Monday.* 3 of 3 stars/)).toBeVisible();
  await expect(page.getByText("Streak: 1 day · Next in 12 h 0 min")).toBeVisible();

  await player.press("Share");
  await expect(player.dialog).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Battleship puzzle No. 15 ★★★\n${"🟧".repeat(winning.length)}💥\nStreak: 1 day\n${player.site.url}#/puzzle/${MONDAY}`,
  );
  await player.press("Close", "Home");
  await expect(link(player, "Daily")).toContainText("Done today · Streak: 1 day");
});

test("a failure shows the shot at fault and a fleet that fits every answer", async ({
  player,
  page,
}) => {
  await openOn(player, WEDNESDAY);
  const { winning, losing } = await linesOf(player);
  await fire(player, losing);
  await expect(player.status).toContainText("The fleet escaped.");
  await expect(page.getByText(`Shot 1, at ${losing[0]}, let it escape.`)).toBeVisible();
  await expect(page.getByText("would have left no way out")).toHaveCount(0);

  const names = await player.enemy.getByRole("button").allTextContents();
  const squares = names.map((name, index) => ({ index, words: name.split(", ").slice(1) }));
  const isStruck = ({ words }) => /^(hit|sunk)/.test(words[0]);
  const holdsShip = ({ words }) => words.some((word) => word in LENGTHS);
  expect(squares.filter(isStruck).every(holdsShip)).toBe(true);
  expect(squares.filter(({ words }) => words[0] === "miss").some(holdsShip)).toBe(false);
  expect(squares.filter(holdsShip).every(isStruck)).toBe(false);
  for (const [ship, length] of Object.entries(LENGTHS)) {
    const own = squares.filter(({ words }) => words.includes(ship)).map(({ index }) => index);
    expect(own).toHaveLength(length);
    expect([length - 1, 10 * (length - 1)]).toContain(own.at(-1) - own[0]);
  }

  await player.press("Try again");
  await expect(player.square(winning[0])).toHaveAccessibleName(`${winning[0]}, unknown, possible`);
  await fire(player, losing);
  await expect(page.getByText(/^\w+ would have left no way out/)).toBeVisible();
  await player.press("Try again");
  await fire(player, winning);
  await expect(player.status).toContainText("Solved on try 3");
  await expect(link(player, /^Wednesday.* 1 of 3 stars/)).toBeVisible();
});

test("shots and a trial ship outlast a reload, even after midnight", async ({ player, page }) => {
  await openOn(player, MONDAY);
  const { winning } = await linesOf(player);
  await fire(player, winning.slice(0, 1));
  await expect(player.status).toContainText(`${winning[0]},`);
  const news = await player.status.textContent();
  await player.press("Pencil");
  await player.tap("B2");
  await expect(player.status).toContainText("B2 across");
  await player.press("Turn", "Done");

  await setTime(player, `${TUESDAY}T00:01Z`);
  await page.reload();
  await expect(player.status).toHaveText(news);
  await expect(player.square("B3")).toHaveAccessibleName(/trial ship/);
  await fire(player, winning.slice(1));
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("a tab left overnight offers the new puzzle, and the streak can be moved", async ({
  player,
  page,
  newPlayer,
}) => {
  await openOn(player, MONDAY);
  await solve(player);
  await expect(link(player, "Today’s puzzle")).toHaveCount(0);
  await setTime(player, `${TUESDAY}T07:00Z`);
  await player.follow("Today’s puzzle");
  await expect(page.getByRole("heading", { name: "Down it, wherever it is" })).toBeVisible();
  await expect(page.getByText("Only a nose brings a plane down")).toBeVisible();
  await solve(player);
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
  await player.press("Daily");
  await expect(link(player, /January/)).toHaveCount(5);
  await player.press("Previous");
  await expect(link(player, /December/)).toHaveCount(31);
  await player.click(link(player, /December 25/));
  await player.enemy.waitFor();
  await page.goBack();
  await expect(link(player, /December/)).toHaveCount(31);
  await player.press("Next");
  await player.click(link(player, /^Monday/));
  await solve(player);
  await expect(link(player, /^Monday.* 3 of 3 stars/)).toBeVisible();
  await expect(page.getByText("Streak")).toHaveCount(0);
  await player.open(`#/puzzle/${WEDNESDAY}`);
  await expect(player.enemy, "it has begun in Kiribati").toBeVisible();
  await player.open("#/puzzle/2027-01-07");
  await expect(player.alert).toContainText("yet to come");
});

test("shots that come before the engine has answered are kept, and a dimmed square is still free", async ({
  player,
  newPlayer,
}) => {
  await openOn(player, MONDAY);
  const { winning } = await linesOf(player);
  const dimmed = player.enemy.getByRole("button", { name: /unknown$/ }).first();
  const [dimmedSquare] = (await dimmed.textContent()).split(",");

  const hasty = await newPlayer({ timezoneId: "UTC" });
  await hasty.recordWorkerMessages({ holding: '"squares":[]' });
  await openOn(hasty, MONDAY);
  // The lesson has asked a question too, and a new page forgets it.
  await hasty.page.reload();
  await fire(hasty, [dimmedSquare, winning[0], ...winning]);
  await hasty.releaseWorkerMessage();
  await expect(hasty.status).toContainText("Solved on try 1");
});

test("practice gets harder, and keeps its place", async ({ player, page }) => {
  await openOn(player, WEDNESDAY);
  await player.press("Practice");
  await expect(page.getByText("Practice · Difficulty 1/7")).toBeVisible();
  await solve(player);
  await player.press("Next");
  await expect(page.getByText("Practice · Difficulty 2/7")).toBeVisible();
  await page.reload();
  await solve(player);
  await player.press("Next");
  await expect(page.getByText("Practice · Difficulty 3/7")).toBeVisible();
});

test("a puzzle is failed and solved by keyboard, and all of it is told", async ({ newPlayer }) => {
  const player = await newPlayer({ ...DESKTOP, timezoneId: "UTC" });
  const { keyboard } = player.page;
  const fireByKeys = async (squares) => {
    for (const square of squares) await keyboard.type(`${square}\n`);
  };
  await player.recordWorkerMessages();
  await openOn(player, MONDAY);
  const { winning, losing } = await linesOf(player);
  await expect(player.square("A1")).toBeFocused();
  await expect(player.status).toHaveText(`${winning.length} shells left.`);
  await keyboard.press("=");
  await expect(player.status).toHaveText(/^\w+, \d squares; possible: I6, H7, /);
  await keyboard.press(",");
  await expect(player.status).toContainText("Row 1:");

  await fireByKeys([losing[0]]);
  await expect(player.status).toContainText(`${winning.length - 1} shells left.`);
  await fireByKeys([losing[0]]);
  await expect(player.status).toContainText("already fired at");
  await fireByKeys(losing.slice(1));
  await expect(player.page.locator(":focus")).toContainText(`Shot 1, at ${losing[0]}`);
  for (let presses = 0; presses < 3; presses++) await keyboard.press("Tab");
  await expect(player.button("Try again")).toBeFocused();
  await keyboard.press("Enter");
  await fireByKeys(winning);
  await expect(player.status).toContainText("Solved on try 2");
  await expect(player.page.locator(":focus").getByRole("img")).toHaveAccessibleName("2 of 3 stars");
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
  await solve(player);
  await player.press("Home");
  await expect(link(player, "Daily")).toContainText("Done today");
  await setTime(player, `${WEDNESDAY}T00:01Z`);
  await expect(link(player, "Daily")).toContainText("Puzzle and hunt");
  await player.follow("Daily");
  await player.follow("Play Tuesday’s puzzle");
  await solve(player);
  await expect(page.getByText("Streak: 2 days")).toBeVisible();
});
