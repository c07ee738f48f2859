// A live game of Classic through three relays on loopback, with no throttling.
import { test } from "../support/fixtures.js";
import { awaitTurn, eventsIn, seat, watchSockets } from "../support/live.js";
import { installStopwatch, percentile, report } from "./measure.js";

const RELAYS = 3;
const TURNS = 60;

/** Runs in the page. From the tap to the first frame that shows the answer. */
async function timeShot(square) {
  const button = document.querySelector(`[data-square=${square}]`);
  const start = performance.now();
  button.click();
  while (!/miss|hit|sunk/.test(button.textContent)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

test("a shot and its answer", async ({ player: ann, newPlayer, newRelay }) => {
  for (let count = 0; count < RELAYS; count++) await newRelay();
  const bob = await newPlayer();
  const { sent } = watchSockets(ann);
  await Promise.all([ann, bob].map(({ page }) => page.addInitScript(installStopwatch)));
  await seat(ann, bob);
  await awaitTurn(bob);
  const [before, times] = [eventsIn(sent).length, []];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [player, other] of [
      [bob, ann],
      [ann, bob],
    ]) {
      await awaitTurn(player);
      await player.page.waitForTimeout(300);
      times.push(await player.page.evaluate(timeShot, other.water[turn]));
    }
  }
  const events = eventsIn(sent).slice(before);
  report("From a tap to its answer, median", percentile(times, 0.5), "ms");
  report("From a tap to its answer, 95th percentile", percentile(times, 0.95), "ms");
  report("Events a side for each turn, on each relay", events.length / TURNS / RELAYS, "");
  report(`Content after ${TURNS} turns`, events.at(-1).content.length, "bytes");
  report("The whole event", JSON.stringify(events.at(-1)).length, "bytes");
});
