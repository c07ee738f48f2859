import { DESKTOP, expect, test } from "./support/fixtures.js";
import { Words } from "./support/words.js";

const russian = async (newPlayer, options) =>
  (await newPlayer({ locale: "ru-RU", ...options })).reads("ru");

async function battle(player, ...choices) {
  await player.open();
  await player.choose(...choices);
  await player.press("Play", "Start");
  await player.enemy.waitFor();
}

const labels = ({ page }) => page.locator(".first .labels").filter({ hasText: /[AА]/ });

/** Playwright's keyboard has only a US layout. */
async function pressKey({ page }, key, code) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
}

for (const [locale, game, counts] of [
  ["ru", "Морской бой", ["1 выстрел", "2 выстрела", "5 выстрелов", "21 выстрел"]],
  ["de", "Deutsche Art", ["1 Schuss", "2 Schüsse", "5 Schüsse", "21 Schüsse"]],
  ["es", "Clásico", ["1 tiro", "2 tiros", "5 tiros", "21 tiros"]],
]) {
  test(`${locale} starts on its own game, and counts 1, 2, 5 and 21`, async ({ newPlayer }) => {
    const player = (await newPlayer({ locale })).reads(locale);
    await player.installClock();
    await player.open();
    await expect(player.page.getByRole("radio", { name: game, exact: true })).toBeChecked();
    await player.open("#/daily");
    await player.enemy.waitFor();
    const { water } = await player.target("daily");
    for (let shots = 1; shots <= 21; shots++) {
      await player.type(await player.nameOf(water[shots - 1]));
      const count = counts.find((it) => parseInt(it) === shots);
      if (count) await expect(player.page.getByRole("main")).toContainText(`${count} ·`);
    }
  });
}

test("every language has each plural form that its counts can take", () => {
  for (const tag of ["en", "de", "es", "ru", "zh-Hans"]) {
    const { sentences } = new Words(tag);
    const forms = [1, 2, 5, 21].map((count) => new Intl.PluralRules(tag).select(count));
    const wanted = Object.keys(sentences)
      .filter((key) => key.endsWith("_other"))
      .flatMap((key) => forms.map((form) => key.replace(/other$/, form)));
    expect(
      wanted.filter((key) => !(key in sentences)),
      tag,
    ).toEqual([]);
  }
});

test("Russian columns are Cyrillic to read, hear and type, and Latin in the save", async ({
  newPlayer,
}) => {
  const player = await russian(newPlayer, DESKTOP);
  await battle(player, "Classic");
  await expect(labels(player)).toHaveText("АБВГДЕЖЗИК");
  await expect(player.square("В7")).toHaveAttribute("data-square", "C7");

  await player.type("B7");
  await expect(player.status).toContainText("Столбцы здесь — А, Б, В, Г");
  await player.type("л7");
  await expect(player.status).toContainText("Л7 — за краем поля");
  await player.square("А1").focus();
  for (const key of ["e", "7", "Enter"]) await player.page.keyboard.press(key);
  await expect(player.status).toContainText("Столбцы здесь");
  expect((await player.secrets()).shots).toEqual([]);

  await pressKey(player, "е", "KeyT");
  for (const key of ["7", "Enter"]) await player.page.keyboard.press(key);
  await expect(player.status).toContainText(/Вы: Е7, (мимо|ранил)/);
  await player.awaitReplies(1);
  await player.type("в7");
  await player.awaitReplies(2);
  const { shots } = await player.secrets();
  expect([shots[0], shots[2]]).toEqual(["F7", "C7"]);
  await expect(player.page.getByRole("main")).not.toContainText(/[A-Z]\d/);
});

test("1986 is too wide for the Russian letters, and keeps the Latin", async ({ newPlayer }) => {
  const player = await russian(newPlayer, DESKTOP);
  await player.open("#/games");
  await player.click(player.page.getByRole("radio", { name: "1986" }));
  await player.press("Play", "Start");
  await expect(labels(player)).toHaveText("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  await player.type("В7");
  await expect(player.status).toContainText("Столбцы здесь — A, B, C, D");
  await player.type("B7");
  await expect(player.status).toContainText("Вы: B7");
});

test("Chinese planes answer 空, 伤 and 毁", async ({ newPlayer }) => {
  const player = (await newPlayer({ locale: "zh-CN" })).reads("zh-Hans");
  await battle(player, "Plane Mode");
  const { water, units, vital } = await player.target();
  const wing = units[0].find((square) => !vital.includes(square));
  await player.fireAt([water[0], wing, vital[0]]);
  await expect(player.square(water[0])).toHaveText(/, 空/);
  await expect(player.square(wing)).toHaveText(/, 伤/);
  await expect(player.square(vital[0])).toHaveText(/, 毁/);
});

test("Settings says that a model made the translations", async ({ player, page }) => {
  await player.open("#/settings");
  await expect(page.getByText("translated from English by a language model")).toBeVisible();
  await player.choose("Español");
  await expect(page.getByText("por un modelo de lenguaje")).toBeVisible();
});
