import { test } from "../support/fixtures.js";
import { connectToWorker } from "../support/worker.js";
import { percentile, report } from "./measure.js";

const DEALS = 100;
const SOLVED_BY_HINTS = 20;

/** Runs in the page: deals hard 10×10 Lighthouses, and takes every hint of the first few. */
async function dealAndSolve([twist, deals, solved]) {
  const times = { deals: [], hints: [] };
  for (let seed = 0; seed < deals; seed++) {
    const { dealt, time } = await window.ask({
      deal: { size: "large", grade: "hard", twist, seed },
    });
    times.deals.push(time);
    const steps = [];
    while (seed < solved) {
      const { hint, time } = await window.ask({ hint: `${dealt}|${steps.join(" ")}` });
      if (!hint) break;
      times.hints.push(time);
      steps.push(`~${hint.water.join("")}#${hint.ships.join("")}`);
    }
  }
  return times;
}

test("Lighthouses in the worker", async ({ player, page }) => {
  await player.open();
  await connectToWorker(page);
  for (const twist of ["plain", "islands", "bent"]) {
    const { deals, hints } = await page.evaluate(dealAndSolve, [twist, DEALS, SOLVED_BY_HINTS]);
    report(`Hard 10×10 Lighthouse dealt, 95th percentile, ${twist}`, percentile(deals, 0.95), "ms");
    report(`Slowest of ${hints.length} Lighthouse hints, ${twist}`, Math.max(...hints), "ms");
  }
});
