import { DESKTOP, expect, test } from "./support/fixtures.js";
import { MODES } from "./support/player.js";

async function expectFleetsRevealed(player, { all }) {
  const revealed = player.page.getByRole("table", { name: "Enemy waters" });
  await expect(revealed.getByRole("cell", { name: /, [A-Z]/ })).toHaveCount(all.length);
  expect(await player.ownUnits()).toHaveLength(all.length);
}

test("a whole game by touch, to Defeat", async ({ player }) => {
  await player.installClock();
  await player.battle(...MODES["planes-10"], "Admiral");
  const target = await player.target();
  await player.fireAt(target.water, (square) => player.tap(square));
  await expect(player.verdict).toHaveText("Defeat");
  await expect(player.status).toHaveText(/^Otto beat you, \d+–0/);
  await expectFleetsRevealed(player, target);
});

test("three taps lead from Home to the first shot, which cannot be repeated", async ({
  player,
}) => {
  await player.open();
  await player.tap(player.button("Play"));
  await player.tap(player.button("Start"));
  await player.tap("E5");
  await expect(player.status).toContainText(/You: E5, (miss|hit)/);
  await expect(player.status).toContainText(/Milo(: [A-J]\d+, miss| hit your \w+ at [A-J]\d+)/);

  const before = await player.storage();
  await player.tap("E5");
  await expect(player.status).toContainText("E5 was already fired at");
  expect(await player.storage()).toEqual(before);
});

test("a game in progress is offered first and never replaced unasked", async ({ player }) => {
  await player.battle();
  await player.fireAt(["B7"]);
  await player.press("Home", "Play");
  await player.confirm("Keep it");
  await player.press("Continue");
  await expect(player.square("B7")).toHaveAccessibleName(/miss|hit/);
});

test("a sinking is announced and struck from the roster", async ({ player, page }) => {
  await player.battle("Easy");
  const destroyer = (await player.target()).units[4];
  await player.fireAt(destroyer);
  await expect(player.status).toContainText(`${destroyer[1]}, sunk Destroyer`);
  await expect(player.square(destroyer[1])).toHaveAccessibleName(/, sunk Destroyer$/);
  const struck = page.getByRole("listitem").filter({ hasText: "destroyed" });
  await expect(struck).toHaveText(["Destroyer, destroyed"]);
  await player.type("fleet");
  await expect(player.status).toContainText("Enemy: Carrier, Battleship, Cruiser, Submarine.");
});

