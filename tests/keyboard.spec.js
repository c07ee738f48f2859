import { DESKTOP, expect, test } from "./support/fixtures.js";
import { MODES } from "./support/player.js";

test.use(DESKTOP);

async function tabTo(page, locator) {
  await expect(locator).toBeVisible();
  for (let tabs = 0; tabs < 40; tabs++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${locator}`);
}

async function activate(player, name) {
  await tabTo(player.page, player.button(name));
  await expect(await player.reach(player.button(name))).toBeEnabled();
  await player.page.keyboard.press("Enter");
}

test("by keyboard alone, through the curtain to a rematch", async ({ player, page }) => {
  const { keyboard } = page;
  await player.installClock();
  await player.open();
  await tabTo(page, page.getByRole("radio", { name: "Classic" }));
  await keyboard.press("ArrowRight");
  await tabTo(page, page.getByRole("link", { name: /^Play a friend/ }));
  await keyboard.press("Enter");
  await tabTo(page, page.getByRole("radio", { name: "Live" }));
  await keyboard.press("ArrowDown");
  await expect(page.getByRole("radio", { name: "Pass & Play" })).toBeChecked();
  for (const name of ["Play", "Start", "Ready", "Start"]) await activate(player, name);

  const { targets } = await player.secrets();
  const shots = targets[0].vital.flatMap((square, turn) => [square, targets[1].water[turn]]);
  for (const square of shots.slice(0, -1)) {
    await expect(player.button("Ready")).toBeFocused();
    await expect(await player.reach(player.button("Ready"))).toBeEnabled();
    await keyboard.press("Enter");
    await expect(player.enemy.locator(":focus")).toBeVisible();
    // Number first, since R rotates in some modes.
    await keyboard.type(square.slice(1) + square[0]);
    await expect(player.square(square)).toBeFocused();
    await keyboard.press("Enter");
  }
  await expect(player.verdict).toBeFocused();
  await activate(player, "Same positions");
  await expect(player.dialog).toHaveAccessibleName("Pass to Player 2");
});

test("the grid is one tab stop, with arrows, Home, End, Enter and R", async ({ player, page }) => {
  await player.deploy();
  await activate(player, "Clear");
  await tabTo(page, player.square("A1"));
  for (const key of ["End", "ArrowDown", "ArrowRight", "r", "Enter"])
    await page.keyboard.press(key);
  await expect(player.status).toContainText("Carrier: J2 down");
  await page.keyboard.press("Home");
  await expect(player.square("A2")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(0);
});

test("arrows follow the screen when 1986 stands upright", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.battle(...MODES[1986]);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(player.square("C2")).toBeFocused();
});

test("keys repeat the exchange, read a row, tell what is left, and list themselves", async ({
  player,
  page,
}) => {
  await player.battle("Easy");
  const [bow, stern] = (await player.target()).units[4];
  const byKeys = (square) => page.keyboard.type(`${square}\n`);
  await player.fireAt([bow, stern], byKeys);
  for (const [key, reading] of [
    [".", new RegExp(`^You: ${stern}, sunk Destroyer. Pip: \\w+, (miss|hit)`)],
    [",", new RegExp(`^Row ${stern.slice(1)}: .*${stern}, sunk Destroyer. The rest unknown`)],
    ["=", /^Enemy: Carrier, Battleship, Cruiser, Submarine. Your fleet: Carrier, .*Destroyer/],
  ]) {
    await page.keyboard.press(key);
    await expect(player.status).toHaveText(reading);
  }
  await page.keyboard.press("?");
  await expect(player.dialog).toContainText("Repeat the last exchange");
  await page.keyboard.press("Escape");
  await expect(player.square(stern)).toBeFocused();
});

test("a whole game by typing alone, with each announcement", async ({ player, page }) => {
  const say = async (command, announcement, kept = "") => {
    await page.keyboard.insertText(command);
    await page.keyboard.press("Enter");
    await expect(player.status).toContainText(announcement);
    await expect(player.command).toHaveValue(kept);
  };
  const refuse = (command, cause) => say(command, cause, command);
  await player.installClock();
  await player.deploy("Easy");
  await page.keyboard.press("/");
  await say("clear", "Cleared. Place the Carrier.");
  await say("A5,A1", "Carrier: A1 down. Next: Battleship, 4 squares.");
  await say("c1-e1", "Cruiser: C1 across.");
  await refuse("B2 C3", "not straight");
  await refuse("J1 J5", "The Battleship needs 4 squares, not 5.");
  await refuse("D1 D4", "overlaps the Cruiser");
  await refuse("H10 K10", "K10 is off the board");
  await refuse("start", "Place every ship first");
  await say("j7 j10", "Battleship: J7 down.");
  await say("Ｃ５　Ｅ５", "Submarine: C5 across.");
  await say("9a 9b", "Destroyer: A9 across. The fleet is ready.");
  await say("start", "Your turn");

  const { units } = await player.target();
  const names = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];
  const shots = units.flatMap((ship, index) =>
    ship.map((square) => [square, square === ship.at(-1) ? `sunk ${names[index]}` : "hit"]),
  );
  await refuse("<b>", "Type a letter and a number");
  for (const [turn, [square, answer]] of shots.slice(0, -1).entries()) {
    await say(` ${square.toLowerCase()} `, `You: ${square}, ${answer}.`);
    await player.awaitReplies(turn + 1);
    const reply = (await player.secrets()).shots.at(-1);
    await expect(player.status).toContainText(new RegExp(`Pip(:| .* at) ${reply}\\b`));
  }
  await refuse(shots[0][0], `${shots[0][0]} was already fired at`);
  await page.keyboard.type(`${shots.at(-1)[0]}\n`);
  await expect(player.verdict).toHaveText("Victory");
});

test("planes are typed by nose and facing, and QQQ gives up", async ({ player, page }) => {
  await player.deploy("Plane Mode");
  await player.type("clear", "C1 up", "j3 right", "e10d");
  await expect(player.square("E10")).toHaveAccessibleName("E10, Plane nose");
  await player.type("start", "qqq");
  await expect(player.button("Keep going")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(player.verdict).toHaveText("Defeat");
});

test("the grid keeps one tab stop, on the square last used", async ({ player, page }) => {
  await player.battle();
  const stops = player.enemy.locator("[tabindex='0']");
  await expect(stops).toHaveText(["A1, unknown"]);
  await page.keyboard.press("ArrowDown");
  await expect(stops).toHaveText(["A2, unknown"]);
  await player.type("J10");
  await expect(stops).toHaveText([/^J10, (miss|hit)/]);
});

test("Enter after a square that is off the board fires at nothing", async ({ player, page }) => {
  await player.battle();
  await page.keyboard.type("b11\n");
  await expect(player.status).toContainText("B11 is off the board");
  await page.keyboard.type("b10\n");
  await player.awaitReplies(1);
  expect((await player.secrets()).shots).toEqual(["B10", expect.any(String)]);
});

test("the focus stays on its square when the sea turns", async ({ player, page }) => {
  await player.battle("1986");
  for (const [square, width] of [
    ["C5", 500],
    ["R2", 1280],
  ]) {
    // Number first, since R rotates in some modes.
    await page.keyboard.type(square.slice(1) + square[0]);
    await page.setViewportSize({ width, height: 800 });
    await expect(player.enemy.getByRole("row")).toHaveCount(width < 800 ? 26 : 9);
    await expect(player.square(square)).toBeFocused();
  }
});
