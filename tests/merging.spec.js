// Games that go between browsers: what is stored only moves forward.
import { expect, test } from "./support/fixtures.js";

test("a game taken elsewhere comes back further on, and then finished", async ({
  player,
  newPlayer,
}) => {
  const abroad = await newPlayer();
  await player.battle();
  await player.fireAt(["A1", "A2"]);
  await abroad.import(await player.export());
  await abroad.press("Home", "Continue");
  await abroad.fireAt(["A3"]);
  await player.import(await abroad.export());
  await expect(player.status).toContainText("had gone further there");
  await player.press("Home");
  await expect(player.page.getByText("3 shots")).toBeVisible();

  await abroad.open("#/play");
  await abroad.giveUp();
  await player.import(await abroad.export());
  await player.open("#/play");
  await expect(player.verdict).toHaveText("Defeat");
});

test("a game in progress on both sides is set aside, and both can be played", async ({
  player,
  newPlayer,
}) => {
  const busy = await newPlayer();
  await player.battle("Hard");
  await player.fireAt(["A1"]);
  const file = await player.export();

  await busy.battle("Easy");
  await busy.fireAt(["J10"]);
  await busy.import(file);
  await expect(busy.status).toContainText("Both sides had a game in progress");
  for (const [level, square] of [
    ["Hard", "A1"],
    ["Easy", "J10"],
  ]) {
    await busy.press("Home");
    await busy.click(
      busy.page.getByRole("link", { name: new RegExp(`1 shot Classic · ${level}`) }),
    );
    await expect(busy.square(square)).toHaveAccessibleName(/miss|hit/);
  }
});
