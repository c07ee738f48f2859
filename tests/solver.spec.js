import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";

const POSITIONS = new URL("../crates/engine/tests/fixtures/positions.json", import.meta.url);
const MODES = {
  classic: "Classic",
  planes: "Plane Mode (12 squares)",
  "planes-10": "Plane Mode (10 squares)",
};

async function enter(player, ...shots) {
  for (const shot of shots) {
    const [square, ...answer] = shot.split(" ");
    await player.tap(square);
    await player.tap(player.button(new RegExp(`^${answer.join(" ")}$`, "i")));
  }
}

// The engine's own tests count them all. These bring each kind of answer and count to the screen.
const SAMPLES = [
  "classic, empty board",
  "classic, a sinking leaves one hit over",
  "planes, a wreck keeps reporting hits",
  "planes, impossible: no plane reaches a corner",
  "planes-10, after 4 shots or fewer",
];

const positions = JSON.parse(readFileSync(POSITIONS));
for (const sample of SAMPLES) {
  const { mode, name, shots, layouts } = positions.find(
    (it) => `${it.mode}, ${it.name}` === sample,
  );
  test(`${mode}, ${name}: ${layouts} fleets`, async ({ player }) => {
    await player.open("#/solver");
    await player.choose(MODES[mode]);
    await enter(player, ...shots);
    await expect(player.status).toHaveText(new RegExp(`^${layouts.toLocaleString("en")} fleets`));
  });
}

test("the first impossible answer is named, and all are kept", async ({ player, page }) => {
  await player.open("#/solver");
  await enter(player, "A2 miss", "B1 miss", "A1 hit", "J9 miss");
  await page.reload();
  await expect(player.status).toContainText("Impossible from answer 3: A1, hit");
  await expect(player.square("J9")).toHaveAccessibleName("J9, miss");
  await enter(player, "B1 hit");
  await expect(player.status).toContainText("Try");
});

test("an answer alone goes to the suggestion; Undo and Clear take it back", async ({ player }) => {
  const unknown = player.enemy.getByRole("button", { name: /unknown/ });
  await player.open("#/solver");
  await player.choose("1986");
  await expect(player.status).toContainText("odds are estimates");
  const [, suggested] = (await player.status.textContent()).match(/Try (\w+)/);
  await player.press("Miss");
  await expect(player.square(suggested)).toHaveAccessibleName(`${suggested}, miss`);
  await enter(player, "A1 hit");
  await player.press("Undo");
  await expect(unknown).toHaveCount(233);
  await player.press("Clear");
  await player.confirm("Clear them");
  await expect(unknown).toHaveCount(234);
});

test("Undo takes back a correction before it takes back an answer", async ({ player }) => {
  const answered = player.enemy.getByRole("button", { name: /miss|hit/ });
  await player.open("#/solver");
  await enter(player, "A1 miss", "E5 miss", "A1 hit");
  await player.press("Undo");
  await expect(answered).toHaveText(["A1, miss", "E5, miss"]);
  await player.press("Undo");
  await expect(answered).toHaveText(["A1, miss"]);
});

test("a forgotten hit mends its sinking, and the solver says so", async ({ player, page }) => {
  await player.open("#/solver");
  await enter(player, "C3 hit", "D3 hit", "E3 sunk cruiser");
  await expect(player.square("E3")).toHaveAccessibleName("E3, sunk Cruiser");
  await expect(player.status).toContainText("Try");
  const [count] = (await player.status.textContent()).match(/^[\d,]+ fleets fit\./);
  await expect(player.status).not.toContainText("order");

  await enter(player, "D3 erase");
  await expect(player.status).toContainText("Impossible from answer 2: E3");
  await enter(player, "D3 hit");
  await page.reload();
  await expect(player.status).toContainText(`${count} Using another order.Try`);
});

