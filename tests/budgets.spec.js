// Every size is in gzipped bytes, as GitHub Pages sends them.
import { expect, test } from "./support/fixtures.js";
import { readSite } from "./support/server.js";

const WHOLE_SITE = 900_000;
const BEFORE_HOME = 30_000;
const BEFORE_FIRST_SHOT = 330_000;

/** The files named `part-…`. `xtask/src/parts.rs` says what goes in each. */
const PARTS = {
  collection: 27_000,
  common: 4_000,
  filing: 1_000,
  friend: 11_000,
  game: 118_000,
  hunt: 2_000,
  link: 4_000,
  live: 80_000,
  more_games: 14_000,
  puzzle: 34_000,
  reading: 70_000,
  record: 40_000,
  result: 17_000,
  review: 30_000,
  rules: 5_000,
  settings: 6_000,
  shared: 56_000,
  solver: 16_000,
};
/** Those that a first game needs. */
const GAME = ["common", "game"];

const ENGINE = /^(battleship-worker|worker-loader)/;
const ICONS = /^(icon|manifest)/;

const partIn = (name) => name.match(/part-(.*)-/)?.[1];
const weigh = (names) => names.reduce((total, name) => total + readSite().get(name).length, 0);
const allFiles = () => [...readSite().keys()];

function expectWithin(budget, names, what) {
  console.log(`${what}: ${weigh(names)} of ${budget} bytes, in ${names.length} files`);
  expect.soft(weigh(names), what).toBeLessThanOrEqual(budget);
}

/** Leaves every later part unanswered but those wanted, and gives a list of what has been sent. */
async function withhold({ page, site }, wanted) {
  await page.route(/\/(part|later)-/, (route) => {
    if (wanted.includes(partIn(route.request().url()))) return route.continue();
  });
  return () => [...new Set(site.sent.map(({ name }) => name))].filter((name) => !ICONS.test(name));
}

test("the whole site keeps within its budget", () => {
  expectWithin(WHOLE_SITE, allFiles(), "The whole site");
});

test("each part has a budget, and keeps within it", () => {
  expect.soft(allFiles().map(partIn).filter(Boolean).sort()).toEqual(Object.keys(PARTS).sort());
  for (const [part, budget] of Object.entries(PARTS)) {
    const files = allFiles().filter((name) => partIn(name) === part);
    expectWithin(budget, files, `The part "${part}"`);
  }
});

test("Home answers with the first response alone, within its budget", async ({ player, page }) => {
  await page.route(/\.(css|js|json|wasm)/, () => {});
  await player.open();
  await player.choose("1986");
  await expect(page.locator("html")).toHaveAttribute("data-skin", "1986");
  expectWithin(BEFORE_HOME, ["index.html"], "Before Home");
});

test("the program takes charge of Home with no later part", async ({ player }) => {
  await withhold(player, []);
  await player.open();
  await player.page.locator("main.home:not(.still, [aria-busy])").waitFor();
  await player.press("House rules");
  await expect(player.dialog).toBeVisible();
});

test("the first shot needs only the game's part, within its budget", async ({ player }) => {
  const sent = await withhold(player, GAME);
  await player.battle();
  await player.square("B7").tap();
  await expect(player.square("B7")).toHaveAccessibleName(/miss|hit/);
  const files = sent().filter((name) => !ENGINE.test(name));
  expectWithin(BEFORE_FIRST_SHOT, files, "Before the first shot");
});
