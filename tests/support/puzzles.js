import { expect } from "@playwright/test";

import { connectToWorker } from "./worker.js";

const SQUARES = [...Array(100).keys()].map(
  (index) => "ABCDEFGHIJ"[index % 10] + (Math.floor(index / 10) + 1),
);

function unshot(shots) {
  return SQUARES.filter((square) => !shots.some((shot) => shot.startsWith(`${square} `)));
}

/** The shots that win, found by firing at the first open square and taking the engine's corrections. */
async function winningLine(ask, { position, shells }) {
  const squares = [];
  while (squares.length < shells) {
    const guess = unshot(position.shots).find((square) => !squares.includes(square));
    const { defence } = await ask({ defend: { position, shells, squares: [...squares, guess] } });
    squares.push(defence.slip?.better ?? guess);
  }
  return squares;
}

/** For the puzzle on the screen. The player must be recording the worker's messages. */
export async function linesOf(player) {
  await expect(player.page.getByText(/ways? to hide/)).toBeVisible();
  const { defend } = (await player.workerMessages()).at(-1);
  const winning = await winningLine(await connectToWorker(player.page), defend);
  const idle = unshot(defend.position.shots).filter((square) => !winning.includes(square));
  return { winning, idle };
}
