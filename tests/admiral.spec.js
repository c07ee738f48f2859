import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { MODES } from "./support/player.js";
import { answer, readFleet } from "./support/secrets.js";
import { connectToWorker } from "./support/worker.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../target");

for (const level of ["hard", "admiral"]) {
  test(`${level}: the worker fires as the native engine does`, async ({ player, page }) => {
    await player.open();
    const ask = await connectToWorker(page);
    const seed = 3_169_997_665;
    for (const mode of Object.keys(MODES)) {
      const { fleet } = await ask({ hide: { level: "easy", seed: 1, setup: mode, habits: [] } });
      const [units, fired, shots] = [readFleet(fleet), [], []];
      const vital = mode.startsWith("planes") ? units.map(([nose]) => nose) : units.flat();
      const most = mode === "1986" ? 25 : 60;
      while (fired.length < most && !vital.every((square) => fired.includes(square))) {
        const { move } = await ask({
          move: { level, seed, knowledge: { mode, shots }, habits: [], volley_size: 1 },
        });
        const [shot] = JSON.stringify(move).match(/[A-Z]\d+/);
        fired.push(shot);
        shots.push(`${shot} ${answer(mode, units, fired, shot)}`);
      }

      const moves = shots.map((shot) => `shot\nresult ${shot}\n`).join("");
      const input = `new ${mode} ${level} ${seed}\n${moves}`;
      const output = execFileSync(join(TARGET, "debug/battleship-arena"), ["engine"], { input });
      expect(fired.length, mode).toBeGreaterThan(2);
      expect(fired, mode).toEqual(String(output).match(/^[A-Z]\d+$/gm));
    }
  });
}

test("Admiral learns when a game ends, says so, and can be made to forget", async ({
  player,
  page,
}) => {
  const remembered = async () => (await player.workerMessages()).at(-1).move.habits.length;
  const rematch = async () => {
    await player.giveUp();
    await player.press("Same positions");
    await player.enemy.waitFor();
    await player.fireAt(["A1"]);
  };
  await player.installClock();
  await player.recordWorkerMessages();
  await player.battle("Admiral");
  await player.fireAt(["A1"]);
  expect(Object.keys(await player.storage())).not.toContain("battleship.memory.classic");
  await rematch();
  expect(await remembered()).toBe(1);

  await player.giveUp();
  await expect(page.getByText("Otto has seen this fleet")).toBeVisible();
  await player.press("Review");
  await player.check(page.getByRole("radio", { name: /Otto/ }));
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
