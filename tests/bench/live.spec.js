// A live game of Classic with 250 ms each way to three relays on loopback, one of them mute.
import { test } from "../support/fixtures.js";
import { awaitTurn, eventsIn, network, seat } from "../support/live.js";
import { installStopwatch, percentile, report } from "./measure.js";

const DELAY_MS = 250;
const TURNS = 30;
const MINUTE = 60_000;

/** Runs in the page. From the tap to the first frame that shows the answer. */
async function timeShot(square) {
  const button = document.querySelector(`[data-square=${square}]`);
  const start = performance.now();
  button.click();
  while (!/miss|hit|sunk/.test(button.textContent)) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

test("a shot and its answer", async ({ player: ann, newPlayer, newRelay }) => {
  const relays = [await newRelay(), { ...(await newRelay()), isMute: true }, await newRelay()];
  const bob = await newPlayer();
  const [{ sent }] = await Promise.all([ann, bob].map((it) => network(it, relays, DELAY_MS)));
  const eventsSince = (start) => eventsIn(sent.slice(start).map(({ frame }) => JSON.parse(frame)));
  await Promise.all([ann, bob].map(({ page }) => page.addInitScript(installStopwatch)));
  await seat(ann, bob);
  await awaitTurn(bob);
  const [before, times] = [sent.length, []];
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
  const events = eventsSince(before);
  report("From a tap to its answer, median", percentile(times, 0.5), "ms");
  report("From a tap to its answer, 95th percentile", percentile(times, 0.95), "ms");
  report("Events a side for each turn, to all relays", events.length / TURNS, "");
  report(`Content after ${TURNS} turns`, events.at(-1).content.length, "bytes");
  report("The whole event", JSON.stringify(events.at(-1)).length, "bytes");

  // The first minute may still take the last move to a relay that was passed over.
  await ann.page.waitForTimeout(MINUTE);
  const idleFrom = sent.length;
  await ann.page.waitForTimeout(3 * MINUTE);
  const idle = sent.slice(idleFrom);
  const most = Math.max(...relays.map(({ url }) => idle.filter((it) => it.url === url).length));
  report("Waiting: events", eventsSince(idleFrom).length, "");
  report("Waiting: frames a minute to one relay, at most", most / 3, "");
  report("Waiting: the longest frame", Math.max(...idle.map(({ frame }) => frame.length)), "bytes");
});
