import { expect, test } from "./support/fixtures.js";
import { SHIPS_IN_ROWS } from "./support/player.js";

async function dragByTouch(page, from, to) {
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [start, end] = [await middle(from), await middle(to)];
  const session = await page.context().newCDPSession(page);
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

test("ships go along column J and row 10, sliding in from the edge", async ({ player }) => {
  await player.square("B5").tap();
  await player.button("Rotate").tap();
  await player.square("J10").tap();
  await expect(player.status).toContainText("Destroyer: J9 down");
  await player.square("C1").tap();
  await player.square("A10").tap();
  expect(await player.ownUnits()).toEqual(
    expect.arrayContaining(["J9, Destroyer", "J10, Destroyer", "A10, Carrier", "E10, Carrier"]),
  );
});

test("an overlap is shown with its reason, and changes nothing", async ({ player, page }) => {
  const before = await player.ownUnits();
  await player.square("A1").tap();
  await player.button("Rotate").tap();
  await expect(player.status).toContainText("overlaps the Battleship");
  await expect(page.locator(".refused")).toBeVisible();
  await expect(player.square("A1")).toHaveAccessibleName(/in hand/);
  expect(await player.ownUnits()).toEqual(before);
});

test("the ship last touched has a handle that turns it, and so does Rotate", async ({
  player,
  page,
}) => {
  for (const square of ["A1", "F5"]) await player.square(square).tap();
  await page.locator(".handle").tap();
  await expect(player.status).toContainText("Carrier: F5 down");
  await player.press("Rotate");
  await expect(player.status).toContainText("Carrier: F5 across");
  await expect(player.square("F5")).toHaveAccessibleName("F5, Carrier");
});

test("with nothing in hand, no ship appears or is lost", async ({ player }) => {
  const before = await player.ownUnits();
  await player.square("H8").tap();
  await expect(player.status).toContainText("pick it up first");
  expect(await player.ownUnits()).toEqual(before);
});

test("a unit can be dragged on the board, and out of the tray", async ({ player, page }) => {
  await dragByTouch(page, player.square("C1"), player.square("F8"));
  await expect(player.status).toContainText("Carrier: D8 across");
  await player.press("Clear");
  await dragByTouch(page, player.button(/^Cruiser/), player.square("B2"));
  await expect(player.status).toContainText("Cruiser: B2 across");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("after Clear, each placement selects the next, and Start waits", async ({ player }) => {
  await player.press("Clear");
  for (const square of ["A2", "A4", "A6", "A8", "A10"]) {
    await expect(player.button("Start")).toBeDisabled();
    await player.square(square).tap();
  }
  const arranged = await player.ownUnits();
  await player.press("Start");
  await expect(player.enemy).toBeVisible();
  expect(await player.ownUnits()).toEqual(arranged);
});

test("Random lays a whole new fleet", async ({ player }) => {
  const before = await player.ownUnits();
  await player.press("Random");
  const after = await player.ownUnits();
  expect(after).toHaveLength(17);
  expect(after).not.toEqual(before);
});

test("a half-finished deployment survives a reload", async ({ player, page }) => {
  await player.type("clear", "J1 J5", "r");
  await page.reload();
  await player.square("A1").tap();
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
