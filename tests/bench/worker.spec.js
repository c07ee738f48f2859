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

// The worker takes a setup, which has no turn rule.
const SETUPS = {
  salvo: "classic",
  "sea-battle": "10x10:4,3,3,2,2,2,1,1,1,1:apart",
  german: "10x10:5,4,4,3,3,3,2,2,2,2:apart",
};

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const shift = (square, [right, down]) =>
  String.fromCharCode(square.charCodeAt(0) + right) + (Number(square.slice(1)) + down);

/** Plays a move of Arsenal at those units, and gives it with its reports as a worker reads them. */
function playArsenal(move, units, fired) {
  const [kind, square, way] = move.split(" ");
  const isOpen = (it) => /^[A-J]([1-9]|10)$/.test(it) && !fired.includes(it);
  if (kind === "sonar") {
    const block = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => shift(square, [x, y])));
    return `${move}: ${block.filter((it) => isOpen(it) && units.flat().includes(it)).length}`;
  }
  const reach = {
    shot: () => [square],
    bomb: () =>
      [
        [0, -1],
        [-1, 0],
        [0, 0],
        [1, 0],
        [0, 1],
      ].map((step) => shift(square, step)),
    torpedo: () =>
      [...Array(10).keys()].map((run) =>
        shift(
          square,
          STEPS[way].map((it) => it * run),
        ),
      ),
  }[kind]();
  const reports = [];
  for (const target of reach.filter(isOpen)) {
    fired.push(target);
    reports.push(`${target} ${answer("classic", units, fired, target)}`);
    if (kind === "torpedo" && units.flat().includes(target)) break;
  }
  return kind === "shot" ? reports[0] : `${move}: ${reports.join(", ")}`;
}

test("the worker in Arsenal", async ({ player }) => {
  await player.open();
  const [ask, times] = [await connectToWorker(player.page), []];
  for (let seed = 0; seed < 48; seed++) {
    const { fleet } = await ask({ hide: { level: "easy", seed, setup: "classic", habits: [] } });
    const [units, fired, knowledge] = [readFleet(fleet), [], { mode: "arsenal", shots: [] }];
    while (!units.flat().every((square) => fired.includes(square))) {
      const { move, time } = await ask({
        move: { level: "admiral", seed, knowledge, habits: [], volley_size: 1 },
      });
      times.push(time);
      knowledge.shots.push(playArsenal(move, units, fired));
    }
  }
  report(
    `Admiral's move, 99th percentile of ${times.length}, arsenal`,
    percentile(times, 0.99),
    "ms",
  );
});

test("the worker", async ({ player, page }) => {
  await player.open();
  const ask = await connectToWorker(page);
  const aim = (mode, shots, seed, habits, size = 1) =>
    ask({
      move: { level: "admiral", seed, knowledge: { mode, shots }, habits, volley_size: size },
    });

  for (const [game, games] of Object.entries(GAMES)) {
    const [mode, size] = [SETUPS[game] ?? game, game === "salvo" ? 5 : 1];
    const [times, deployments, habits] = [[], [], []];
    for (let seed = 0; seed < games; seed++) {
      deployments.push((await ask({ hide: { level: "admiral", seed, setup: mode, habits } })).time);
      const { fleet } = await ask({ hide: { level: "easy", seed, setup: mode, habits } });
      const [units, fired, shots] = [readFleet(fleet), [], []];
      const vital = mode.startsWith("planes") ? units.map(([nose]) => nose) : units.flat();
      while (!vital.every((square) => fired.includes(square))) {
        const { move, time } = await aim(mode, shots, seed, habits, size);
        times.push(time);
        for (const shot of move.match(/[A-Z]\d+/g)) {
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
