import { expect, test } from "./support/fixtures.js";
import { SHIPS_IN_ROWS } from "./support/player.js";

async function dragByTouch(player, from, to) {
  await player.reach(from);
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [start, end] = [await middle(from), await middle(to)];
  const session = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const along = (axis) => start[axis] + (end[axis] - start[axis]) * part;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
  await touch("touchEnd");
}

test.beforeEach(async ({ player }) => {
  await player.deploy();
  await player.type(...SHIPS_IN_ROWS);
});

test("a tap on water and an overlap get their reasons, and change nothing", async ({
  player,
  page,
}) => {
  const before = await player.ownUnits();
  await player.tap("H8");
  await expect(player.status).toContainText("pick it up first");
  await player.tap("A1");
  await player.tap(player.button("Rotate"));
  await expect(player.status).toContainText("overlaps the Battleship");
  await expect(page.locator(".refused")).toBeVisible();
  await expect(player.square("A1")).toHaveAccessibleName(/in hand/);
  expect(await player.ownUnits()).toEqual(before);
});

test("the ship last touched has a handle that turns it, and so does Rotate", async ({
  player,
  page,
}) => {
  for (const square of ["A1", "F5"]) await player.tap(square);
  await player.tap(page.locator(".handle"));
  await expect(player.status).toContainText("Carrier: F5 down");
  await player.press("Rotate");
  await expect(player.status).toContainText("Carrier: F5 across");
  await expect(player.square("F5")).toHaveAccessibleName("F5, Carrier");
});

test("a unit can be dragged on the board, and out of the tray", async ({ player, page }) => {
  await dragByTouch(player, player.square("C1"), player.square("F8"));
  await expect(player.status).toContainText("Carrier: D8 across");
  await player.press("Clear");
  await dragByTouch(player, player.button(/^Cruiser/), player.square("B2"));
  await expect(player.status).toContainText("Cruiser: B2 across");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("Random lays a new fleet; after Clear, each placement selects the next, and Start waits", async ({
  player,
}) => {
  const before = await player.ownUnits();
  await player.press("Random");
  const after = await player.ownUnits();
  expect(after).toHaveLength(17);
  expect(after).not.toEqual(before);

  await player.press("Clear");
  for (const square of ["A2", "A4", "A6", "A8", "A10"]) {
    await expect(player.button("Start")).toBeDisabled();
    await player.tap(square);
  }
  const arranged = await player.ownUnits();
  await player.press("Start");
  await expect(player.enemy).toBeVisible();
  expect(await player.ownUnits()).toEqual(arranged);
});

test("a half-finished deployment survives a reload", async ({ player, page }) => {
  await player.type("clear", "J1 J5", "r");
  await page.reload();
  await player.tap("A1");
  await expect(player.status).toContainText("Battleship: A1 down");
  expect(await player.ownUnits()).toHaveLength(9);
});

test("across and down follow the screen when 1986 stands upright", async ({ player, page }) => {
  await player.press("Home");
  await player.choose("1986");
  await player.press("Play");
  await player.confirm("Replace it");
  await player.type("clear", "A1 B1");
  await expect(player.status).toContainText("A1 down");
  await expect(page.getByRole("button", { name: /A1 down$/ })).toBeVisible();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.getByRole("button", { name: /A1 across$/ })).toBeVisible();
});

test("every change can be undone and redone", async ({ player }) => {
  const placed = await player.ownUnits();
  await player.press("Random", "Clear");
  await player.type("A1 A5", "C1 C4");
  const byHand = await player.ownUnits();
  await player.press("Undo");
  await expect.poll(() => player.ownUnits()).toHaveLength(5);
  await player.press("Undo", "Undo", "Undo");
  await expect.poll(() => player.ownUnits()).toEqual(placed);
  await player.press("Redo", "Redo", "Redo", "Redo");
  await expect.poll(() => player.ownUnits()).toEqual(byHand);
});
