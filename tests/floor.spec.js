// The oldest browsers that the game runs in. `cargo xtask browsers` plays in a real one.
import { ESLint } from "eslint";

import { aboveFloor } from "../xtask/floor/styles.js";
import { expect, test } from "./support/fixtures.js";
import { readSite, textOf } from "./support/server.js";

async function lint(code, filePath) {
  const [{ messages }] = await new ESLint().lintText(code, { filePath });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId === "browsers/floor");
}

test("the lint refuses styles above the floor", async () => {
  for (const styles of [
    "a:has(b) { color: red }",
    "a:popover-open { color: red }",
    'a { content: "x" / "" }',
    "a { --sea: light-dark(red, blue) }",
    "a { color: rgb(from var(--sea) r g b) }",
    "a { width: round(1px, 2px) }",
    "a { height: 1lh }",
    "a { text-wrap: balance }",
    "a { grid-template-columns: subgrid }",
    "a { transition-timing-function: linear(0, 1) }",
    "@starting-style { a { color: red } }",
    "@media (scripting: none) { a { color: red } }",
    "@container style(--x: 1) { a { color: red } }",
  ]) {
    expect.soft(await aboveFloor(styles), styles).not.toEqual([]);
  }
  expect(await aboveFloor("@supports (height: 1lh) { a { height: 1lh } }")).toEqual([]);
});

test("the lint refuses scripts above the floor", async () => {
  for (const code of [
    "Promise.withResolvers();",
    "URL.parse(location.href);",
    "requestIdleCallback(() => {});",
    "new Highlight();",
    "(element) => element.showPopover();",
    "(set) => set.isSubsetOf(set);",
  ]) {
    expect.soft(await lint(code, "public/boot.js"), code).not.toEqual([]);
  }
});

test("the built styles and scripts keep to the floor", async () => {
  const [, styles] = textOf("index.html").match(/<style>(.*?)<\/style>/s);
  expect(await aboveFloor(styles)).toEqual([]);
  expect(styles).toContain("-webkit-user-select");
  // These hold every call that the Rust makes to the browser.
  for (const name of [...readSite().keys()].filter((name) => /^battleship.*\.js$/.test(name))) {
    expect(await lint(textOf(name), "public/boot.js"), name).toEqual([]);
  }
});

test("each place has its colours, light and dark, with no light-dark()", async ({
  player,
  page,
}) => {
  await player.open();
  expect(await page.locator("style").textContent()).not.toContain("light-dark(");
  const seas = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const [level, place] of Object.entries({ Easy: "harbour", Normal: "reef", Hard: "sky" })) {
      await player.choose(level);
      const root = page.locator("html");
      await expect(root).toHaveAttribute("data-place", place);
      seas.push(await root.evaluate((it) => getComputedStyle(it).backgroundColor));
    }
  }
  expect(seas).not.toContain("rgba(0, 0, 0, 0)");
  expect(new Set(seas).size).toBe(6);
});

test("the script that turns old browsers away parses in them", async () => {
  const [, gate] = textOf("index.html").match(/<script>(.*?)<\/script>/s);
  expect(gate).toContain("boot_old_browser");
  const overrideConfig = { languageOptions: { ecmaVersion: 5, sourceType: "script" } };
  const [{ messages }] = await new ESLint({ overrideConfigFile: true, overrideConfig }).lintText(
    gate,
  );
  expect(messages).toEqual([]);
});

for (const [browser, age] of Object.entries({
  "Firefox 114": () => delete Array.prototype.toSorted,
  "Chrome 110": () => (CSS.supports = () => false),
})) {
  test(`a browser like ${browser} is asked to update`, async ({ player, page, site }) => {
    await page.addInitScript(age);
    await player.open();
    await expect(player.alert).toContainText("Update your browser");
    expect(site.sentLike(/\.wasm/)).toEqual([]);
  });
}
