import { expect, test } from "./support/fixtures.js";

test("a hint lasts one turn, speaks its percentages, and is noted", async ({ player, page }) => {
  await player.battle();
  await player.press("Hint");
  await expect(player.enemy.getByRole("button", { name: /%/ })).toHaveCount(4);
  await expect(page.getByText("about as likely as any")).toBeVisible();
  await player.press("All odds");
  await expect(player.square("A1")).toHaveAccessibleName("A1, unknown, 8%");
  await expect(player.enemy.getByRole("button", { name: /suggested/ })).toHaveCount(1);
  await expect(page.getByText("Chance of a ship")).toBeVisible();
  await player.fireAt(["E5"]);
  await expect(player.square("A1")).toHaveAccessibleName("A1, unknown");
  await player.giveUp();
  await player.open("#/record");
  await expect(page.getByRole("link", { name: /with hints/ })).toBeVisible();
});

test("a hint's words go when it does, and it aims only with Aim first", async ({ player }) => {
  const aimed = player.enemy.getByRole("button", { name: /aimed/ });
  await player.battle();
  await player.press("Hint");
  await expect(player.status).toContainText("Try");
  await expect(aimed).toHaveCount(0);
  await player.press("Hint");
  await expect(player.status).toHaveText("Your turn to fire.");
  await player.giveUp();

  await player.open("#/settings");
  await player.choose("Always");
  await player.battle();
  await player.press("Hint");
  await expect(aimed).toHaveAccessibleName(/suggested/);
  const [, suggested] = (await player.status.textContent()).match(/Try (\w+)/);
  await player.press("Fire");
  await expect(player.square(suggested)).toHaveAccessibleName(/miss|hit/);
  await expect(player.status).not.toContainText("Try");
});

test("with Aim first, a hint aims a whole volley", async ({ player }) => {
  await player.open("#/settings");
  await player.choose("Always");
  await player.battle("Salvo", "Easy");
  await player.press("Hint");
  await expect(player.enemy.getByRole("button", { name: /suggested, aimed/ })).toHaveCount(5);
  await expect(player.button("Fire")).toBeEnabled();
});

test("against planes, a hint shows where noses may be", async ({ player, page }) => {
  await player.battle("Plane Mode");
  await player.press("Hint", "All odds");
  await expect(page.getByText("Chance of a nose")).toBeVisible();
  await expect(player.square("C1")).toHaveAccessibleName(/unknown, \d%/);
  await expect(player.square("A1")).toHaveAccessibleName("A1, unknown");
});

test("trial planes turn, move and clash; they are saved and never fire", async ({
  player,
  page,
}) => {
  await player.battle("Plane Mode");
  const miss = (await player.target()).water.find((square) => /^[D-G][4-7]$/.test(square));
  await player.fireAt([miss]);
  await player.press("Pencil");
  await player.tap(miss);
  await expect(player.status).toContainText(`${miss} facing up clashes at ${miss}`);
  await expect(player.square(miss)).toHaveAccessibleName(/miss, trial plane, contradiction/);
  await player.press("Turn");
  await player.tap("J3");
  await expect(player.status).toContainText("J3 facing right");
  await player.press("Rule out");
  await player.square(miss).press("Enter");
  await expect(player.status).toContainText(/already/i);
  await player.square("A10").press("Enter");
  await page.reload();
  await expect(player.square("J3")).toHaveAccessibleName("J3, unknown, trial plane");
  await expect(player.square("A10")).toHaveAccessibleName("A10, unknown, ruled out");
  expect((await player.secrets()).shots).toHaveLength(2);
});

test("pencil marks are private to their player", async ({ player }) => {
  await player.installClock();
  await player.deploy("Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready", "Pencil");
  await player.tap("C3");
  await player.press("Done");
  for (const name of ["C3, unknown", "C3, unknown, suspected"]) {
    await player.type("A1");
    await player.handOver();
    await expect(player.square("C3")).toHaveAccessibleName(name);
  }
});

test("with the pencil out, no key fires", async ({ player, page }) => {
  await player.open("#/settings");
  await player.choose("Always");
  await player.battle();
  await player.tap("C3");
  await player.press("Pencil");
  await page.keyboard.press("!");
  await expect(player.status).toContainText("The pencil does not fire");
  await expect(player.square("C3")).toHaveAccessibleName(/unknown/);
});

test("the first game of Plane Mode tells its rule, whatever was played before", async ({
  player,
  page,
}) => {
  const rule = page.getByText("Only a nose brings a plane down");
  await player.battle();
  await player.giveUp();
  await player.battle("Plane Mode");
  await expect(rule).toBeVisible();
  await player.giveUp();
  await player.press("Same positions");
  await expect(player.enemy).toBeVisible();
  await expect(rule).toHaveCount(0);
});
