import { expect, test } from "./support/fixtures.js";

// Playwright turns the cache off unless told otherwise.
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: ["--enable-bfcache"],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

test("a page restored from the back/forward cache shows the curtain", async ({ player, page }) => {
  await player.deploy("Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
  await expect(player.enemy).toBeVisible();
  await page.evaluate(() => {
    addEventListener("pageshow", ({ persisted }) => {
      const has = (selector) => document.querySelector(selector) !== null;
      console.log(`restored ${persisted}, curtain ${has(".curtain")}, fleet ${has(".unit")}`);
    });
  });
  await player.open("icon.svg");
  const report = page.waitForEvent("console", (message) => message.text().startsWith("restored"));
  await page.evaluate(() => history.back());
  expect((await report).text()).toBe("restored true, curtain true, fleet false");
});
