import { expect, frozen, test } from "./support/fixtures.js";
import { awaitTurn, shoot } from "./support/live.js";
import { Player } from "./support/player.js";
import { host, LAZY_PARTS, nextBuild } from "./support/server.js";

const LINKS = frozen("links-v1");

test.describe("what 483fbd5 stored", () => {
  test.use({ timezoneId: "UTC" });

  const STORAGE = frozen("storage-v2");

  test("opens whole half a year later, and plays on", async ({ player, page }) => {
    const link = (name) => page.getByRole("link", { name });
    await page.clock.setSystemTime(new Date("2027-06-27T12:00Z"));
    await player.restore(STORAGE);

    await player.open("#/record");
    await player.showRecordOf("Plane Mode (12 squares)");
    const ladder = page.getByRole("list", { name: "Ladder" });
    await expect(ladder.getByRole("img").first()).toHaveAccessibleName("3 of 3 stars");
    await expect(page.getByRole("list", { name: "Medals" })).toContainText("Clean kill, earned.");
    await player.follow("Victory · Easy");
    await player.press("Next");
    await expect(player.status).toContainText("1/3");

    await player.open("#/settings");
    await expect(player.status).toHaveText("It remembers 2 games.");
    for (const [name, checked] of Object.entries({
      Sound: false,
      "Skip animations": true,
      Remarks: false,
    })) {
      await expect(page.getByRole("checkbox", { name })).toBeChecked({ checked });
    }

    await player.open("#/solver");
    await expect(player.square("E4")).toHaveAccessibleName("E4, sunk Destroyer");
    await expect(player.square("A1")).toHaveAccessibleName("A1, hit");
    await player.press("Undo");
    await expect(player.square("A1")).toHaveAccessibleName("A1, miss");

    await player.open("#/puzzle/2026-12-27");
    await expect(player.status).toHaveText("H6, sunk Cruiser. 3 shells left.");
    // Its trial ship lies beyond the part of the board that is drawn, and is still in hand.
    await player.press("Pencil", "Turn");
    await expect(player.status).toContainText("B2 down clashes at B2, B3, B4.");
    await player.press("Done");
    for (const square of ["F4", "G5", "G4", "F5"]) await player.square(square).press("Enter");
    await expect(link("Sunday, December 27 3 of 3 stars")).toBeVisible();

    await player.open("#/friend");
    await expect(link(/Bob · your turn/)).toBeVisible();
    await player.click(link(/Dec 27, 2026/));
    await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("Ann");
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/link\//);

    // The friend who is waiting has Continue's place.
    await player.press("Home");
    await player.click(link(/ · \d+ shots$/));
    await expect(player.square("F8")).toHaveAccessibleName(/suspected/);
    const { targets, shots } = await player.secrets();
    expect(shots).toEqual(["A1", "F5", "E2", "F2", "B5"]);
    const own = shots.slice(2);
    await player.type(...targets[0].vital.filter((square) => !own.includes(square)));
    await expect(player.verdict).toHaveText("Victory");

    await expect(player.alert).toHaveCount(0);
    await expect
      .poll(async () => (await player.storage())["battleship.record"].games)
      .toHaveLength(5);
    expect(Object.keys(await player.storage()).filter((key) => /damaged/.test(key))).toEqual([]);
  });

  // A relay refuses events from the future, so this runs on today's date, however old the saves.
  test("finishes its live game through a new relay", async ({
    player: ann,
    newPlayer,
    newRelay,
  }) => {
    await newRelay();
    const [bob, friend] = [await newPlayer(), frozen("live-friend-v1")];
    await ann.restore(STORAGE);
    await bob.restore(friend.storage);
    await ann.open("#/live/0b62a80c93134f61");
    await bob.open(new URL(friend.link).hash);

    await awaitTurn(ann);
    for (const [turn, square] of ["G6", "A6", "A7", "A8"].entries()) {
      if (turn > 0) await shoot(bob, `J${turn}`);
      await shoot(ann, square);
    }
    await expect(ann.verdict).toHaveText("Victory");
    await expect(bob.verdict).toHaveText("Defeat");
    for (const player of [ann, bob]) await expect(player.status).toContainText("verified");
  });
});

