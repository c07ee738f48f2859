// Quick, Salvo, Sea Battle, German, and rules of one's own.
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { MORE_GAMES } from "./support/player.js";

const ring = (squares) => {
  const near = (a, b) =>
    Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) < 2 && Math.abs(a.slice(1) - b.slice(1)) < 2;
  return (square) => squares.some((own) => near(own, square));
};

test.beforeEach(({ player }) => player.installClock());

test("Salvo: a whole game by touch, and its stars", async ({ player, page }) => {
  await player.battle("Salvo", "Easy");
  const { vital, water } = await player.target();
  const squares = [...vital, ...water];
  for (let replies = 0; !(await player.verdict.isVisible());) {
    while (!/ready/.test(await player.status.textContent())) await player.tap(squares.shift());
    await player.press("Fire");
    await player.awaitReplies(replies + 1);
    replies = await player.replies.count();
  }
  await expect(player.verdict).toHaveText("Victory");
  await player.press("Home");
  await expect(page.getByRole("radio", { name: "Easy" })).toHaveAccessibleDescription(/^[23] of 3/);
});

for (const game of Object.keys(MORE_GAMES)) {
  test(`${game}: Admiral, the hint, review and the solver know it`, async ({ player, page }) => {
    await player.battle(game, "Admiral");
    await player.press("Hint");
    await expect(player.status).toContainText("Try");
    await expect(player.enemy.getByRole("button", { name: /suggested/ })).toHaveCount(
      game === "Salvo" ? 5 : 1,
    );
    const { water } = await player.target();
    await player.type(...(game === "Salvo" ? [...water.slice(0, 5), "fire"] : [water[0]]));
    await player.awaitReplies(game === "Salvo" ? 5 : 1);
    await player.giveUp();
    await expect(player.verdict).toHaveText("Defeat");
    await player.press("Review");
    await expect(page.getByRole("radio", { name: /^Aim score \d+ You/ })).toBeAttached();
    await player.press("Home");
    await expect(page.getByRole("radio", { name: game })).toBeChecked();
    await player.open("#/solver");
    await player.choose(game === "Salvo" ? "Classic" : game);
    await expect(player.status).toContainText("Try");
  });
}

test("a volley can be changed until Fire, and survives a reload", async ({ player, page }) => {
  await player.battle("Salvo", "Easy");
  for (const square of ["A1", "B2", "C3", "D4"]) await player.tap(square);
  await expect(player.button("Fire")).toBeDisabled();
  await player.type("fire");
  await expect(player.status).toContainText("Aim at 5 squares first.");
  await page.reload();
  for (const square of ["E5", "F6"]) await player.tap(square);
  await expect(player.status).toContainText("tap an aimed square to take it back");
  for (const square of ["B2", "F6"]) await player.tap(square);
  expect((await player.secrets()).shots).toEqual([]);
  await player.press("Fire");
  await player.awaitReplies(4);
  expect((await player.secrets()).shots.slice(0, 5)).toEqual(["A1", "C3", "D4", "E5", "F6"]);

  await player.giveUp();
  await player.press("Review", "Next", "Next");
  const board = page.getByRole("table", { name: "Enemy waters" });
  await expect(board.getByRole("cell", { name: /same volley/ })).toHaveCount(4);
  await expect(board.getByRole("cell", { name: /unknown/ })).toHaveCount(100);
});

test("Salvo says why it cannot be a duel", async ({ player, page }) => {
  await player.open();
  await player.setUp("Salvo", "Duel by link");
  await expect(page.getByText("how many shots you get depends on your friend’s")).toBeVisible();
  await expect(player.button("Play")).toBeDisabled();
});

test("ships that keep apart claim water, in deployment and in battle", async ({ player }) => {
  await player.deploy("Sea Battle");
  await player.type("clear", "A1 D1");
  await expect(player.square("E2")).toHaveAccessibleName("E2, water, beside a ship");
  await player.type("E2 G2");
  await expect(player.status).toContainText("too close to the Battleship");
  await player.press("Random", "Start");
  await player.enemy.waitFor();
  const { units, water } = await player.target();
  await player.type(...units[9]);
  const around = water.filter(ring(units[9]));
  await expect(player.enemy.getByRole("button", { name: /, water$/ })).toHaveText(
    around.map((it) => `${it}, water`),
  );
  await player.type(around[0]);
  await expect(player.status).toContainText(`${around[0]} is water`);
  expect((await player.secrets()).shots).toEqual(units[9]);
});

