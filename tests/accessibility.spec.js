import axe from "axe-core";

import { DESKTOP, expect, test } from "./support/fixtures.js";
import { tour } from "./support/tour.js";

const WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  const found = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations,
    WCAG_2_2_AA,
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const [name, options] of Object.entries({
  "light on a phone": { colorScheme: "light" },
  "dark on a desktop": { colorScheme: "dark", ...DESKTOP },
})) {
  test(`axe finds nothing on any screen, ${name}`, async ({ newPlayer }) => {
    test.setTimeout(300_000);
    const player = await newPlayer(options);
    await tour(player, async (screen) => {
      expect.soft(await violations(player.page), screen).toEqual([]);
    });
  });
}

test("every screen works at 200% text size, with forced colours", async ({ newPlayer }) => {
  const player = await newPlayer({ forcedColors: "active" });
  await player.page.addInitScript(() => {
    addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%"));
  });
  await tour(player, async (screen) => {
    const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, screen).toBeLessThanOrEqual(360);
  });
});

test("marks differ in shape, so they are distinct in greyscale", async ({ player, page }) => {
  await player.battle("Easy");
  const { units, water } = await player.target();
  await player.fireAt([water[0], ...units[4], units[0][0]]);
  const shapes = await page.locator(".first .field > svg").evaluate((svg) =>
    [".miss", ".hit", ".spent", ".sunk", ".last"].map((mark) => {
      const paths = [...svg.querySelectorAll(`:scope > ${mark} path`)];
      return paths.map((path) => path.getAttribute("d").replace(/M\d+ \d+/g, "")).join("");
    }),
  );
  expect(new Set(shapes.filter(Boolean)).size).toBe(5);
});

test("the heatmap's bands step evenly in greyscale", async ({ player, page }) => {
  await player.open("#/solver");
  const swatches = page.locator(".legend i");
  await expect(swatches).toHaveCount(5);
  const colours = await swatches.evaluateAll((all) =>
    all.map((swatch) => getComputedStyle(swatch).backgroundColor.match(/\d+/g)),
  );
  const greys = colours.map(([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue);
  greys.slice(1).forEach((grey, index) => expect(grey - greys[index]).toBeGreaterThan(20));
});
