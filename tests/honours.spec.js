// The result, the ladder and the medals.
import { expect, frozen, test } from "./support/fixtures.js";

async function win(player, ...choices) {
  await player.battle(...choices);
  await player.fireAt((await player.target()).vital);
  await expect(player.verdict).toHaveText("Victory");
}

test.beforeEach(({ player }) => player.installClock());

test("a win pays in figures, stars and medals, and leads to the next opponent", async ({
  player,
  page,
}) => {
  await win(player, "Plane Mode", "Easy");
  await expect(player.status).toHaveText("You beat Pip, 3–0.");
  await expect(page.getByText("Not one plane lost.")).toBeVisible();
  await expect(page.locator(".tallies li")).toHaveText([
    "3 shots",
    "3/3 planes left",
    "100% Hit rate",
  ]);
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(page.getByRole("list", { name: "New medals" })).toContainText("Clean kill");

  await player.press("Next: Milo (Casual)", "Start", "Hint");
  const { vital, water } = await player.target();
  await player.fireAt([water[0], ...vital]);
  await expect(page.locator(".tallies li").first()).toHaveText("4 shots · best 3");
  await expect(page.getByText("Win without hints for the second star.")).toBeVisible();
  await expect(page.getByRole("list", { name: "New medals" })).toHaveCount(0);

  await player.press("Home");
  const level = (name) => page.getByRole("radio", { name });
  await expect(level("Casual")).toBeChecked();
  await expect(level("Easy")).toHaveAccessibleDescription(/^3 of 3 stars/);
  await expect(level("Casual")).toHaveAccessibleDescription(/^1 of 3 stars/);
  await player.choose("Classic");
  await expect(level("Easy")).toHaveAccessibleDescription(/^0 of 3 stars/);
});

test("a newcomer's first results lead to Plane Mode, and then to Patrol", async ({
  player,
  page,
}) => {
  await player.battle();
  await player.giveUp();
  await expect(page.getByText("every hit is a clue")).toBeVisible();
  await player.press("Try Plane Mode");
  await expect(page.getByRole("group", { name: "Planes" })).toBeVisible();
  await player.press("Start");
  await player.giveUp();
  await expect(page.getByText("even a miss is a clue")).toBeVisible();
  await player.press("Try Patrol");
  await expect(page).toHaveURL(/#\/patrol$/);
});

test("a defeat says how near it was, and is not on the chart", async ({ player, page }) => {
  await player.battle("Plane Mode", "Easy");
  await player.fireAt((await player.target()).vital.slice(0, 2));
  await player.giveUp();
  await expect(page.getByText("You were 1 nose from winning.")).toBeVisible();
  await expect(player.button(/^Next/)).toHaveCount(0);
  await player.open("#/record");
  await expect(page.getByRole("link", { name: /^Gave up · Easy · 2 shots/ })).toBeVisible();
  const chart = page.getByRole("img", { name: "Shots over time" });
  await expect(chart).toHaveCount(0);

  await win(player, "Plane Mode", "Easy");
  await player.open("#/record");
  await expect(chart.locator(".won")).toHaveAttribute("d", /^M[^M]+$/);
});

test("Share sends a sentence, a picture of the board and the link", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, url, files }) => {
      const { width, height } = await createImageBitmap(files[0]);
      window.shared = { text, url, type: files[0].type, width, height };
    };
  });
  await win(player, "Plane Mode", "Easy");
  await player.press("Share");
  await expect(player.dialog.getByRole("img", { name: "The final board" })).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toMatchObject({
      text: "I beat Pip (Easy) at Plane Mode in 3 shots.",
      url: expect.stringContaining("#/link/"),
      type: "image/png",
      width: 840,
      height: 1086,
    });
});

test("games stored by version 1 count, and Back from a review keeps the mode", async ({
  player,
  page,
}) => {
  const golden = frozen("storage-v1");
  await win(player, "Plane Mode", "Easy");
  const { games, totals } = (await player.storage())["battleship.record"];
  golden["battleship.record"].games.unshift(...games);
  golden["battleship.record"].totals.push(...totals);
  await player.restore(golden);

  await player.open("#/record");
  await player.showRecordOf("Plane Mode (12 squares)");
  const ladder = page.getByRole("list", { name: "Ladder" });
  await expect(ladder.getByRole("img").first()).toHaveAccessibleName("3 of 3 stars");
  await expect(page.getByRole("list", { name: "Medals" })).toContainText("Clean kill, earned.");
  await player.follow("Victory · Easy");
  await player.press("Back");
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("planes");
});

test("the opponent greets by name with the running score, and a phone shows no field", async ({
  player,
  page,
}) => {
  await player.deploy("Normal");
  await expect(page.getByText("Pinch (Normal)")).toBeVisible();
  await expect(player.command).toHaveCount(0);
  await player.press("Start");
  await player.giveUp();
  await player.press("New game");
  await expect(page.getByText("You 0 – 1 Pinch")).toBeVisible();
});

test("a hinted win asks for no star that is held, and one shot is not “shots”", async ({
  player,
  page,
}) => {
  await player.battle("Plane Mode", "Easy");
  await player.fireAt((await player.target()).vital);
  await player.press("Same positions", "Hint");
  await player.fireAt((await player.target()).vital);
  await expect(page.getByText("You already hold all three stars.")).toBeVisible();
  await player.press("Same positions");
  await player.enemy.waitFor();
  await player.fireAt((await player.target()).water.slice(0, 1));
  await player.giveUp();
  await expect(page.getByRole("listitem").filter({ hasText: /^1 shot · best 3/ })).toBeVisible();
  await expect(page.getByText("You never found a single plane.")).toBeVisible();
});
