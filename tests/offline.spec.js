// The service worker: playing offline, and moving from one build to the next.
import { expect, test } from "./support/fixtures.js";
import { bytesOf, nextBuild, readSite } from "./support/server.js";

const buildOf = (page) => page.locator("meta[name=build]").getAttribute("content");
const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Waits until the caches hold every file of the site. */
async function expectStored(page) {
  const files = [...readSite().keys()].filter((name) => name !== "service-worker.js");
  const missing = async (files) => {
    const copies = await Promise.all(files.map((file) => caches.match(file)));
    return files.filter((_, index) => !copies[index]);
  };
  await expect.poll(() => page.evaluate(missing, files)).toEqual([]);
}

async function clearHttpCache(page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function goOffline({ page, site }) {
  await clearHttpCache(page);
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

test("after one visit, everything works offline", async ({ player, page }) => {
  await player.open();
  await isInstalled(page);
  await goOffline(player);
  await player.open("?from=chat");
  await player.choose("Plane Mode", "Admiral");
  await player.press("Play", "Start");
  await player.enemy.waitFor();
  await player.fireAt((await player.target()).vital);
  await player.press("Review");
  await expect(page.getByRole("radio", { name: /Aim score \d+ Otto/ })).toBeAttached();
});

test("a visit refills caches that something else has emptied", async ({ player, page }) => {
  await player.open();
  await isInstalled(page);
  await player.open("icon.svg");
  await page.evaluate(emptyCaches);
  await player.open();
  await expectStored(page);
  await goOffline(player);
  await page.goto("about:blank");
  await player.battle();
  await player.fireAt(["B7"]);
  await expect(player.status).toContainText("Milo");
});

test("a link with an escaped # opens offline", async ({ player, page, site }) => {
  await player.open();
  await isInstalled(page);
  await goOffline(player);
  await player.open("%23/rules");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rules");
  expect(page.url()).toBe(`${site.url}#/rules`);
});

test("a language that is first chosen offline works, and opens offline", async ({
  player,
  page,
}) => {
  await player.open();
  await isInstalled(page);
  await goOffline(player);
  await player.follow("Settings");
  await player.choose("Español");
  const heading = page.getByRole("heading", { name: player.reads("es").words.name("Settings") });
  await expect(heading).toBeVisible();
  await page.goto("about:blank");
  await player.open();
  await player.follow("Settings");
  await expect(heading).toBeVisible();
  await expect(player.alert).toHaveCount(0);
});

test("an update opens offline", async ({ newPlayer }) => {
  const player = (await newPlayer({ locale: "zh-CN", serviceWorkers: "allow" })).reads("zh-Hans");
  await player.open();
  await isInstalled(player.page);
  const old = await buildOf(player.page);
  await downloadUpdate(player);
  await finishUpdate(player);
  await goOffline(player);
  await player.page.reload();
  await player.press("Play");
  await expect(player.button("Start")).toBeVisible();
  expect(await buildOf(player.page)).not.toBe(old);
});

test.describe(() => {
  test.use({ expectedErrors: /integrity|digest/i });

  for (const [fault, spoil] of Object.entries({
    "a login page": () => ({ type: ".html", content: "<h1>Log in to the hotel's network</h1>" }),
    "its first half": (whole) => ({ content: whole.subarray(0, whole.length / 2) }),
  })) {
    // A route would turn off the browser's cache, which is where a bad copy stays.
    test(`wasm that is once answered with ${fault} is fetched afresh`, async ({
      player,
      page,
      site,
    }) => {
      const unspoilt = new Set([...readSite().keys()].filter((name) => name.endsWith(".wasm")));
      site.substitute = (name) => (unspoilt.delete(name) ? spoil(bytesOf(name)) : undefined);
      await player.battle();
      await player.fireAt(["A1"]);
      await isInstalled(page);
      expect([...unspoilt]).toEqual([]);

      await goOffline(player);
      await page.reload();
      await player.fireAt(["A2"]);
      await player.open("#/rules");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rules");
      await player.open("#/friend");
      await expect(page.getByRole("radio", { name: "Live" })).toBeVisible();
    });
  }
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
  test.use({ expectedErrors: /404|integrity|digest/i });

  test("a lost file that a deploy has removed brings the new build", async ({ player, page }) => {
    await player.open();
    await isInstalled(page);
    const old = await buildOf(page);
    // With no game open, nothing can refill the cache or fetch the update meanwhile.
    await player.open("icon.svg");
    player.site.publish(nextBuild());
    await page.evaluate(async (file) => {
      for (const name of await caches.keys()) await (await caches.open(name)).delete(file);
    }, `language-en-${old}.json`);
    await clearHttpCache(page);
    await page.goto(`${player.site.url}#/rules`, { waitUntil: "commit" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rules");
    expect(await buildOf(page)).not.toBe(old);

    await isInstalled(page);
    await goOffline(player);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rules");
    expect(await buildOf(page)).not.toBe(old);
  });
});
