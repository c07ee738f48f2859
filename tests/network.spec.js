// Downloads that fail, stall or crawl.
import { setTimeout as pause } from "node:timers/promises";

import { expect, test } from "./support/fixtures.js";
import { BINDINGS, ENGINE, LAZY_PARTS, PROGRAM } from "./support/server.js";

const FILES = {
  "the program": PROGRAM,
  "the script": BINDINGS,
  "the language": /language-/,
  "a lazy part": LAZY_PARTS,
};

const heading = (player) => player.page.getByRole("heading", { level: 1 });
const networkDown = (player) => player.alert.filter({ hasText: "The network is down" });
const notice = ({ page, words }, key) => page.getByText(words.of(key)).first();

/** Once the network is mended, the page may go on by itself before the press lands. */
const pressRetry = ({ page }) => page.locator("#network-down button").dispatchEvent("click");

/** Moves the page's clock on until it gives up, and then lets Retry mend things. */
async function expectNoticeAndRetry(player, mend) {
  await player.passTimeUntil(networkDown(player));
  await expect(player.button("Retry")).toBeInViewport();
  await mend();
  await pressRetry(player);
  await expect(heading(player)).toHaveText("Rules");
  await expect(player.alert).toHaveCount(0);
}

/** Lets that file through again, and has the browser say that it is back online. */
async function comeBackOnline({ page }, file) {
  await page.context().setOffline(true);
  await page.unroute(file);
  await page.context().setOffline(false);
}

/** Runs in the page. */
function countChunks() {
  const { read } = ReadableStreamDefaultReader.prototype;
  window.chunks = 0;
  ReadableStreamDefaultReader.prototype.read = async function () {
    const chunk = await read.call(this);
    window.chunks++;
    return chunk;
  };
}

/**
 * Has that file arrive a few bytes at a time, until `finish`. `goOnFor` lets the page's time pass
 * with some bytes in each second of it. Call before opening the site.
 */
async function trickle(player, file) {
  const [{ page, site }, drop] = [player, 64];
  const { send } = site;
  let isSlow = true;
  site.send = async (name, body, response) => {
    while (isSlow && file.test(name) && body.length > drop && !response.destroyed) {
      response.write(body.subarray(0, drop));
      body = body.subarray(drop);
      await pause(40);
    }
    send(name, body, response);
  };
  await page.addInitScript(countChunks);
  return {
    async goOnFor(seconds) {
      for (let second = 0; second < seconds; second++) {
        const before = await page.evaluate(() => window.chunks);
        await page.waitForFunction((before) => window.chunks > before, before, { polling: 25 });
        await player.wait(1000);
      }
    },
    finish: () => (isSlow = false),
  };
}

test.use({ expectedErrors: /Failed to load/ });
test.beforeEach(({ player }) => player.installClock());

for (const [what, file] of Object.entries(FILES)) {
  test(`${what} is asked for again when the connection drops`, async ({ player, page }) => {
    await page.route(file, (route) => route.abort(), { times: 1 });
    await player.open("#/rules");
    await expect(heading(player)).toHaveText("Rules");
    await expect(player.alert).toHaveCount(0);
  });

  for (const [fault, inject] of Object.entries({
    drops: (route) => route.abort(),
    hangs: () => {},
  })) {
    test(`${what} that always ${fault} gets a sentence and Retry`, async ({ player, page }) => {
      let isMended = false;
      await page.route(file, (route) => (isMended ? route.continue() : inject(route)));
      await page.goto(`${player.site.url}#/rules`, { waitUntil: "domcontentloaded" });
      await expectNoticeAndRetry(player, () => (isMended = true));
    });
  }
}

for (const [fault, finish] of Object.entries({
  drops: (response) => response.destroy(),
  hangs: () => {},
})) {
  test(`a part that ${fault} half-way gets a sentence and Retry`, async ({ player, site }) => {
    const { send } = site;
    site.send = (name, body, response) =>
      LAZY_PARTS.test(name)
        ? response.write(body.subarray(0, body.length / 2), () => finish(response))
        : send(name, body, response);
    await player.open("#/rules");
    await expectNoticeAndRetry(player, () => (site.send = send));
  });
}

test("a login page in place of a file is not taken for it", async ({ player, page }) => {
  for (const file of Object.values(FILES)) {
    const login = { contentType: "text/html", body: "<h1>Log in to the hotel's network</h1>" };
    await page.route(file, (route) => route.fulfill(login), { times: 1 });
  }
  await player.open("#/rules");
  await expect(heading(player)).toHaveText("Rules");
});

test("a slow download is left to finish", async ({ player, site }) => {
  const download = await trickle(player, PROGRAM);
  await player.open("#/rules");
  // Longer than any silence that is put up with.
  await download.goOnFor(21);
  download.finish();
  await expect(heading(player)).toHaveText("Rules");
  expect(site.sentLike(PROGRAM)).toHaveLength(1);
});

