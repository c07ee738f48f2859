// The service worker: playing offline, and moving from one build to the next.
import { expect, test } from "./support/fixtures.js";
import { nextBuild, readSite } from "./support/server.js";

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const languagesSent = ({ sent }) => [
  ...new Set(sent.flatMap(({ name }) => name.match(/(?<=^language-).*(?=-)/) ?? [])),
];

/** Waits until that build's cache holds the page and that language. */
async function expectStored(page, tag, build) {
  const files = ["index.html", `language-${tag}-${build ?? (await buildOf(page))}.json`];
  const holds = (files) => Promise.all(files.map(async (file) => !!(await caches.match(file))));
  await expect.poll(() => page.evaluate(holds, files)).toEqual([true, true]);
}

async function goOffline({ page, site }) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.isDown = true;
  await page.context().setOffline(true);
}

/** Deploys the next build, and waits until the browser has it ready. */
async function downloadUpdate({ page, site }) {
  site.publish(nextBuild());
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = async () => !!(await navigator.serviceWorker.ready).waiting;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

/** Lets the waiting build take over with no page of its own open, as closing every tab does. */
async function finishUpdate({ page }) {
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage("take over");
    await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  });
}

/** Does what the app does when the player picks a language. */
async function switchLanguage({ page }, tag, stored) {
  await page.evaluate((tag) => battleship.language(tag), tag);
  const settings = JSON.stringify({ version: 1, language: stored });
  await page.evaluate((text) => localStorage.setItem("battleship.settings", text), settings);
}

const emptyCaches = async () => {
  for (const name of await caches.keys()) await caches.delete(name);
};

test.use({ serviceWorkers: "allow", expectedErrors: /fetching the script|Failed to update/ });

test("the site can be installed", async ({ player, page }) => {
  await player.open();
  await isInstalled(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect(readSite().has(src)).toBe(true);
});

test("after one visit, everything works offline", async ({ player, page, site }) => {
  await player.open();
  await isInstalled(page);
  expect(languagesSent(site)).toEqual(["en"]);
  await goOffline(player);
  await player.open("?from=chat");
  await player.choose("Plane Mode", "Admiral");
  await player.press("Play", "Start");
  await player.enemy.waitFor();
  await player.fireAt((await player.target()).vital);
  await player.press("Review");
  await expect(page.getByRole("radio", { name: /\d+% accuracy Admiral/ })).toBeAttached();
});

test("a visit refills caches that something else has emptied", async ({ player, page }) => {
  await player.open();
  await isInstalled(page);
  await player.open("icon.svg");
  await page.evaluate(emptyCaches);
  await player.open();
  await expectStored(page, "en");
  await goOffline(player);
  await page.goto("about:blank");
  await player.battle();
  await player.fireAt(["B7"]);
  await expect(player.status).toContainText("Casual");
});

test("a link with an escaped # opens offline", async ({ player, page, site }) => {
  await player.open();
  await isInstalled(page);
  await goOffline(player);
  await player.open("%23/rules");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rules");
  expect(page.url()).toBe(`${site.url}#/rules`);
});

test("a language that was switched to opens offline", async ({ player, page }) => {
  await player.open();
  await isInstalled(page);
  await switchLanguage(player, "zh-Hans", "chinese");
  await expectStored(page, "zh-Hans");
  await goOffline(player);
  await page.reload();
  await expect(player.button("开始游戏")).toBeVisible();
});

test("an update brings only the language in use, and opens offline", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "zh-CN", serviceWorkers: "allow" });
  await player.open();
  await isInstalled(player.page);
  const old = await buildOf(player.page);
  await downloadUpdate(player);
  await finishUpdate(player);
  await goOffline(player);
  await player.page.reload();
  await expect(player.button("开始游戏")).toBeVisible();
  expect(await buildOf(player.page)).not.toBe(old);
  expect(languagesSent(player.site)).toEqual(["zh-Hans"]);
});

test("an update that cannot know the language brings them all", async ({ player, page, site }) => {
  await player.open();
  await isInstalled(page);
  await page.evaluate(emptyCaches);
  await downloadUpdate(player);
  const tags = await page.evaluate(() => battleship.languages.map(({ tag }) => tag));
  expect(languagesSent(site).sort()).toEqual(tags);
});

test("a new build waits for the game's end, and never mixes with the old", async ({
  player,
  page,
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

  await downloadUpdate(player);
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

test.describe(() => {
  test.use({ expectedErrors: /404/ });

  test("a language that a deploy has removed brings the new build", async ({ player, page }) => {
    await player.open();
    await isInstalled(page);
    const old = await buildOf(page);
    player.site.publish(nextBuild());
    await page.evaluate(() => {
      localStorage.setItem("battleship.settings", '{"version":1,"language":"chinese"}');
    });
    await page.reload({ waitUntil: "commit" });
    await expect(player.button("开始游戏")).toBeVisible();
    expect(await buildOf(page)).not.toBe(old);
  });
});
