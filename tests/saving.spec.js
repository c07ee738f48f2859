import { expect, frozen, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";

const SAVE = "battleship.save.current";

test("a game reloaded after every action ends like one that was not", async ({ newPlayer }) => {
  const play = async (interrupt) => {
    const player = await newPlayer({ seed: 9 });
    await player.deploy("Quick", "Hard");
    for (const command of ["clear", "A1 D1", "A2 C2", "A3 B3", "start"]) {
      await player.type(command);
      await interrupt(player.page);
    }
    await player.fireAt((await player.target()).vital, async (square) => {
      await player.type(square);
      await interrupt(player.page);
    });
    await expect(player.verdict).toHaveText("Victory");
    const stored = await player.storage();
    return [stored[SAVE], stored["battleship.record"].games.length];
  };
  const [reloaded, steady] = await Promise.all([play((page) => page.reload()), play(() => {})]);
  expect(reloaded).toEqual(steady);
});

test("each screen survives a reload, and so do settings", async ({ player, page }) => {
  for (const screen of ["Solver", "Record", "Rules", "Settings"]) {
    await player.open(`#/${screen.toLowerCase()}`);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(screen);
  }
  await player.tick("Sound", false);
  await player.press("Home");
  await player.choose("1986", "Hard");
  await page.reload();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(2);
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await player.press("Play");
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "false");
});

test("what version 1 stored opens, and plays on", async ({ player, page }) => {
  await player.restore(frozen("storage-v1"));
  await player.open("#/friend");
  await expect(page.getByRole("link", { name: /Duel by link|Challenge/ })).toHaveCount(3);
  await player.press("Home", "Continue");
  await expect(player.square("J10")).toHaveAccessibleName(/suspected/);
  await player.fireAt(["J10"]);
  await expect(player.alert).toHaveCount(0);
});

for (const [kind, spoil, message] of [
  ["damaged", (text) => text.slice(0, -30), "damaged and has been set aside"],
  ["newer", (text) => text.replace(/"version":\d+/, '"version":99'), "newer version"],
]) {
  test(`a ${kind} save is kept, and the player is told`, async ({ player, page }) => {
    await player.battle();
    const spoilt = spoil(await page.evaluate((key) => localStorage[key], SAVE));
    await page.evaluate(([key, text]) => (localStorage[key] = text), [SAVE, spoilt]);
    await page.reload();
    await expect(player.alert).toContainText(message);
    await player.press("Play", "Start");
    await player.fireAt(["B7"]);
    await expect(player.alert).toHaveText([new RegExp(message)]);
    const stored = await page.evaluate(() => Object.entries(localStorage));
    const [key] = stored.find(([, text]) => text === spoilt);
    expect(key).toMatch(kind === "newer" ? SAVE : "battleship.damaged.save.current");
  });
}

async function playOnUnsaved(player) {
  await expect(player.alert).toContainText("not being saved");
  await player.press("Dismiss");
  await player.fireAt(["A1", "B2"]);
  await player.giveUp();
  await player.press("Review", "Next");
  await expect(player.status).toContainText("1/2 · A1");
  await expect(player.alert).toHaveCount(0);
}

test("with storage full, play goes on and says so once, and the game is recorded later", async ({
  player,
  page,
}) => {
  await player.open("icon.svg");
  await player.fillStorage();
  await player.battle();
  await playOnUnsaved(player);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.reload();
  await expect
    .poll(async () => (await player.storage())["battleship.record"]?.games)
    .toHaveLength(1);
});

test("with storage blocked, play goes on and says so once", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await player.battle();
  await playOnUnsaved(player);
});

test("a second tab follows the first, and neither doubles a reply", async ({ player, site }) => {
  await player.battle();
  const other = new Player(await player.page.context().newPage(), site);
  await other.open("#/play");
  await player.fireAt(["A1"]);
  await other.awaitReplies(1);
  await other.fireAt(["B2"]);
  await player.awaitReplies(2);
  const anything = expect.any(String);
  expect((await player.secrets()).shots).toEqual(["A1", anything, "B2", anything]);
});

test("a win that was never seen is waiting on Home", async ({ newPlayer }) => {
  const player = await newPlayer({ reducedMotion: "no-preference" });
  await player.installClock();
  await player.battle("Plane Mode", "Easy");
  const { vital } = await player.target();
  await player.type(vital[0]);
  await player.wait(3000);
  await player.type(vital[1]);
  await player.stopClock();
  await player.type(vital[2]);
  await player.open("icon.svg");
  await player.page.clock.resume();
  await player.open();
  await expect(player.page.getByText("You beat Pip, 3–0.")).toBeVisible();
  await player.press("Continue");
  await expect(player.verdict).toHaveText("Victory");
  await player.press("Home");
  await expect(player.button("Continue")).toHaveCount(0);
});

test("a newcomer's Home has at most 17 controls, and shows a house rule on its game", async ({
  player,
  page,
}) => {
  await player.open();
  await player.follow("Rules");
  await player.press("Home");
  expect(await page.locator("main :is(a, button, input):visible").count()).toBeLessThanOrEqual(17);
  await player.setUp("Fire again after a hit");
  await expect(page.getByRole("radio", { name: "Classic" })).toHaveAccessibleDescription(
    /Fire again/,
  );
});
