import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";
import { host, readSite } from "./support/server.js";

const NEXT_BUILD = join(import.meta.dirname, "../target/next-site");

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);

test("the download keeps within its budgets", async ({ player, site, page }) => {
  expect(sum([...readSite().values()].map((file) => file.length))).toBeLessThan(450_000);
  // Home has to answer without the second part.
  await page.route(/split_/, () => {});
  await player.open();
  await player.choose("1986");
  await expect(page.locator("html")).toHaveAttribute("data-skin", "1986");
  expect(sum(site.sent.map(({ bytes }) => bytes))).toBeLessThan(250_000);
});

test("the same files work at the root of a host", async ({ page }) => {
  const site = await host({ base: "/" });
  const player = new Player(page, site);
  await player.battle();
  await player.fireAt(["B7"]);
  await expect(player.status).toContainText("Computer:");
  site.close();
});

test("a Chinese browser gets Chinese, until Settings says otherwise", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "zh-CN" });
  await player.open();
  await expect(player.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await player.press("开始游戏", "开战");
  const command = player.page.getByRole("textbox", { name: "指令" });
  for (const [typed, said] of [
    ["Ｂ７", /你：B7，(未中|命中)。电脑：/],
    ["k1", "K1 不在棋盘上"],
  ]) {
    await command.fill(typed);
    await command.press("Enter");
    await expect(player.status).toContainText(said);
  }
  await player.open("#/settings");
  await player.page.getByRole("radio", { name: "English" }).click();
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

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site can be installed", async ({ player, page }) => {
    await player.open();
    await isInstalled(page);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src } of JSON.parse(data).icons) expect(readSite().has(src)).toBe(true);
  });

  test("after one visit, everything works offline", async ({ player, page, site, context }) => {
    await player.open();
    await isInstalled(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.isDown = true;
    await context.setOffline(true);
    await player.open("?from=chat");
    await player.choose("Plane Mode", "Admiral");
    await player.press("Play", "Start");
    await player.enemy.waitFor();
    await player.fireAt((await player.target()).vital);
    await player.press("Review");
    await expect(page.getByRole("radio", { name: /\d+% accuracy Admiral/ })).toBeAttached();
  });

  test("a new build waits for the game's end, and never mixes with the old", async ({
    player,
    page,
    site,
  }) => {
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    const buildsUsed = () => [
      ...new Set(
        requested
          .splice(0)
          .join()
          .match(/(?<=-)[0-9a-f]{16}/g),
      ),
    ];
    await player.battle();
    await isInstalled(page);
    const old = await buildOf(page);
    await player.fireAt(["A1"]);

    site.publish(NEXT_BUILD);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.reload();
    await player.enemy.waitFor();
    await player.fireAt(["A2"]);
    await expect(player.button("Update")).toHaveCount(0);
    await player.giveUp();
    expect(buildsUsed()).toEqual([old]);

    await Promise.all([page.waitForEvent("load"), player.press("Update")]);
    await player.press("Same positions");
    await player.enemy.waitFor();
    await player.fireAt(["A1"]);
    expect(await buildOf(page)).not.toBe(old);
    expect(buildsUsed()).toEqual([await buildOf(page)]);
  });
});

test.describe(() => {
  test.use({ expectedErrors: /404|Failed to fetch|WebAssembly/ });

  test("a cached page whose files are gone mends itself", async ({ player, page, site }) => {
    // Caches the page and none of its code.
    await player.open("icon.svg");
    await page.evaluate(async (url) => void (await (await fetch(url)).text()), site.url);
    site.publish(NEXT_BUILD);
    await player.open();
    await expect(player.button("Play")).toBeVisible();
  });
});
