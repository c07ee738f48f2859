import { expect, test } from "./support/fixtures.js";

test("a hint lasts one turn, speaks its percentages, and is noted", async ({ player, page }) => {
  await player.battle();
  await player.press("Hint");
  await expect(player.square("A1")).toHaveAccessibleName("A1, unknown, 8%");
  await expect(player.enemy.getByRole("button", { name: /suggested/ })).toHaveCount(1);
  await expect(page.getByText("Chance of a ship")).toBeVisible();
  await player.fireAt(["E5"]);
  await expect(player.square("A1")).toHaveAccessibleName("A1, unknown");
  await player.giveUp();
  await player.open("#/record");
  await expect(page.getByRole("link", { name: /with hints/ })).toBeVisible();
});

test("against planes, a hint shows where noses may be", async ({ player, page }) => {
  await player.battle("Plane Mode");
  await player.press("Hint");
  await expect(page.getByText("Chance of a nose")).toBeVisible();
  await expect(player.square("C1")).toHaveAccessibleName(/unknown, \d%/);
  await expect(player.square("A1")).toHaveAccessibleName("A1, unknown");
});

test("trial planes turn, move and clash; they are saved and never fire", async ({
  player,
  page,
}) => {
  await player.battle("Plane Mode");
  const miss = (await player.target()).water.find((square) => /^[D-G][4-7]$/.test(square));
  await player.fireAt([miss]);
  await player.press("Pencil");
  await player.square(miss).tap();
  await expect(player.status).toContainText(`${miss} facing up clashes at ${miss}`);
  await expect(player.square(miss)).toHaveAccessibleName(/miss, trial plane, contradiction/);
  await player.press("Turn");
  await player.square("J3").tap();
  await expect(player.status).toContainText("J3 facing right");
  await player.press("Rule out");
  await player.square(miss).press("Enter");
  await expect(player.status).toContainText(/already/i);
  await player.square("A10").press("Enter");
  await page.reload();
  await expect(player.square("J3")).toHaveAccessibleName("J3, unknown, trial plane");
  await expect(player.square("A10")).toHaveAccessibleName("A10, unknown, ruled out");
  expect((await player.secrets()).shots).toHaveLength(2);
});

test("pencil marks are private to their player", async ({ player }) => {
  await player.hurry();
  await player.deploy("Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready", "Pencil");
  await player.square("C3").tap();
  await player.press("Done");
  for (const name of ["C3, unknown", "C3, unknown, suspected"]) {
    await player.type("A1");
    await player.press("Ready");
    await expect(player.square("C3")).toHaveAccessibleName(name);
  }
});

test("review grades both sides, and explains the costliest shots", async ({ player, page }) => {
  await player.battle("Admiral");
  const { water } = await player.target();
  const corner = [
    ["A2", "B1", "A1"],
    ["J2", "I1", "J1"],
    ["A9", "B10", "A10"],
    ["J9", "I10", "J10"],
  ].find((squares) => squares.every((square) => water.includes(square)));
  await player.fireAt(corner);
  await player.giveUp();
  await player.press("Review");

  const board = page.getByRole("table", { name: "Enemy waters" });
  await expect(board.getByRole("cell", { name: /shot taken/ })).toHaveText(/unknown, 1\d%/);
  await expect(board.getByRole("cell", { name: /suggested/ })).toHaveCount(1);
  await player.button(/^Shot 3 /).click();
  await expect(player.status).toContainText(`MistakeNo ship left could fit at ${corner[2]}`);
  await expect(page.getByRole("radio", { name: /^100% accuracy Admiral/ })).toBeAttached();
  await page.getByRole("slider", { name: "Shot" }).press("ArrowLeft");
  await expect(player.status).toContainText(`2/3 · ${corner[1]}, miss`);
  await expect(board.getByRole("cell", { name: /miss/ })).toHaveCount(1);
  await page.reload();
  await expect(player.status).toContainText("1/3");
});

test("review shows its progress, and leaving cancels the work", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      if (message.includes("judge")) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  });
  await player.battle();
  await player.fireAt(["A1", "B2", "C3"]);
  await player.giveUp();
  await player.press("Review");
  await page.waitForFunction(() => window.held[0]);
  await page.evaluate(() => window.held[0]());
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "1");
  await player.press("Home");
  await page.evaluate(() => window.held[1]());
  await player.open("#/solver");
  await expect(player.status).toContainText("fleets fit");
  expect(await page.evaluate(() => window.held.length)).toBe(2);
});

test("review finishes when both sides fired at the same square", async ({ player, page }) => {
  await player.hurry();
  await player.deploy("Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
  for (const square of ["E5", "E5"]) {
    await player.type(square);
    await player.press("Ready");
  }
  await player.giveUp();
  await player.press("Review");
  await expect(page.getByRole("radio", { name: /^100% accuracy/ })).toHaveCount(2);
});
