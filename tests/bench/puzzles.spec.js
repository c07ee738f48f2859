import { execFileSync } from "node:child_process";

import { test } from "../support/fixtures.js";
import { connectToWorker } from "../support/worker.js";
import { percentile, report } from "./measure.js";

const LIST = "run --quiet --profile arena -p battleship-arena -- puzzles list --json";

/** Runs in the page: plays each puzzle to its last shell, and gives the time of every answer. */
async function playAll([puzzles, line]) {
  const times = [];
  for (const { mode, shots, shells } of puzzles) {
    const defend = (squares) =>
      window.ask({ defend: { position: { mode, shots }, shells, squares } });
    const squares = [];
    let { defence } = await defend([]);
    const edges = "ABCDEFGHIJ".split("").flatMap((column) => [`${column}1`, `${column}10`]);
    while (squares.length < shells) {
      const isOpen = (square) => !defence.knowledge.shots.some((it) => it.startsWith(`${square} `));
      const guess = defence.live[(7 * times.length) % defence.live.length];
      const wild = edges.find(isOpen) ?? guess;
      const best = async () => (await defend([...squares, guess])).defence.slip?.better ?? guess;
      squares.push(line === "best play" ? await best() : line === "guesses" ? guess : wild);
      const reply = await defend(squares);
      times.push(reply.time);
      defence = reply.defence;
    }
  }
  return times;
}

test("answers to puzzles in the worker", async ({ player, page }) => {
  const puzzles = JSON.parse(execFileSync("cargo", LIST.split(" "), { maxBuffer: 1e8 }));
  await player.open();
  await connectToWorker(page);
  for (const line of ["best play", "guesses", "wild shots"]) {
    const times = await page.evaluate(playAll, [puzzles, line]);
    report(
      `Puzzle answer, 99th percentile of ${times.length}, ${line}`,
      percentile(times, 0.99),
      "ms",
    );
    report(`Slowest puzzle answer, ${line}`, Math.max(...times), "ms");
  }
});
