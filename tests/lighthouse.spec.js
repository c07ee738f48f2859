import { DESKTOP, expect, test } from "./support/fixtures.js";
import { solveByHints } from "./support/puzzles.js";

/** Its ships are A1 to C1, and E5. */
const SMALL = "#/lighthouse/5x5:3,1:apart;3,0,0,0,1;1,1,1,0,1;E5=single";

const solved = ({ page }) => page.getByRole("heading", { name: "Solved!" });
const total = ({ page }, line) => page.getByRole("button", { name: new RegExp(`^${line}:`) });

async function expectNames(player, ...names) {
  for (const name of names) await expect(player.square(name.split(",")[0])).toHaveText(name);
}

async function drag(player, from, to) {
  const session = await player.page.context().newCDPSession(player.page);
  for (const [type, square] of [
    ["touchStart", from],
    ["touchMove", to],
  ]) {
    const { x, y, width } = await player.square(square).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a Lighthouse is marked by touch, and a slip costs nothing", async ({ player, page }) => {
  await player.open(SMALL);
  for (const square of ["D4", "D4"]) await player.tap(square);
  await expectNames(player, "D4, ship, touches another ship");
  await expect(total(player, "Row 4")).toHaveAccessibleName("Row 4: 1 of 0 marked.");
  await page.reload();
  await player.press("Undo");
  await expectNames(player, "D4, water", "E5, ship of one, given");
  await player.tap(total(player, "Row 2"));
  await drag(player, "A3", "E3");
  await expectNames(player, "E2, water", "E3, water");
  await player.press("Home", "Continue", "Ship pen");
  await drag(player, "A1", "C1");
  await expect(solved(player)).toBeVisible();
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("a Lighthouse is marked by keys and a right click, with a hint", async ({ newPlayer }) => {
  const player = await newPlayer(DESKTOP);
  const { page } = player;
  await player.open(SMALL);
  await expect(player.square("A1")).toBeFocused();
  await page.keyboard.type("-!");
  await expect(page.getByText("Look again at your mark on A1.")).toBeVisible();
  await page.keyboard.type("!");
  await expect(page.getByText(/That mark is wrong.* Ship: A1\./)).toBeVisible();
  await page.keyboard.type("+");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(player.status).toContainText("B1: ship.");
  await page.keyboard.type("=");
  await expect(player.status).toContainText("3 squares");
  await player.square("C1").click({ button: "right" });
  await expect(solved(player)).toBeFocused();
  await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
});

test("the day's keeps the streak, and a level is followed by another", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-04T12:00"));
  await player.open("#/puzzles");
  await player.follow("Today’s Lighthouse");
  await solveByHints(player);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await player.press("Play more");
  await solveByHints(player);
  await player.press("Next");
  await expect(page.getByRole("heading", { name: "Lighthouse · Level 1" })).toBeVisible();
  await expect(player.status).toContainText("to find");
});

test("a puzzle from paper is checked as it is copied, and then played", async ({
  player,
  page,
}) => {
  const field = (name) => page.getByRole("textbox", { name });
  await player.open("#/lighthouse/paper");
  await player.choose("6×6");
  await field("Row totals").fill("210215");
  await field("Column totals").fill("210412");
  await expect(player.status).toContainText("row totals add up to 11, but the ship lengths");
  await field("Row totals").fill("210214");
  await expect(player.status).toContainText("several answers");
  await player.choose("ship of one");
  await player.tap("A3");
  await expect(player.status).toContainText("No answer fits");
  for (const square of ["A3", "A2"]) await player.tap(square);
  await page.reload();
  await expect(player.status).toContainText("It has one answer");
  await player.press("Play");
  await expect(player.enemy.getByRole("button", { name: "A2, ship of one, given" })).toBeVisible();

  await player.open(SMALL.replace("E5", "G7"));
  await expect(player.alert).toHaveText("The given at G7 is off the grid.");
});
