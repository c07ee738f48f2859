// What `public/boot.js` knows of languages before the app has started.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { expect, test } from "./support/fixtures.js";

const LOCALES = join(import.meta.dirname, "../locales");
const read = (tag) => JSON.parse(readFileSync(join(LOCALES, `${tag}.json`)));
const TAGS = readdirSync(LOCALES).map((name) => basename(name, ".json"));

test("every file in locales/ is on offer, whole, and is fetched once", async ({ player, page }) => {
  await player.open("#/rules");
  await expect(page.getByText("trademark")).toBeVisible();
  expect(await page.evaluate(() => battleship.languages)).toEqual(
    TAGS.toSorted().map((tag) => ({ tag, name: read(tag).language_name })),
  );
  for (const tag of [...TAGS, ...TAGS]) {
    expect(await page.evaluate((tag) => battleship.language(tag), tag)).toEqual(read(tag));
  }
  expect(player.site.languagesSent().sort()).toEqual(TAGS.toSorted());
});

test("the preferred language is the browser's first that has a file", async ({ player, page }) => {
  await player.open();
  const prefer = (value) => {
    Object.defineProperty(navigator, "languages", { value, configurable: true });
    return battleship.preferredLanguage();
  };
  for (const [languages, tag] of [
    [["en-GB", "zh-CN"], "en"],
    [["tlh", "zh-cn", "en"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["tlh", "not a tag"], "en"],
    [[], "en"],
  ]) {
    expect(await page.evaluate(prefer, languages), String(languages)).toBe(tag);
  }
});

for (const [locale, settings, tag] of [
  ["zh-CN", '{"language":null}', "zh-Hans"],
  ["zh-CN", '{"language":"english"}', "en"],
  ["en-GB", '{"language":"chinese"}', "zh-Hans"],
  ["en-GB", '{"language":"zh-Hans"}', "zh-Hans"],
  ["zh-CN", '{"language":"tlh"}', "zh-Hans"],
  ["zh-CN", "{damaged", "zh-Hans"],
]) {
  test(`${locale} with ${settings} fetches ${tag} beside the wasm`, async ({ newPlayer }) => {
    const player = await newPlayer({ locale });
    const { page, site } = player;
    await page.addInitScript((text) => localStorage.setItem("battleship.settings", text), settings);
    await page.route(/\.wasm/, () => {});
    await player.open();
    await expect(page.getByRole("heading")).toHaveText(read(tag).title);
    await expect.poll(site.languagesSent).toEqual([tag]);
  });
}