test.describe("what cd25d74 stored", () => {
  test.use({ timezoneId: "UTC" });

  const STORAGE = frozen("storage-v3");

  test("opens each try where it was left, and plays on", async ({ player }) => {
    await player.restore(STORAGE);
    await player.open("#/voyage/1-4");
    await expect(player.status).toHaveText("E1, hit. 11 shells left.");
    await player.open("#/voyage/2-3");
    await expect(player.square("A3")).toHaveAccessibleName("A3, bottom end");
    await expect(player.square("C5")).toHaveAccessibleName(/ship|hit/);

    for (const [route, last, rest, verdict] of [
      ["voyage/5-2", "C2, miss", ["C4", "E4", "D4", "E5"], "Victory"],
      ["puzzle/2026-12-30", "C6, miss", ["C4", "D4", "C5"], "Cornered"],
      ["duel/489f5adfe9f96e8e", "E4, nose", ["J8", "A7"], /Victory|wins/],
    ]) {
      await player.open(`#/${route}`);
      await expect(player.status).toContainText(last);
      for (const square of rest) await player.square(square).press("Enter");
      await expect(player.page.getByRole("heading", { name: verdict })).toBeVisible();
    }
    await expect(player.alert).toHaveCount(0);
    expect(Object.keys(await player.storage()).filter((key) => /damaged/.test(key))).toEqual([]);
  });

  test("goes on with its live game of Arsenal", async ({ player: ann, newPlayer, newRelay }) => {
    await newRelay();
    const cy = await newPlayer();
    await ann.restore(STORAGE);
    await cy.restore(frozen("live-friend-v3"));
    await ann.open("#/live/5da04e06b23ec901");
    await cy.open("#/live/7c68948799ca2c37");
    await expect(cy.square("E5")).toHaveAccessibleName(/sonar at E5 counts 4/);
    await shoot(cy, "D4");
    await awaitTurn(ann);
    await ann.type("bomb E3");
    await expect(ann.square("F3")).toHaveAccessibleName("F3, hit");
  });
});

test("the same files work at the root of a host", async ({ page }) => {
  const site = await host({ base: "/" });
  const player = new Player(page, site);
  await player.battle();
  await player.fireAt(["B7"]);
  await expect(player.status).toContainText("Milo");
  site.close();
});

test("a Chinese browser gets Chinese, until Settings says otherwise", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "zh-CN" });
  await player.open();
  await expect(player.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(player.page.getByRole("radio", { name: "炸飞机" })).toBeChecked();
  await player.press("开始游戏", "开战", "菜单", "键入指令");
  const command = player.page.getByRole("textbox", { name: "指令" });
  for (const [typed, said] of [
    ["Ｂ７", /你：B7，(空|伤|毁)。懒懒/],
    ["k1", "K1 不在棋盘上"],
  ]) {
    await command.fill(typed);
    await command.press("Enter");
    await expect(player.status).toContainText(said);
  }
  await player.open("#/settings");
  await player.click(player.page.getByRole("radio", { name: "English" }));
  await player.page.reload();
  await expect(player.page.getByRole("heading", { level: 1 })).toHaveText("Settings");
});

test.describe(() => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("the security policy stops injected script", async ({ player, page }) => {
    await player.open();
    const blocked = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
      return new Promise((resolve) => {
        addEventListener("securitypolicyviolation", () => resolve(!("ran" in window)));
      });
    });
    expect(blocked).toBe(true);
  });
});

test("the security policy lets a canvas be shown as a picture", async ({ player, page }) => {
  await player.open();
  const widths = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 7 });
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    const sources = [canvas.toDataURL(), URL.createObjectURL(blob)];
    const pictures = sources.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(pictures.map((picture) => picture.decode()));
    return pictures.map((picture) => picture.naturalWidth);
  });
  expect(widths).toEqual([7, 7]);
});

test.describe(() => {
  test.use({ expectedErrors: /404|Failed to fetch/ });

  test("a cached page whose files are gone mends itself", async ({ player, page, site }) => {
    // Caches the page and none of its code.
    await player.open("icon.svg");
    await page.evaluate(async (url) => void (await (await fetch(url)).text()), site.url);
    site.publish(nextBuild());
    await player.open();
    await expect(player.button("Play")).toBeVisible();
  });

  test("a file that is still gone after a reload gets a sentence", async ({ player, page }) => {
    await page.route(LAZY_PARTS, (route) => route.fulfill({ status: 404 }));
    await player.open("#/rules");
    await expect(player.button("Reload")).toBeVisible();
    expect(await page.evaluate(() => performance.getEntriesByType("navigation")[0].type)).toBe(
      "reload",
    );
  });

  for (const [base, escaped] of [
    ["/games/battleship/", "%23/link/"],
    ["/", "%23%2Flink%2F"],
    ["/battleship/", "%2523%252Flink%252F"],
  ]) {
    test(`a link opens from ${base}${escaped}`, async ({ page }) => {
      const site = await host({ base });
      const payload = LINKS.game.split("/").pop();
      await page.goto(site.url + escaped + payload, { waitUntil: "commit" });
      await page.getByRole("button", { name: "Show the game" }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ann beat 小波, 17–14.");
      expect(page.url()).toBe(`${site.url}#/link/${payload}`);
      site.close();
    });
  }

  test("any other missing address gets a sentence", async ({ player, page }) => {
    await player.open("no/such/page");
    await expect(page.getByText("There is no page at this address")).toBeVisible();
  });
});