test("where ships lie apart, a grid can be copied row by row", async ({ player }) => {
  await player.open("#/solver");
  await player.choose("Sea Battle");
  await enter(player, "B2 sunk destroyer");
  await expect(player.square("B3")).toHaveAccessibleName("B3, water");
  await enter(player, "A3 miss", "B3 hit");
  await expect(player.status).toContainText("Using another order.Try");
  await expect(player.square("B4")).toHaveAccessibleName("B4, water");
});

test("Undo and Redo retrace every edit, after a reload too", async ({ player, page }) => {
  const answered = player.enemy.getByRole("button", { name: /miss|hit/ });
  await player.open("#/solver");
  await expect(player.button("Undo")).toBeDisabled();
  await enter(player, "A1 miss", "E5 miss", "J9 miss", "A1 hit", "E5 hit", "B7 erase");
  await expect(player.status).toContainText("Tap the answer to erase first.");
  await enter(player, "A1 erase");
  await player.press("Clear");
  await player.confirm("Clear them");
  await player.choose("Quick");
  await expect(player.button("Undo")).toBeDisabled();
  await player.choose("Classic");

  const stages = [
    ["A1, miss", "E5, miss", "J9, miss"],
    ["A1, hit", "E5, miss", "J9, miss"],
    ["A1, hit", "E5, hit", "J9, miss"],
    ["E5, hit", "J9, miss"],
    [],
  ];
  for (const [button, expected] of [
    ["Undo", stages.toReversed().slice(1)],
    ["Redo", stages.slice(1)],
  ]) {
    await page.reload();
    for (const stage of expected) {
      await player.press(button);
      await expect(answered).toHaveText(stage);
    }
  }
  await expect(player.button("Redo")).toBeDisabled();
});

async function loadWeapon(player) {
  await player.open("#/solver");
  await player.choose("Arsenal");
  await enter(player, "A1 miss", "B2 miss", "C3 miss");
  await expect(player.status).toContainText("to find a ship");
}

test("a suggested weapon is on the board, and its button aims it there", async ({ player }) => {
  await loadWeapon(player);
  await expect(player.enemy.getByRole("button", { name: /suggested/ }).nth(4)).toBeAttached();
  const [, weapon, square] = (await player.status.textContent()).match(
    /(Bomb|Torpedo|Sonar) (?:at )?([A-J]\d+)/,
  );
  await player.press(weapon);
  await expect(player.square(square)).toHaveAccessibleName(/aimed/);
});

test("a torpedo ends at its hit, and a sonar is asked only for its count", async ({ player }) => {
  await loadWeapon(player);
  await player.press("Torpedo");
  await enter(player, "A5 miss");
  await expect(player.status).toContainText("What was the answer at B5?");
  await player.press("Hit");
  await expect(player.square("B5")).toHaveAccessibleName(/^B5, hit/);
  await player.press("Undo", "Sonar");
  await player.tap("J10");
  await expect(player.status).toContainText("What did the sonar at J10 count?");
  await expect(player.button(/^(Miss|Hit|Sunk.*|\d)$/)).toHaveText(["0", "1", "2", "3", "4"]);
  await player.press("0");
  await expect(player.square("I9")).toHaveAccessibleName("I9, unknown, sonar at J10 counts 0");
});

test("a half-entered bomb outlasts a reload, and Undo takes one answer", async ({
  player,
  page,
}) => {
  await loadWeapon(player);
  await player.press("Bomb");
  await enter(player, "G7 miss");
  await player.press("Hit");
  await page.reload();
  await expect(player.status).toContainText("What was the answer at G7?");
  await player.press("Undo");
  await expect(player.status).toContainText("What was the answer at F7?");
  await expect(player.square("C3")).toHaveAccessibleName("C3, miss");
  await player.press("Redo", "Miss", "Miss", "Miss");
  await expect(player.square("F7")).toHaveAccessibleName("F7, hit");
  await expect(player.status).toContainText("Try");
});
