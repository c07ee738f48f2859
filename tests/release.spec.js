import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { Player } from "./support/player.js";
import { host, nextBuild } from "./support/server.js";

const LINKS = JSON.parse(readFileSync(new URL("fixtures/links-v1.json", import.meta.url)));

test("the same files work at the root of a host", async ({ page }) => {
  const site = await host({ base: "/" });
  const player = new Player(page, site);
  await player.battle();
  await player.fireAt(["B7"]);
  await expect(player.status).toContainText("Casual");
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
    ["Ｂ７", /你：B7，(空|伤|毁)。休闲/],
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
    await page.route(/part-/, (route) => route.fulfill({ status: 404 }));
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
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review");
      expect(page.url()).toBe(`${site.url}#/link/${payload}`);
      site.close();
    });
  }

  test("any other missing address gets a sentence", async ({ player, page }) => {
    await player.open("no/such/page");
    await expect(page.getByText("There is no page at this address")).toBeVisible();
  });
});
