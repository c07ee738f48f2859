// Weapons, islands, bent ships and named hits.
import { expect, test } from "./support/fixtures.js";
import { awaitTurn, seat, shoot } from "./support/live.js";
import { SHIPS_IN_ROWS } from "./support/player.js";

const OWN = "8x8:U,T,2:islands=C3,D3:named";
const inReach = ({ page }) => page.locator("[data-square]", { hasText: "in reach" });

/** A challenge to Arsenal whose ships lie in the first five rows, from the left edge. */
async function huntKnownFleet(sender, hunter) {
  await sender.deploy("Arsenal", "Duel by link");
  await sender.type(...SHIPS_IN_ROWS, "start");
  await hunter.page.goto(await sender.page.getByRole("textbox", { name: "Link" }).inputValue());
  await hunter.press("Start");
  await expect(hunter.enemy).toBeVisible();
}

async function miss(player, ...squares) {
  for (const square of squares) {
    await player.tap(square);
    await expect(player.square(square)).toHaveAccessibleName(/miss/);
  }
}

test("three misses load a weapon, and no tap spends it before its footprint shows", async ({
  player: sender,
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await huntKnownFleet(sender, player);
  await miss(player, "J10", "J9");
  await expect(page.getByRole("img", { name: "2 of 3 misses" })).toBeVisible();
  await expect(player.button("Bomb")).toBeDisabled();
  await miss(player, "J8");
  await expect(page.getByText("A bomb strikes five squares")).toBeVisible();

  await player.press("Bomb");
  await player.tap("H8");
  await player.tap("E2");
  await expect(inReach(player)).toHaveText([/^E1/, /^D2/, /^E2/, /^F2/, /^E3/]);
  await player.tap("E2");
  await expect(player.status).toContainText("Bomb at E2! E1, hit; D2, hit");
  await expect(player.button("Torpedo")).toBeDisabled();
  await expect(player.button("Menu")).toBeVisible();

  await miss(player, "I10", "I9", "I8");
  await expect(page.getByText("A bomb strikes five squares")).toBeHidden();
  await player.press("Torpedo");
  await player.tap("B9");
  await expect(player.status).toContainText("Torpedo A9 right: 8 squares");
  await player.press("Rotate");
  await expect(player.status).toContainText("Torpedo B10 up");
  await player.press("Fire");
  await expect(player.square("B5")).toHaveAccessibleName(/^B5, hit/);
  await expect(player.square("B6")).toHaveAccessibleName(/^B6, miss/);
  await expect(player.square("B4")).toHaveAccessibleName(/^B4, unknown/);

  await miss(player, "H10", "H9", "H8");
  await player.type("sonar b6");
  await expect(player.status).toContainText("sonar at B6 counts 1");
  await player.type("a5");
  await page.reload();
  await expect(player.square("C7")).toHaveAccessibleName("C7, unknown, sonar at B6 counts 0");
  await expect(page.locator(".first .badge")).toHaveText("0");
});

test("a typed weapon that cannot go says why, and costs nothing", async ({ player }) => {
  await player.battle("Arsenal");
  await player.type("bomb e5");
  await expect(player.status).toContainText("No weapon is loaded");
  await player.fireAt((await player.target()).water.slice(0, 3));
  await player.type("torpedo e5 left");
  await expect(player.status).toContainText("starts on an edge");
  await expect(player.button("Torpedo")).toBeEnabled();
});

test("a whole game against Admiral by Hint alone, and its review", async ({ player, page }) => {
  await player.installClock();
  await player.battle("Arsenal", "Admiral");
  const [advice, used] = [/Try (\w+):|to find a ship/, new Set()];
  while (!(await player.verdict.isVisible())) {
    await expect(async () => {
      await player.wait(1000);
      if (await player.verdict.isVisible()) return;
      if ((await player.button("Hint").getAttribute("aria-pressed")) === "false")
        await player.press("Hint");
      await expect(player.status).toContainText(advice, { timeout: 2000 });
    }).toPass();
    const [hint, square] = (await player.status.textContent()).match(advice) ?? [];
    if (square) await player.type(square);
    else if (hint) {
      used.add(await page.locator(".weapons [aria-pressed=true]").textContent());
      await player.press("Fire");
    }
    await expect(player.status).not.toContainText(advice);
  }
  expect(used.size).toBeGreaterThan(0);
  await player.press("Review");
  await expect(player.status).toContainText(/aimed/, { timeout: 60_000 });
  const told = [];
  for (let step = 0; step < 15; step++) {
    await player.press("Next");
    told.push(await player.status.textContent());
  }
  expect(told.join()).toMatch(/Bomb at|Torpedo \w+ \w+|sonar at/);
});

test("in Pass & Play, sonar keeps the turn and a bomb passes it", async ({ player }) => {
  await player.installClock();
  await player.deploy("Arsenal", "Pass & Play");
  await player.type(...SHIPS_IN_ROWS, "start");
  await player.press("Ready");
  await player.type(...SHIPS_IN_ROWS, "start");
  await player.press("Ready");
  for (const square of ["J1", "J1", "J2", "J2", "J3", "J3"]) {
    await player.type(square);
    await player.handOver();
  }
  await player.type("sonar b2");
  await expect(player.status).toContainText("sonar at B2 counts 9");
  await player.type("b2");
  await player.handOver();
  await expect(player.status).toContainText("Player 1 hit your Battleship at B2.");
  await expect(player.status).not.toContainText("Sonar:");
  await player.type("bomb j10");
  await player.wait(1000);
  await expect(player.dialog).toContainText("Bomb at J10, no hit");
});

test("weapons cross a live game, which is verified", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  await newRelay();
  const bob = await newPlayer();
  await seat(ann, bob, "Arsenal");
  for (let turn = 0; turn < 3; turn++) {
    await shoot(bob, ann.water[turn]);
    await shoot(ann, bob.water[turn]);
  }
  await expect(bob.status).toContainText("Your turn. A weapon is loaded");
  await bob.type(`sonar ${ann.vital[0]}`);
  await expect(bob.status).toContainText(/Your turn to fire.*counts [1-9]/);
  await shoot(bob, ann.vital[0]);
  await awaitTurn(ann);
  await ann.type(`bomb ${bob.vital[0]}`);
  await expect(ann.square(bob.vital[0])).toHaveAccessibleName(/hit|sunk/);
  await bob.giveUp();
  await expect(ann.status).toContainText("verified");
});

