// The pace of a battle, and the opponent's character.
import { expect, test } from "./support/fixtures.js";

test.use({ reducedMotion: "no-preference" });

/** Stops the page's clock after the first exchange of a battle against Easy. */
async function frozenBattle(player, ...choices) {
  await player.recordWorkerMessages();
  await player.installClock();
  await player.battle(...choices, "Easy");
  const target = await player.target();
  await player.fireAt([target.water.at(-1)], (square) => player.tap(square));
  await player.awaitWorker();
  await player.stopClock();
  return target;
}

/** Lets time pass in steps, since each timer is set only once the last has been seen to. */
async function pass(page, ms) {
  for (let passed = 0; passed < ms; passed += 50) await page.clock.runFor(50);
}

test("a shell flies, and the answer lands a moment later", async ({ player, page }) => {
  const { vital } = await frozenBattle(player);
  await player.square(vital[0]).tap();
  await expect(page.locator(".first .shell")).toHaveCount(1);
  await expect(player.square(vital[0])).toHaveAccessibleName(/unknown/);
  await pass(page, 300);
  await expect(player.square(vital[0])).toHaveAccessibleName(/hit/);
  await expect(page.locator(".first .effects i")).toHaveClass(["fire", "hit"]);
});

test("a sinking blasts the hull and shows a banner, until the next tap", async ({
  player,
  page,
}) => {
  const { units, water } = await frozenBattle(player);
  for (const square of units[4]) {
    await player.square(square).tap();
    await page.clock.runFor(20);
    await player.awaitWorker();
    await pass(page, 300);
  }
  await expect(page.locator(".banner")).toHaveText("Destroyer sunk! 4 left");
  await expect(page.locator(".first .effects i")).toHaveClass([
    "sinking",
    "sunk",
    "shockwave",
    "blast",
  ]);
  await player.square(water[0]).tap();
  await page.clock.runFor(20);
  await expect(page.locator(".banner")).toHaveCount(0);
  await expect(page.locator(".first .shell")).toHaveCount(1);
});

test("a tap every 400 ms is never lost and never waits", async ({ player, page }) => {
  const { vital, water } = await frozenBattle(player);
  const squares = [...vital.slice(0, 12), ...water.slice(0, 3)];
  for (const [turn, square] of squares.entries()) {
    await player.square(square).tap();
    // One frame passes, so the shot cannot have waited for anything else.
    await page.clock.runFor(20);
    await expect.poll(async () => (await player.secrets()).shots.at(-1)).toBe(square);
    await player.awaitWorker();
    await pass(page, 350);
    await page.clock.runFor(30);
    expect((await player.secrets()).shots).toHaveLength(2 * turn + 4);
  }
});

test("the last shot is held before the result rises", async ({ player, page }) => {
  await player.installClock();
  await player.battle("Plane Mode", "Easy");
  const { vital } = await player.target();
  await player.fireAt(vital.slice(0, -1));
  await player.stopClock();
  await player.type(vital.at(-1));
  await pass(page, 1000);
  await expect(page.locator(".banner")).toContainText("Fleet destroyed!");
  await pass(page, 400);
  await expect(player.verdict).toHaveText("Victory");
});

test("a hit on the player names the ship, and is felt", async ({ player, page }) => {
  await player.installClock();
  await player.battle("Admiral");
  const { water } = await player.target();
  while (!/hit your/.test(await player.status.textContent())) await player.fireAt([water.pop()]);
  const square = (await player.secrets()).shots.at(-1);
  const ship = (await player.ownUnits())
    .find((name) => name.startsWith(`${square},`))
    .split(" ")[1];
  await expect(player.status).toContainText(`Otto hit your ${ship} at ${square}.`);
  await expect(page.locator(".second > div")).toHaveAttribute("data-shake", "odd");
  await expect(page.locator(".own-captain .face")).toHaveClass(/is-hurt/);
});

for (const [how, skips] of Object.entries({
  "reduced motion": ({ page }) => page.emulateMedia({ reducedMotion: "reduce" }),
  Quick: async (player) => {
    await player.open("#/settings");
    await player.tick("Skip animations");
  },
})) {
  test(`${how} goes straight to the result`, async ({ player, page }) => {
    await skips(player);
    const { units } = await frozenBattle(player);
    await player.square(units[4][0]).tap();
    await expect(player.square(units[4][0])).toHaveAccessibleName(/hit/);
    await expect(page.locator(".effects i, [data-shake]")).toHaveCount(0);
  });
}

test("with reduced motion nothing is animated, from Home to the result", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.played = [];
    addEventListener("animationstart", (event) => window.played.push(event.animationName));
  });
  await player.battle("Plane Mode", "Easy");
  await player.fireAt((await player.target()).vital);
  await expect(player.button("Review")).toBeEnabled();
  expect(await page.evaluate(() => window.played)).toEqual([]);
});

test("Admiral says what it remembers, outside the live region, and can be silenced", async ({
  player,
  page,
}) => {
  await player.battle("Admiral");
  const own = (await player.ownUnits()).map((name) => name.split(",")[0]);
  await player.giveUp();
  await player.press("Same positions");
  const remark = page.getByText("I remember our last game");
  expect(own).toContain((await remark.textContent()).match(/[A-J]\d+/)[0]);
  await expect(player.status).not.toContainText("remember");
  await player.press("Menu");
  await player.tick("Remarks", false);
  await expect(remark).toHaveCount(0);
});

test("on a touch screen the command field comes out when asked for, and stays", async ({
  player,
  page,
}) => {
  await player.battle();
  await expect(player.command).toHaveCount(0);
  await player.press("Menu", "Type moves");
  await expect(player.command).toBeFocused();
  await page.reload();
  await expect(player.command).toBeVisible();
});
