import { expect, test } from "../support/fixtures.js";
import { heading, sinkFleet } from "../support/patrol.js";
import { median, report } from "./measure.js";

const PATROLS = 3;
const BUDGET_MS = 100;

/** Runs in the page. A press deals and saves the hunt before it returns, and the drawing follows. */
async function timeDeal(button) {
  const start = performance.now();
  button.click();
  const dealt = performance.now() - start;
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector("[role=grid]"));
  return { dealt, drawn: performance.now() - start };
}

test("a hunt is dealt at once on a slow processor", async ({ player, page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  const deal = async (name) =>
    times.push(await (await player.reach(player.button(name))).evaluate(timeDeal));
  for (let patrol = 0; patrol < PATROLS; patrol++) {
    await player.open("#/patrol");
    await deal("Set sail");
    for (let hunt = 2; hunt <= 9; hunt++) {
      await sinkFleet(player);
      await player.press("Take 3 shells instead");
      await heading(player, "choose_sea").waitFor();
      await deal("Rough sea");
    }
    await sinkFleet(player);
  }
  const slowest = Math.max(...times.map(({ dealt }) => dealt));
  report(`Patrol: a hunt dealt and saved, median of ${times.length}`, median(times, "dealt"), "ms");
  report("Patrol: a hunt dealt and saved, slowest", slowest, "ms");
  report("Patrol: a hunt on the screen, median", median(times, "drawn"), "ms");
  expect(slowest).toBeLessThan(BUDGET_MS);
});
