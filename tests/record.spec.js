import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";

const GOLDEN = readFileSync(new URL("fixtures/export-v1.json", import.meta.url));

test("games reach the record; export, wipe and import bring everything back", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await player.battle("Plane Mode", "Admiral");
  await player.fireAt((await player.target()).vital);
  await player.press("Same positions");
  await player.giveUp();
  await player.press("Same positions");
  await player.open("#/record");
  const row = page.getByRole("row", { name: "Admiral" }).getByRole("cell");
  await expect(row).toHaveText(["2", "1", "3", "3.0"]);
  await expect(page.getByRole("img", { name: "Shots over time" })).toBeVisible();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  const before = await player.storage();
  const file = await player.export();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.import(Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(player.status).toHaveText("Imported 2 new games.");
  await player.import(file);
  await expect(player.status).toHaveText("Imported 0 new games.");

  before["battleship.record"].device = null;
  // What was last open belongs to the device, and is not exported.
  delete before["battleship.bookmarks"];
  expect(await player.storage()).toMatchObject(before);
  await expect(row).toHaveText(["2", "1", "3", "3.0"]);
  await player.click(page.getByRole("link", { name: /^Victory/ }));
  await player.press("Next");
  await expect(player.status).toContainText("1/3");
});

test("an import merges with the record, and its game takes the place of a finished one", async ({
  player,
  page,
}) => {
  await player.battle("Admiral");
  await player.giveUp();
  await player.open("#/record");
  await player.import(GOLDEN);
  await expect(player.status).toContainText("Imported");
  await expect(page.getByRole("row", { name: "Admiral" }).getByRole("cell").first()).toHaveText(
    "3",
  );
  await player.press("Home", "Continue");
  await expect(player.square("J10")).toHaveAccessibleName(/suspected/);
});

test("a failed import names its cause and changes nothing", async ({ player, page }) => {
  await player.battle();
  await player.giveUp();
  await player.open("#/record");
  // The picture of Home is no document, and is redrawn at any time.
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const [file, cause] of [
    [GOLDEN.subarray(0, 500), "damaged or cut short"],
    [Buffer.from("a,b\n1,2"), "not an export"],
    [Buffer.from(String(GOLDEN).replaceAll("小波😀", "Zoë"), "latin1"), "legacy text encoding"],
    [Buffer.alloc(10_000_001), "over 10 MB"],
  ]) {
    await player.import(file);
    await expect(player.status).toContainText(cause);
  }
  expect(await stored()).toEqual(before);
});
