import { expect, test } from "../support/fixtures.js";
import { heading, sinkFleet } from "../support/patrol.js";
import { percentile, report } from "./measure.js";

const PATROLS = 3;
const BUDGET_MS = 100;

/** Runs in the page: from a press to the frame after its sea is on the screen. */
async function timeDeal(button) {
  const start = performance.now();
  button.click();
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector("[role=grid]"));
  return performance.now() - start;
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
  report(
    `Patrol: a hunt dealt, saved and drawn, median of ${times.length}`,
    percentile(times, 0.5),
    "ms",
  );
  report("Patrol: the slowest hunt to deal, save and draw", Math.max(...times), "ms");
  expect(percentile(times, 0.5)).toBeLessThan(BUDGET_MS);
});