test("the sheet paints islands, names what clashes, and shares only rules that work", async ({
  player,
  page,
}) => {
  await player.open("#/own");
  await player.tick("Weapons");
  await player.click(page.getByText("More options"));
  await player.tick("Bend ships of 4");
  await player.tap("C3");
  await expect(page).toHaveURL(/T,3,3,2,1.*islands=C3/);
  await player.choose("Salvo");
  await expect(player.status).toHaveText("With weapons, a turn is one shot.");
  await expect(player.button("Share")).toBeDisabled();
  await player.open("?again#/own/6x6:3:islands=G1");
  await expect(player.status).toContainText("An island lies off the grid");
});

test("islands take no ship and no shot, and a hit names its ship", async ({ player }) => {
  await player.open(`#/own/${OWN}`);
  await player.press("Use these rules", "Play");
  await player.type("clear", "c2 up");
  await expect(player.status).toContainText("C3 is an island");
  await player.type("a5 up", "g1 up", "a8 b8", "start");
  await expect(player.square("D3")).toHaveAccessibleName("D3, island");
  await player.tap("D3");
  await expect(player.status).toContainText("D3 is an island");
  await player.fireAt([
    "A1",
    "A3",
    "A5",
    "A7",
    "C1",
    "C5",
    "C7",
    "E1",
    "E3",
    "E5",
    "E7",
    "G3",
    "G5",
    "G7",
    "B2",
    "F2",
    "F6",
    "B6",
  ]);
  await expect(
    player.page.locator("[data-square]", { hasText: /hit, [A-Z]/ }).first(),
  ).toBeVisible();
});
