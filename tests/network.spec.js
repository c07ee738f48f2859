// Downloads that fail, stall or crawl.
import { expect, test } from "./support/fixtures.js";

const FIRST_PART = /battleship_bg/;
const LATER_PARTS = /part-/;
const FILES = {
  "the first part": FIRST_PART,
  "the script": /battleship-[0-9a-f]{16}\.js/,
  "the language": /language-/,
  "a later part": LATER_PARTS,
};

const heading = (player) => player.page.getByRole("heading", { level: 1 });

/** Moves the page's clock on until it gives up, and then lets Retry mend things. */
async function expectNoticeAndRetry(player, mend) {
  await expect(async () => {
    await player.page.clock.fastForward(10_000);
    await expect(player.alert).toContainText("The network is down", { timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await expect(player.button("Retry")).toBeInViewport();
  await player.page.clock.resume();
  await mend();
  await player.press("Retry");
  await expect(heading(player)).toHaveText("Rules");
  await expect(player.alert).toHaveCount(0);
}

/** Drops every request for a later part. Resolves once one has been tried for a whole round. */
async function dropLaterParts({ page }) {
  const tries = new Map();
  await page.route(LATER_PARTS, (route) => route.abort());
  return {
    exhausted: page.waitForEvent("requestfailed", (request) => {
      tries.set(request.url(), (tries.get(request.url()) ?? 0) + 1);
      return tries.get(request.url()) === 3;
    }),
  };
}

test.use({ expectedErrors: /Failed to load/ });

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
      await page.clock.install();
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
      LATER_PARTS.test(name)
        ? response.write(body.subarray(0, body.length / 2), () => finish(response))
        : send(name, body, response);
    await player.page.clock.install();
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
  const { send } = site;
  site.send = async (name, body, response) => {
    if (!FIRST_PART.test(name)) return send(name, body, response);
    // Six seconds in all, which is longer than any silence that a first attempt puts up with.
    const slice = Math.ceil(body.length / 24);
    for (let start = 0; start < body.length; start += slice) {
      response.write(body.subarray(start, start + slice));
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
    response.end();
  };
  await player.open();
  await expect(player.button("Play")).toBeVisible();
  expect(site.sent.filter(({ name }) => FIRST_PART.test(name))).toHaveLength(1);
});

test("Home keeps working, and only a waiting player is told", async ({ player, page }) => {
  const { exhausted } = await dropLaterParts(player);
  await player.open();
  await exhausted;
  await player.choose("1986");
  await expect(page.locator("html")).toHaveAttribute("data-skin", "1986");
  await expect(player.alert).toHaveCount(0);

  await player.open("#/rules");
  await expect(player.alert).toContainText("The network is down");
  await page.goBack();
  await expect(player.button("Play")).toBeVisible();
  await expect(player.alert).toHaveCount(0);

  await page.unroute(LATER_PARTS);
  await player.press("Play");
  await expect(player.button("Start")).toBeVisible();
});

test("coming back online needs no Retry", async ({ player, page }) => {
  await page.route(LATER_PARTS, (route) => route.abort());
  await player.open("#/rules");
  await expect(player.alert).toContainText("The network is down");
  await page.context().setOffline(true);
  await page.unroute(LATER_PARTS);
  await page.context().setOffline(false);
  await expect(heading(player)).toHaveText("Rules");
});

test("one Retry also serves a download that was still hanging", async ({ player, page }) => {
  const hanging = [];
  let isMended = false;
  await page.route(FIRST_PART, (route) => (isMended ? route.continue() : route.abort()));
  await page.route(/language-/, (route) => {
    if (isMended) return route.continue();
    // Its last attempt of the round outlives the other file's.
    if (hanging.push(route) < 3) return route.abort();
  });
  await player.open("#/rules");
  await expect(player.button("Retry")).toBeVisible();
  await expect.poll(() => hanging.length).toBe(3);
  isMended = true;
  await player.press("Retry");
  await hanging[2].abort();
  await expect(heading(player)).toHaveText("Rules");
});
