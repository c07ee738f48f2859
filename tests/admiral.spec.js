import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { MODES } from "./support/player.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../target");

for (const [mode, choices] of Object.entries(MODES)) {
  for (const level of ["Hard", "Admiral"]) {
    test(`${mode}, ${level}: the worker fires as the native engine does`, async ({ player }) => {
      await player.hurry();
      await player.recordWorkerMessages();
      await player.battle(...choices, level);
      await player.fireAt((await player.target()).water.slice(0, mode === "1986" ? 25 : 60));

      const { seed, knowledge } = (await player.workerMessages()).at(-1).shot;
      const moves = knowledge.shots.map((shot) => `shot\nresult ${shot}\n`).join("");
      const input = `new ${mode} ${level.toLowerCase()} ${seed}\n${moves}`;
      const output = execFileSync(join(TARGET, "debug/battleship-arena"), ["engine"], { input });
      const native = String(output).match(/^[A-Z]\d+$/gm);
      expect(native.length).toBeGreaterThan(2);
      expect(knowledge.shots.map((shot) => shot.split(" ")[0])).toEqual(native);
    });
  }
}

test("Admiral learns when a game ends, says so, and can be made to forget", async ({
  player,
  page,
}) => {
  const remembered = async () => (await player.workerMessages()).at(-1).shot.habits.length;
  const rematch = async () => {
    await player.giveUp();
    await player.press("Same positions");
    await player.enemy.waitFor();
    await player.fireAt(["A1"]);
  };
  await player.recordWorkerMessages();
  await player.battle("Admiral");
  await player.fireAt(["A1"]);
  expect(Object.keys(await player.storage())).not.toContain("battleship.memory.classic");
  await rematch();
  expect(await remembered()).toBe(1);

  await player.giveUp();
  await expect(page.getByText("Admiral has seen this fleet")).toBeVisible();
  await player.press("Review");
  await page.getByRole("radio", { name: /Admiral/ }).check();
  await expect(page.getByText("it had 1 earlier game of yours")).toBeVisible();

  await player.open("#/settings");
  await player.tick("Admiral’s memory", false);
  await player.battle("Admiral");
  await rematch();
  expect(await remembered()).toBe(0);
  await player.open("#/settings");
  await expect(player.status).toHaveText("It remembers 2 games.");
  await player.press("Clear memory");
  await player.confirm("Clear it");
  await expect(player.status).toHaveText("It remembers 0 games.");
});
