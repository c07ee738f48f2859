import { expect, test } from "./support/fixtures.js";
import {
  fireAt,
  heading,
  hiddenShips,
  miss,
  sinkFleet,
  stepsTo,
  takeGear,
} from "./support/patrol.js";

const squares = (page) => page.locator("[data-square]").allTextContents();

test("a whole patrol outlasts reloads, and a friend sails its link", async ({
  player,
  page,
  newPlayer,
}) => {
  await player.installClock();
  await player.open();
  await player.follow("Patrol");
  await player.press("Set sail");
  const firstFleet = await hiddenShips(player);
  const missed = await miss(player);
  const steps = stepsTo(firstFleet.flat(), missed);
  await expect(player.square(missed)).toHaveText(`${missed}, miss, ${steps} steps`);
  await expect(player.status).toContainText("16 shells left");
  const seen = await squares(page);
  for (const [square, ...said] of seen.map((name) => name.split(", "))) {
    const away = stepsTo([square], missed);
    const expected = away < steps ? "water" : away === steps ? "unknown,possible" : "unknown";
    if (away > 0 && said[0] !== "island") expect(said.join(), square).toBe(expected);
  }

  await page.reload();
  await expect.poll(() => squares(page)).toEqual(seen);
  await player.tap(missed);
  await expect(page.getByText("Earlier hits do not count.")).toBeVisible();
  await player.tap(seen.find((name) => name.endsWith("water")).split(",")[0]);
  await expect(player.status).toContainText("You keep the shell.");

  for (let hunt = 1; hunt < 9; hunt++) {
    await sinkFleet(player);
    if (hunt === 4) {
      const offers = await page.locator(".gear-offers").textContent();
      await page.reload();
      await expect(page.locator(".gear-offers")).toHaveText(offers);
    }
    await takeGear(player);
    await player.press(hunt % 2 ? "Rough sea" : "Calm sea");
    await expect(page.getByRole("heading", { name: `Hunt ${hunt + 1} of 9` })).toBeVisible();
  }
  await sinkFleet(player);
  await expect(player.verdict).toHaveText("Victory");
  const result = await page.getByText(/^All nine hunts won/).textContent();
  await player.press("Share");
  const shared = await player.dialog.getByRole("textbox").inputValue();
  expect(shared).toContain(`${"🟩".repeat(9)}\n${result}`);

  const friend = await newPlayer();
  const link = shared.split("\n").at(-1);
  await friend.page.goto(link.slice(0, -3));
  await expect(friend.alert).toContainText("The link was cut off.");
  await friend.page.goto(link);
  await expect(friend.page.getByText(result)).toBeVisible();
  await friend.press("Set sail");
  expect(await hiddenShips(friend)).toEqual(firstFleet);
  await friend.giveUp();
  await expect(friend.page.getByText(`Your friend did better: ${result}`)).toBeVisible();
  await expect(friend.square(firstFleet[0][0])).toContainText("Cruiser");
});

test("gear loads a weapon, and today's patrol leaves that one under way", async ({
  player,
  page,
}) => {
  await player.installClock();
  await player.open("#/patrol");
  await player.press("Set sail");
  await sinkFleet(player);
  await takeGear(player);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((it) => it.startsWith("battleship.patrol."));
    localStorage[key] = localStorage[key].replace(/(\|\d+\|)[a-z-]+/, "$1bomb-rack");
  });
  await page.reload();
  await player.press("Calm sea");
  const [[target]] = await hiddenShips(player);
  await player.press("Bomb");
  await fireAt(player, [target]);
  await page.reload();
  await player.press("Fire");
  await expect(player.status).toContainText(`Bomb at ${target}`);
  await expect(player.square(target)).toHaveText(/, (hit|sunk)/);
  await expect(player.button("Bomb")).toHaveCount(0);

  await player.open("#/patrol/today");
  await player.press("Set sail");
  await sinkFleet(player);
  await expect(heading(player, "choose_gear")).toBeVisible();
  await player.press("Take 3 shells instead", "Calm sea");
  await player.giveUp();
  await player.press("Home");
  await expect(page.getByRole("link", { name: /^Patrol.*Done today/ })).toBeVisible();
  await player.press("Continue");
  await expect(player.square(target)).toHaveText(/, (hit|sunk)/);
});