test("taps 50 ms apart fire once, at the first square", async ({ player, page }) => {
  await player.installClock();
  await player.battle();
  await player.stopClock();
  for (const square of ["C3", "D3", "C3"]) {
    await player.square(square).tap();
    await page.clock.runFor(50);
  }
  await page.clock.resume();
  await player.awaitReplies(1);
  expect((await player.secrets()).shots).toEqual(["C3", expect.any(String)]);
  await expect(player.status).toContainText("You: C3");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("firing again hurries the reply, and follows it", async ({ player }) => {
  await player.battle();
  await player.fireAt(["A1"]);
  await player.type("A2", "A3");
  await player.awaitReplies(3);
  const { shots } = await player.secrets();
  expect([shots[0], shots[2], shots[4], shots.length]).toEqual(["A1", "A2", "A3", 6]);
});

test("giving up asks first, and Same positions keeps only the player's", async ({ player }) => {
  await player.battle();
  const before = await player.secrets();
  await player.askToGiveUp();
  await player.confirm("Keep going");
  await player.giveUp();
  await expect(player.verdict).toHaveText("Defeat");
  await player.press("Same positions");
  await expect(player.enemy).toBeVisible();
  const after = await player.secrets();
  expect(after.targets[1]).toEqual(before.targets[1]);
  expect(after.targets[0]).not.toEqual(before.targets[0]);
});

test("a late reply to the last game is dropped", async ({ player, page }) => {
  await player.recordWorkerMessages({ holding: "1986" });
  await player.battle("1986");
  await page.waitForFunction(() => window.held.length > 0);
  await player.type("Z9");
  await player.giveUp();
  await player.press("Home");
  await player.choose("Plane Mode");
  await player.press("Play", "Start");
  await player.releaseWorkerMessage();
  await player.fireAt(["E5"]);
  expect((await player.secrets()).shots).toEqual(["E5", expect.stringMatching(/^[A-J]/)]);
});

test("with the house rule, a hit earns another shot", async ({ player }) => {
  await player.battle("Fire again after a hit", "Easy");
  const { vital, water } = await player.target();
  await player.type(vital[0], vital[1], water[0]);
  await player.awaitReplies(1);
  expect((await player.secrets()).shots.slice(0, 3)).toEqual([vital[0], vital[1], water[0]]);
});

test("1986 by touch aims first, and never tells of a sinking", async ({ player, page }) => {
  await player.installClock();
  await player.battle("1986", "Casual");
  const frigate = (await player.target()).units[8];
  await player.tap(frigate[0]);
  await expect(player.square(frigate[0])).toHaveAccessibleName(/unknown, aimed at/);
  await player.fireAt([frigate[0]], (square) => player.tap(square));
  await player.fireAt([frigate[1]], async (square) => {
    await player.tap(square);
    await player.tap(player.button("Fire"));
  });
  await expect(player.square(frigate[1])).toHaveAccessibleName(`${frigate[1]}, hit`);
  await expect(page.getByText(`Damage 2/32 2 shots Last ${frigate[1]}`)).toBeVisible();
  await expect(page.locator(".first .unit, .wrecked")).toHaveCount(0);
});

test("a first game gives tips, and the next does not", async ({ player, page }) => {
  await player.battle();
  await expect(page.getByText("Tap a square to fire")).toBeVisible();
  await expect(page.locator(".first .pointer")).toBeVisible();
  await player.giveUp();
  await player.press("Same positions");
  await expect(player.enemy).toBeVisible();
  await expect(page.getByText("Tap a square to fire")).toBeHidden();
  await expect(page.locator(".pointer")).toHaveCount(0);
});

test("sound starts on, and its switch is in the battle", async ({ player, page }) => {
  await page.addInitScript(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    window.voices = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.voices++;
      start.apply(this, when);
    };
  });
  const switchSound = async (isOn) => {
    await player.press("Menu");
    await player.tick("Sound", isOn);
    await player.press("Close");
  };
  await player.battle();
  await expect.poll(() => page.evaluate(() => window.voices)).toBeGreaterThan(0);
  await switchSound(false);
  await page.evaluate(() => (window.voices = 0));
  await player.fireAt(["A1"]);
  expect(await page.evaluate(() => window.voices)).toBe(0);
  await switchSound(true);
  await player.fireAt(["A2"]);
  expect(await page.evaluate(() => window.voices)).toBeGreaterThan(0);
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a whole 1986 game by mouse", async ({ player }) => {
    await player.installClock();
    await player.battle("1986", "Easy");
    expect((await player.square("Z9").boundingBox()).width).toBeGreaterThanOrEqual(24);
    const target = await player.target();
    await player.fireAt(target.vital, (square) => player.click(player.square(square)));
    await expect(player.verdict).toHaveText("Victory");
    await expect(player.status).toHaveText(/^You beat Pip, \d+–\d+/);
    await expectFleetsRevealed(player, target);
  });
});

test("with fire again, the miss that follows the other side's hit is told too", async ({
  player,
}) => {
  await player.installClock();
  await player.battle("Fire again after a hit", "Easy");
  for (const square of (await player.target()).water) {
    await player.type(square);
    await player.wait(3000);
    if (/hit your/.test(await player.status.textContent())) break;
  }
  await expect(player.status).toContainText(/Pip hit your \w+ at \w+\. Then \w+, miss\./);
});
