import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { fillStorage, Player, SHIPS_IN_ROWS } from "./support/player.js";

const SAVE = "battleship.save.current";

test("a game reloaded after every action ends like one that was not", async ({ newPlayer }) => {
  const play = async (interrupt) => {
    const player = await newPlayer({ seed: 9 });
    await player.deploy("Hard");
    for (const command of [...SHIPS_IN_ROWS, "start"]) {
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
  const golden = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url)));
  await player.open("icon.svg");
  await page.evaluate((golden) => {
    for (const [key, value] of Object.entries(golden)) localStorage[key] = JSON.stringify(value);
  }, golden);
  await player.open("#/friend");
  await expect(page.getByRole("link", { name: /Duel by link|Challenge/ })).toHaveCount(3);
  await player.press("Home", "Continue");
  await expect(player.square("J10")).toHaveAccessibleName(/suspected/);
  await player.fireAt(["J10"]);
  await expect(player.alert).toHaveCount(0);
});

for (const [kind, spoil, message] of [
  ["damaged", (text) => text.slice(0, -30), "damaged and has been set aside"],
  ["newer", (text) => text.replace('"version":1', '"version":99'), "newer version"],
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

const STORAGE_FAULTS = {
  full: fillStorage,
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};

for (const [fault, inject] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, play goes on and says so once`, async ({ player, page }) => {
    await page.addInitScript(inject);
    await player.battle();
    await expect(player.alert).toContainText("not being saved");
    await player.press("Dismiss");
    await player.fireAt(["A1", "B2"]);
    await player.giveUp();
    await player.press("Review", "Next");
    await expect(player.status).toContainText("1/2 · A1");
    await expect(player.alert).toHaveCount(0);
  });
}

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

test("a tab that heard nothing catches up instead of overwriting", async ({ player, site }) => {
  await player.battle();
  const stale = new Player(await player.page.context().newPage(), site);
  await stale.page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  await stale.open("#/play");
  await expect(stale.enemy).toBeVisible();
  await player.fireAt(["A1"]);
  await expect.poll(async () => (await stale.secrets()).shots.length).toBe(2);
  await stale.type("B2");
  await expect(stale.square("A1")).toHaveAccessibleName(/miss|hit/);
  expect((await player.secrets()).shots).toEqual(["A1", expect.any(String)]);
});
