// Other tabs, full storage and other browsers: what is stored only moves forward.
import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";

const recorded = async (player) => (await player.storage())["battleship.record"]?.games.length;

test("a tab that wrote the record over another's loses no game", async ({ player, site }) => {
  const other = await Player.at(await player.page.context().newPage(), site, { seed: 2 });
  await player.open("#/daily/classic");
  await other.open("#/daily/planes");
  // As in a race: until it has written, it sees the storage of a moment ago.
  await other.page.evaluate(() => {
    const { getItem, setItem, key } = Storage.prototype;
    const isNew = (name) => /record|dailies|daily.classic/.test(name);
    Storage.prototype.getItem = function (name) {
      return isNew(name) ? null : getItem.call(this, name);
    };
    Storage.prototype.setItem = function (name, value) {
      if (name.endsWith("record")) Object.assign(Storage.prototype, { getItem, setItem, key });
      setItem.call(this, name, value);
    };
  });
  await player.giveUp();
  await other.giveUp();
  await expect.poll(() => recorded(player)).toBe(2);
  const stored = await player.storage();
  expect(stored["battleship.dailies"].attempts).toHaveLength(2);
  expect(stored["battleship.record"].totals.map(({ totals }) => totals.games)).toEqual([1, 1]);
});

for (const steps of [
  ["free", "reload"],
  ["reload", "free", "reload"],
]) {
  test(`a game finished with storage full is recorded after: ${steps}`, async ({
    player,
    page,
  }) => {
    await player.battle();
    await player.fillStorage();
    await player.giveUp();
    await player.press("Same positions");
    await expect(player.enemy).toBeVisible();
    for (const step of steps) {
      if (step === "free") await page.evaluate(() => localStorage.removeItem("filler"));
      else await page.reload();
    }
    await expect.poll(() => recorded(player)).toBe(1);
  });
}

test("a game taken elsewhere comes back further on, and then finished", async ({
  player,
  newPlayer,
}) => {
  const abroad = await newPlayer();
  await player.battle();
  await player.fireAt(["A1", "A2"]);
  await abroad.import(await player.export());
  await abroad.press("Home", "Continue");
  await abroad.fireAt(["A3", "A4", "A5", "A6", "A7"]);
  await player.import(await abroad.export());
  await expect(player.status).toContainText("had gone further there");
  await player.press("Home");
  await expect(player.page.getByText("7 shots")).toBeVisible();

  await abroad.open("#/play");
  await abroad.giveUp();
  await player.import(await abroad.export());
  await player.open("#/play");
  await expect(player.verdict).toHaveText("Defeat");
});

test("an untouched deployment gives way, and a real game is set aside", async ({
  player,
  newPlayer,
}) => {
  const [fresh, busy] = [await newPlayer(), await newPlayer()];
  await player.battle("Hard");
  await player.fireAt(["A1"]);
  const file = await player.export();

  await fresh.deploy();
  await fresh.import(file);
  await expect(fresh.status).toHaveText("Imported 0 new games.");
  await fresh.press("Home", "Continue");
  await expect(fresh.square("A1")).toHaveAccessibleName(/miss|hit/);

  await busy.battle("Easy");
  await busy.fireAt(["J10"]);
  await busy.import(file);
  await expect(busy.status).toContainText("Both sides had a game in progress");
  for (const [level, square] of [
    ["Hard", "A1"],
    ["Easy", "J10"],
  ]) {
    await busy.press("Home");
    await busy.page.getByRole("link", { name: new RegExp(`${level} · 1 shot`) }).click();
    await expect(busy.square(square)).toHaveAccessibleName(/miss|hit/);
  }
});

test("a newcomer's tab that cannot yet read another's game leaves it whole", async ({
  player,
  page,
  site,
}) => {
  const held = [];
  await page.route(/part-reading/, (route) => held.push(route));
  await player.open();
  await player.button("Play").waitFor();
  const other = new Player(await page.context().newPage(), site);
  await other.battle("Hard");
  await other.fireAt(["A1"]);
  const { shots } = await other.secrets();

  await expect(page.getByRole("progressbar")).toBeVisible();
  await held[0].continue();
  await player.press("Continue");
  await expect(player.square("A1")).toHaveAccessibleName(/miss|hit/);
  expect((await other.secrets()).shots).toEqual(shots);
});
