import { expect } from "@playwright/test";

import { connectToWorker } from "./worker.js";

/**
 * A whole try. `choose` picks each shot from the squares where the fleet
 * may lie, given a way to ask whether one would throw the win away.
 */
async function playOn(ask, { position, shells }, choose) {
  const defend = async (squares) => (await ask({ defend: { position, shells, squares } })).defence;
  const squares = [];
  while (squares.length < shells) {
    const { live } = await defend(squares);
    squares.push(await choose(live, async (square) => (await defend([...squares, square])).slip));
  }
  return squares;
}

const best = async (live, slipOf) => (await slipOf(live[0]))?.better ?? live[0];

async function worst(live, slipOf) {
  for (const square of live) if (await slipOf(square)) return square;
  return live[0];
}

/** For the puzzle on the screen. The player must be recording the worker's messages. */
export async function linesOf(player) {
  await expect(player.page.getByText(/ways? to hide/)).toBeVisible();
  const { defend } = (await player.workerMessages()).at(-1);
  const ask = await connectToWorker(player.page);
  const [winning, losing] = [await playOn(ask, defend, best), await playOn(ask, defend, worst)];
  return { winning, losing };
}
