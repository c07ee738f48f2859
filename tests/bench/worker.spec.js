import { readFileSync } from "node:fs";

import { test } from "../support/fixtures.js";
import { answer, readFleet } from "../support/secrets.js";
import { connectToWorker } from "../support/worker.js";
import { percentile, report } from "./measure.js";

const AWKWARD = new URL("../../crates/engine/tests/fixtures/awkward.json", import.meta.url);
const GAMES = {
  classic: 32,
  planes: 32,
  "planes-10": 32,
  1986: 16,
  quick: 32,
  salvo: 32,
  "sea-battle": 16,
  german: 16,
};

test("the worker", async ({ player, page }) => {
  await player.open();
  const ask = await connectToWorker(page);
  const aim = (mode, shots, seed, habits, size = 1) =>
    ask({ volley: { level: "admiral", seed, knowledge: { mode, shots }, habits, size } });

  for (const [game, games] of Object.entries(GAMES)) {
    const [mode, size] = game === "salvo" ? ["classic", 5] : [game, 1];
    const [times, deployments, habits] = [[], [], []];
    for (let seed = 0; seed < games; seed++) {
      deployments.push((await ask({ hide: { level: "admiral", seed, setup: mode, habits } })).time);
      const { fleet } = await ask({ hide: { level: "easy", seed, setup: mode, habits } });
      const [units, fired, shots] = [readFleet(fleet), [], []];
      const vital = mode.startsWith("planes") ? units.map(([nose]) => nose) : units.flat();
      while (!vital.every((square) => fired.includes(square))) {
        const { volley, time } = await aim(mode, shots, seed, habits, size);
        times.push(time);
        for (const shot of volley) {
          fired.push(shot);
          shots.push(`${shot} ${answer(mode, units, fired, shot)}`);
        }
      }
      if (habits.push({ fleet, shots: fired }) > 16) habits.shift();
    }
    report(
      `Admiral's move, 99th percentile of ${times.length}, ${game}`,
      percentile(times, 0.99),
      "ms",
    );
    report(`Admiral's slowest deployment, ${game}`, Math.max(...deployments), "ms");
  }

  const awkward = [];
  for (const { mode, shots } of JSON.parse(readFileSync(AWKWARD))) {
    awkward.push(
      (await aim(mode, shots, 1, [])).time,
      (await ask({ advise: { mode, shots } })).time,
    );
  }
  report("Slowest awkward position", Math.max(...awkward), "ms");
  const bytes = await page
    .workers()[0]
    .evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  report("The worker's memory after all of that", bytes / 1e6, "MB");
});