test("rules of one's own are checked as typed, shared, played and kept apart", async ({
  player,
  page,
  newPlayer,
}) => {
  const fill = (name, value) => page.getByRole("spinbutton", { name }).fill(value);
  await player.open("#/games");
  await player.follow("Your own");
  for (const [name, value, said] of [
    ["Columns", "40", "must be 5 to 12 squares"],
    ["Columns", "5", "5 × 8"],
    ["Ships of 5 squares", "9", "1 to 12 ships"],
    ["Ships of 5 squares", "7", "does not fit"],
  ]) {
    await fill(name, value);
    await expect(player.status).toContainText(said);
  }
  await expect(player.button("Use these rules")).toBeDisabled();
  await fill("Ships of 5 squares", "0");
  await player.press("Fewer: Ships of 3 squares", "Fewer: Ships of 3 squares");
  await player.click(page.getByText("More options"));
  await player.tick("Ships may touch", false);
  await player.choose("Fire again");
  const sample = page.getByRole("table", { name: "A sample fleet" });
  await expect(sample.getByRole("cell", { name: /, [A-Z]/ })).toHaveCount(7);
  await player.press("Share");
  const [link] = (await player.dialog.getByRole("textbox").inputValue()).match(/http.*/);
  expect(link).toContain("#/own/5x8:4,2,1:apart:again");

  const friend = await newPlayer();
  await friend.page.goto(link);
  await friend.press("Use these rules", "Play", "Start");
  await friend.enemy.waitFor();
  await friend.type(...(await friend.target()).vital);
  await expect(friend.verdict).toHaveText("Victory");
  await friend.open("#/record");
  await expect(friend.page.getByRole("option", { selected: true })).toHaveText(
    "5×8 · 4 2 1 · apart · fire again",
  );
  await friend.press("Play");
  await expect(friend.page.getByRole("grid", { name: "Your fleet" })).toBeVisible();
  await friend.open("#/record");
  await friend.showRecordOf("Classic");
  await expect(friend.page.getByText("No finished games")).toBeVisible();

  await friend.open();
  await friend.setUp("Quick", "Salvo", "German");
  await friend.follow("More games");
  await expect(friend.page.getByRole("radio", { name: "Your own" })).toHaveAccessibleDescription(
    /^5×8/,
  );
});

test("a link with rules that cannot be played names the cause", async ({ player }) => {
  for (const [rules, cause] of [
    ["5x5:5,5,5,1:apart", "does not fit"],
    ["99x5:2", "5 to 12 squares"],
    ["7x7:9", "1 to 5 squares long"],
    ["7x7:3:silent:salvo", "needs sinkings announced"],
    ["7x7:plane:islands=C3", "cannot have islands"],
    ["%3Cb%3Ex", "are written like"],
  ]) {
    await player.open(`#/own/${rules}`);
    await expect(player.status).toContainText(cause);
  }
});

test("a link to a game that the sheet cannot describe shows no fields", async ({
  player,
  page,
}) => {
  await player.open("#/own/1986");
  await expect(player.status).toContainText("26 × 9");
  await expect(page.getByRole("spinbutton")).toHaveCount(0);
});

test("choosing an outline leaves the choice of game alone", async ({ player, page }) => {
  await player.open();
  await player.setUp("10 squares, traditional");
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Plane Mode" })).toHaveAccessibleDescription(
    /10 squares/,
  );
});

test("whoever is invited sees the rules before deploying", async ({ player, page, newPlayer }) => {
  await player.deploy("German", "Duel by link");
  await player.press("Start");
  const friend = await newPlayer();
  await friend.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(
    friend.page.getByText(/^German: .* 5, 4, 4, 3.*may not touch.*another shot/),
  ).toBeInViewport();
  await friend.press("Start");
  await friend.enemy.waitFor();
  await friend.type(...(await friend.target("duel")).vital);
  await page.goto(await friend.page.getByRole("textbox", { name: "Link" }).inputValue());
  await player.enemy.waitFor();
  await player.type((await player.target("duel")).water[0]);
  await expect(player.status).toHaveText(/^Friend beat you, 30–0/);
});

test("Salvo passes the device after each volley", async ({ player }) => {
  await player.deploy("Salvo", "Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
  await player.type(...(await player.target()).water.slice(0, 5), "fire");
  await expect(player.dialog).toContainText("Player 1: 5 misses.");
});

test.describe(() => {
  test.use(DESKTOP);

  test("arrow keys pass through More games, and Enter chooses", async ({ player, page }) => {
    await player.open("#/games");
    await page.getByRole("radio", { name: "Quick" }).focus();
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expect(player.button("Play")).toBeVisible();
    await expect(page.getByRole("radio", { name: "Sea Battle" })).toBeChecked();

    await player.follow("More games");
    await page.getByRole("radio", { name: "German" }).press("Enter");
    await expect(player.button("Play")).toBeVisible();
    await expect(page.getByRole("radio", { name: "German" })).toBeChecked();
  });
});

test("in mid-turn, the curtain and Continue tell how Pass & Play stands", async ({
  player,
  page,
}) => {
  await player.deploy("German", "Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
  const [square] = (await player.target()).vital;
  await player.type(square);
  await expect(player.square(square)).toHaveAccessibleName(/hit/);
  await page.reload();
  await expect(player.dialog).toContainText(`Player 1: ${square}, hit.`);
  await player.press("Leave for now");
  await expect(page.getByText("Player 1 fires next")).toBeVisible();
});
