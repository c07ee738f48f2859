// Every size is in gzipped bytes, as GitHub Pages sends them.
import { expect, test } from "./support/fixtures.js";
import { readSite } from "./support/server.js";

const WHOLE_SITE = 900_000;
const BEFORE_HOME = 250_000;
const BEFORE_FIRST_SHOT = 390_000;

/** For each `#[lazy]` function: its own file, and those it shares with any part but the game. */
const PARTS = {
  load: 157_000,
};
/** The part that a first game needs. */
const GAME = "load";

const ENGINE = /^(battleship-worker|worker-loader)/;
const ICONS = /^(icon|manifest)/;

/** A later part's file is named `part-USER-USER-BUILD.wasm`. */
const usersOf = (name) => (name.startsWith("part-") ? name.split("-").slice(1, -1) : []);
const weigh = (names) => names.reduce((total, name) => total + readSite().get(name).length, 0);
const allFiles = () => [...readSite().keys()];

function expectWithin(budget, names, what) {
  console.log(`${what}: ${weigh(names)} of ${budget} bytes, in ${names.length} files`);
  expect.soft(weigh(names), what).toBeLessThanOrEqual(budget);
}

/** Leaves every later part unanswered but those wanted, and gives a list of what has been sent. */
async function withhold({ page, site }, isWanted) {
  await page.route(/\/part-/, (route) => {
    if (isWanted(usersOf(route.request().url().split("/").pop()))) return route.continue();
  });
  return () => [...new Set(site.sent.map(({ name }) => name))].filter((name) => !ICONS.test(name));
}

test("the whole site keeps within its budget", () => {
  expectWithin(WHOLE_SITE, allFiles(), "The whole site");
});

test("each part has a budget, and keeps within it", () => {
  expect(new Set(allFiles().flatMap(usersOf))).toEqual(new Set(Object.keys(PARTS)));
  for (const [part, budget] of Object.entries(PARTS)) {
    const isCounted = (users) => users.includes(part) && (part === GAME || !users.includes(GAME));
    const files = allFiles().filter((name) => isCounted(usersOf(name)));
    expectWithin(budget, files, `The part "${part}"`);
  }
});

test("Home answers with no later part, within its budget", async ({ player, page }) => {
  const sent = await withhold(player, () => false);
  await player.open();
  await player.choose("1986");
  await expect(page.locator("html")).toHaveAttribute("data-skin", "1986");
  expectWithin(BEFORE_HOME, sent(), "Before Home");
});

test("the first shot needs only the game's part, within its budget", async ({ player }) => {
  const sent = await withhold(player, (users) => users.includes(GAME));
  await player.battle();
  await player.fireAt(["B7"]);
  const files = sent().filter((name) => !ENGINE.test(name));
  expectWithin(BEFORE_FIRST_SHOT, files, "Before the first shot");
});
