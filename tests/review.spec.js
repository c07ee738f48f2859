import { expect, test } from "./support/fixtures.js";

const CORNERS = [
  ["A2", "B1", "A1"],
  ["J2", "I1", "J1"],
  ["A9", "B10", "A10"],
  ["J9", "I10", "J10"],
];

/** Reviews three poor misses against Admiral, the last at a square where no ship could fit. */
async function reviewCorner(player) {
  await player.installClock();
  await player.battle("Admiral");
  const { water } = await player.target();
  const corner = CORNERS.find((squares) => squares.every((square) => water.includes(square)));
  await player.fireAt(corner);
  await player.giveUp();
  await player.press("Review");
  return corner;
}

test("review opens on its story, which leads to the worst shot", async ({ player, page }) => {
  const corner = await reviewCorner(player);
  const board = page.getByRole("table", { name: "Enemy waters" });
  await expect(player.status).toHaveText(/^Otto aimed better\..* luckier\.$/);
  await expect(board.getByRole("cell", { name: /miss/ })).toHaveCount(3);
  await expect(board.getByRole("cell", { name: /%/ })).toHaveCount(0);
  await expect(board.getByRole("cell", { name: /Best shot/ })).toHaveCount(1);
  for (const name of [/^Best shot/, /^Worst shot/, "Find the better shot"]) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
  await player.check(page.getByRole("radio", { name: /Otto/ }));
  await expect(page.getByText("Every shot was as good as the best.")).toBeVisible();
  await expect(player.button(/^Worst shot|^Find/)).toHaveCount(0);

  await player.check(page.getByRole("radio", { name: /You/ }));
  await player.press(`Worst shot No. 3: ${corner[2]}, miss`);
  await expect(player.status).toContainText(`3/3 · ${corner[2]}, miss · Mistake`);
  await expect(page.getByRole("slider", { name: "Shot" })).toBeFocused();
});

test("arrow keys step at once; review grades both sides, and explains the costliest shots", async ({
  player,
  page,
}) => {
  const corner = await reviewCorner(player);
  for (const when of ["opened", "reloaded"]) {
    await expect(player.status, when).toContainText("aimed better");
    for (const [key, line] of [
      ["ArrowRight", "1/3"],
      ["ArrowRight", "2/3"],
      ["ArrowLeft", "1/3"],
      ["ArrowLeft", "aimed better"],
    ]) {
      await page.keyboard.press(key);
      await expect(player.status).toContainText(line);
    }
    await page.reload();
  }

  await expect(player.status).toContainText("aimed better");
  await player.press("Next");
  const board = page.getByRole("table", { name: "Enemy waters" });
  await expect(board.getByRole("cell", { name: /shot taken/ })).toHaveText(/unknown, 1\d%/);
  await expect(board.getByRole("cell", { name: /suggested/ })).toHaveCount(1);
  await player.click(player.button(/^Shot 3 /));
  await expect(player.status).toContainText(`MistakeNo ship left could fit at ${corner[2]}`);
  await expect(page.getByRole("radio", { name: /^Aim score 100 Otto/ })).toBeAttached();
  await page.getByRole("slider", { name: "Shot" }).press("ArrowLeft");
  await expect(player.status).toContainText(`2/3 · ${corner[1]}, miss`);
  await expect(board.getByRole("cell", { name: /miss/ })).toHaveCount(1);
});

test("Find the better shot asks only about real faults, and hides the odds until the answer", async ({
  player,
  page,
}) => {
  const odds = player.enemy.getByRole("button", { name: /%|suggested/ });
  const corner = await reviewCorner(player);
  await player.press("Find the better shot");
  await expect(player.status).toContainText(`Position 1 of 1The shot went to ${corner[2]}.`);
  await expect(player.button("Done")).toBeDisabled();
  await player.tap(corner[0]);
  await expect(player.status).toContainText("already fired at");
  await expect(odds).toHaveCount(0);
  const poor = corner[2] === "J10" ? "a1" : "j10";
  await page.keyboard.type(`${poor}\n`);
  await expect(player.status).toHaveText(new RegExp(`^${poor} is closer.*\\w+ was likelier`, "i"));
  await player.tap("E5");
  await expect(page.getByText("Better shots found: 0 of 1")).toBeVisible();

  await page.reload();
  await expect(player.status).toContainText("Position 1 of 1");
  await player.tap("E5");
  await expect(player.status).toContainText("Yes, E5 is better.");
  await expect(odds).toHaveCount(97);
  await player.press("Done");
  await expect(player.status).toContainText("aimed better");
  await expect(page.getByRole("slider", { name: "Shot" })).toBeFocused();
});

