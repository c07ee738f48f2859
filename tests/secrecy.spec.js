import { expect, test } from "./support/fixtures.js";
import { MODES, SHIPS_IN_ROWS } from "./support/player.js";

for (const [mode, choices] of Object.entries(MODES)) {
  test(`${mode}: equal answers draw equal pages, whatever the fleet`, async ({ newPlayer }) => {
    const players = [await newPlayer({ seed: 5 }), await newPlayer({ seed: 6 })];
    const targets = [];
    for (const player of players) {
      await player.battle(...choices, "Easy");
      targets.push(await player.target());
    }
    const [one, two] = targets;
    expect(one.all).not.toEqual(two.all);
    const isWound = (target, square) =>
      target.all.includes(square) && !(mode.startsWith("planes") && target.vital.includes(square));
    const misses = one.water.filter((square) => two.water.includes(square)).slice(0, 3);
    const hits = one.all.filter((square) => isWound(one, square) && isWound(two, square));

    const pages = [];
    for (const player of players) {
      await player.fireAt([...hits.slice(0, 1), ...misses]);
      await player.press("Hint");
      await expect(player.status).toContainText("Try");
      // Everything but the player's own board and the computer's shots at it.
      const rest = await player.page.getByRole("main").evaluate((main) => {
        const copy = main.cloneNode(true);
        const own = ".second, .rosters section + section, [role=status] > span + span";
        copy.querySelectorAll(own).forEach((part) => part.remove());
        return copy.innerHTML;
      });
      pages.push(rest);
    }
    expect(pages[0]).toBe(pages[1]);
  });
}

test("a crash marks the nose and nothing else", async ({ player, page }) => {
  await player.battle("Plane Mode", "Easy");
  const [nose] = (await player.target()).vital;
  await player.fireAt([nose]);
  await expect(player.enemy.getByRole("button", { name: /unknown/ })).toHaveCount(99);
  await expect(player.square(nose)).toHaveAccessibleName(`${nose}, nose`);
  await expect(page.locator(".first .unit")).toHaveCount(0);
});

test("the worker is sent its own shots and never the player's fleet", async ({ player }) => {
  await player.recordWorkerMessages();
  await player.deploy("Admiral");
  await player.type(...SHIPS_IN_ROWS, "start");
  await expect(player.enemy).toBeVisible();
  await player.fireAt(["A1", "B2", "C3"]);

  const [deploy, ...aims] = await player.workerMessages();
  const seed = expect.any(Number);
  expect(deploy).toEqual({ hide: { level: "admiral", setup: "classic", seed, habits: [] } });
  const fired = (await player.secrets()).shots.filter((_, index) => index % 2 === 1);
  expect(aims.length).toBeGreaterThanOrEqual(3);
  aims.forEach((aim, count) => {
    const shots = fired.slice(0, count).map((square) => expect.stringMatching(`^${square} `));
    const knowledge = { mode: "classic", shots };
    expect(aim).toEqual({ shot: { level: "admiral", seed, knowledge, habits: [] } });
    expect(aim.shot.seed).not.toBe(deploy.hide.seed);
  });
});
