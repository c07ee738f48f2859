// Every size is in gzipped bytes, as GitHub Pages sends them.
import { expect, test } from "./support/fixtures.js";
import { readSite } from "./support/server.js";

const WHOLE_SITE = 900_000;
const BEFORE_HOME = 250_000;
const BEFORE_FIRST_SHOT = 390_000;

/**
 * The files named `part-…`: one for each `#[lazy]` function, then `game-shared` for the code that
 * the game has in common with other parts, and `others-shared` for what only they have.
 */
const PARTS = {
  load: 157_000,
};
/** Those that a first game needs. */
const GAME = ["load"];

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
  await page.route(/\/part-/, (route) => {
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

test("Home answers with no later part, within its budget", async ({ player, page }) => {
  const sent = await withhold(player, []);
  await player.open();
  await player.choose("1986");
  await expect(page.locator("html")).toHaveAttribute("data-skin", "1986");
  expectWithin(BEFORE_HOME, sent(), "Before Home");
});

test("the first shot needs only the game's part, within its budget", async ({ player }) => {
  const sent = await withhold(player, GAME);
  await player.battle();
  await player.fireAt(["B7"]);
  const files = sent().filter((name) => !ENGINE.test(name));
  expectWithin(BEFORE_FIRST_SHOT, files, "Before the first shot");
});