test("the other side's quiz is still theirs after a reload", async ({ player, page }) => {
  await player.installClock();
  await player.deploy("Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
  for (const square of ["A1", "J10"]) {
    await player.type(square);
    await player.handOver();
  }
  await player.giveUp();
  await player.press("Review");
  await player.check(page.getByRole("radio", { name: /^Aim score/ }).nth(1));
  await player.press("Find the better shot");
  await page.reload();
  await expect(player.status).toContainText("The shot went to J10.");
});

test("an armed review counts turns, and draws the weapon that was better", async ({
  player,
  page,
}) => {
  await player.installClock();
  await player.battle("Arsenal", "Easy");
  const { water } = await player.target();
  await player.fireAt(water.slice(0, 3));
  await player.type("sonar j10");
  await player.fireAt([water[3]]);
  await player.giveUp();
  await player.press("Review", "Next", "Next", "Next", "Next");
  await expect(player.status).toContainText(/^4\/4 · sonar at J10.*(Inaccuracy|Mistake)/);
  await expect(page.getByRole("cell", { name: /suggested/ }).nth(4)).toBeAttached();
  await player.press("Next");
  await expect(player.status).toContainText(`4/4 · ${water[3]}, miss`);
});

test("a game with no shots is not called flawless", async ({ player, page }) => {
  await player.battle();
  await player.giveUp();
  await player.press("Review");
  await expect(player.status).toHaveText("No shots fired.");
  await player.press("Next");
  await expect(player.status).toHaveText("No shots fired.");
  await expect(page.getByText(/as good as the best|luck|better shot/i)).toHaveCount(0);
});

test("luck against planes is counted in noses", async ({ player, page }) => {
  await player.battle("Plane Mode", "Easy");
  await player.fireAt((await player.target()).vital);
  await player.press("Review");
  await expect(player.status).toContainText("You were luckier.");
  await expect(page.getByText(/Lucky: 2\.\d more noses hit/)).toBeVisible();
});

test("review shows its progress, and leaving cancels the work", async ({ player, page }) => {
  await player.recordWorkerMessages({ holding: "judge" });
  await player.battle();
  await player.fireAt(["A1", "B2", "C3"]);
  await player.giveUp();
  await player.press("Review");
  await player.releaseWorkerMessage(1);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "1");
  await player.press("Home");
  await player.releaseWorkerMessage(2);
  await player.open("#/solver");
  await expect(player.status).toContainText("fleets fit");
  expect(await page.evaluate(() => window.held.length)).toBe(2);
});

test("review finishes when both sides fired at the same square", async ({ player, page }) => {
  await player.installClock();
  await player.deploy("Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
  for (const square of ["E5", "E5"]) {
    await player.type(square);
    await player.handOver();
  }
  await player.giveUp();
  await player.press("Review");
  await expect(page.getByRole("radio", { name: /^Aim score 100/ })).toHaveCount(2);
});

test("Back leads from the quiz to the review, and Forward and a reload keep to the address", async ({
  player,
  page,
}) => {
  await reviewCorner(player);
  await player.press("Find the better shot");
  await page.goBack();
  await expect(player.status).toContainText("aimed better");
  await page.goForward();
  await expect(player.status).toContainText("Position 1 of 1");
  await page.reload();
  await expect(player.status).toContainText("Position 1 of 1");
  await page.goBack();
  await expect(player.status).toContainText("aimed better");
  await player.press("Back");
  await expect(player.verdict).toBeVisible();
});