test("a shot fired before the engine has arrived waits for it, and says so", async ({
  player,
  site,
}) => {
  const download = await trickle(player, ENGINE);
  await player.battle();
  await player.tap("B7");
  // Longer than a worker that does not answer is given.
  await download.goOnFor(21);
  await expect(notice(player, "notice_engine_downloading")).toBeVisible();
  await expect(notice(player, "notice_engine_down")).toBeHidden();
  download.finish();
  await player.awaitReplies(1);
  await expect(notice(player, "notice_engine_downloading")).toBeHidden();
  await expect(player.alert).toHaveCount(0);
  expect(site.sentLike(ENGINE)).toHaveLength(1);
});

test("an engine that cannot be fetched joins in once the network is back", async ({
  player,
  page,
}) => {
  await page.route(ENGINE, (route) => route.abort());
  await player.battle();
  await player.tap("B7");
  await player.passTimeUntil(notice(player, "notice_engine_downloading"));
  await comeBackOnline(player, ENGINE);
  await player.awaitReplies(1);
  await expect(player.alert).toHaveCount(0);
});

test("a language that cannot be fetched says so, and the game carries on in English", async ({
  player,
  page,
}) => {
  const [spanish, missing] = [/language-es/, notice(player, "notice_language_missing")];
  await page.route(spanish, (route) => route.abort());
  await player.open("#/settings");
  await player.choose("Español");
  await player.passTimeUntil(missing);
  await page.reload();
  await player.passTimeUntil(missing);
  await expect(heading(player)).toHaveText("Settings");

  await comeBackOnline(player, spanish);
  await expect(heading(player)).toHaveText(player.reads("es").words.of("settings"));
  await expect(player.alert).toHaveCount(0);
});

test("a whole first game needs no lazy part", async ({ player, page }) => {
  await page.route(LAZY_PARTS, (route) => route.abort());
  await player.battle("Plane Mode", "Easy");
  const [first, ...rest] = (await player.target()).vital;
  await player.fireAt([first]);
  await page.reload();
  await player.fireAt(rest);
  await expect(player.verdict).toHaveText("Victory");
  await expect(player.alert).toHaveCount(0);
});

test("Home keeps working, and only a waiting player is told", async ({ player, page }) => {
  await page.route(LAZY_PARTS, (route) => route.abort());
  await player.open();
  await player.follow("Rules");
  await player.passTimeUntil(networkDown(player));
  await page.goBack();
  await player.choose("Admiral");
  await expect(page.locator("html")).toHaveAttribute("data-place", "deep");
  await expect(player.alert).toHaveCount(0);

  await page.unroute(LAZY_PARTS);
  await player.follow("Rules");
  await expect(heading(player)).toHaveText("Rules");
});

test("coming back online needs no Retry", async ({ player, page }) => {
  await page.route(LAZY_PARTS, (route) => route.abort());
  await player.open("#/rules");
  await player.passTimeUntil(networkDown(player));
  await comeBackOnline(player, LAZY_PARTS);
  await expect(heading(player)).toHaveText("Rules");
});

test("a silent download goes on by itself, with no word from the browser", async ({
  player,
  page,
}) => {
  let isMended = false;
  await page.route(PROGRAM, (route) => isMended && route.continue());
  await page.goto(`${player.site.url}#/rules`, { waitUntil: "domcontentloaded" });
  await player.passTimeUntil(networkDown(player));
  await player.wait(20_000);
  await expect(networkDown(player)).toBeVisible();
  isMended = true;
  await player.passTimeUntil(heading(player).filter({ hasText: "Rules" }));
  await expect(player.alert).toHaveCount(0);
});

test("Retry asks again at once", async ({ player, page }) => {
  let asked = 0;
  await page.route(PROGRAM, () => void asked++);
  await page.goto(`${player.site.url}#/rules`, { waitUntil: "domcontentloaded" });
  await player.passTimeUntil(networkDown(player));
  await expect(async () => {
    await player.wait(1000);
    expect(asked).toBeGreaterThan(3);
  }).toPass({ intervals: [0] });
  // That attempt hangs, and the stopped clock would never end it.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  const before = asked;
  await player.button("Retry").click();
  await expect.poll(() => asked).toBeGreaterThan(before);
});

test("one Retry also serves a download that was still hanging", async ({ player, page }) => {
  const hanging = [];
  let isMended = false;
  await page.route(PROGRAM, (route) => (isMended ? route.continue() : route.abort()));
  await page.route(/language-/, (route) => {
    if (isMended) return route.continue();
    // Its last attempt of the round outlives the other file's.
    if (hanging.push(route) < 3) return route.abort();
  });
  await player.open("#/rules");
  await expect(player.button("Retry")).toBeVisible();
  await expect.poll(() => hanging.length).toBeGreaterThanOrEqual(3);
  isMended = true;
  await pressRetry(player);
  await hanging[2].abort();
  await expect(heading(player)).toHaveText("Rules");
});
