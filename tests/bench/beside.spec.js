// This build and another take turns, so that a change in the machine's speed falls on both.
import { test } from "../support/fixtures.js";
import { readSite } from "../support/server.js";
import { installStopwatch, percentile, report, throttle, timeTaps } from "./measure.js";

const { BASELINE } = process.env;
const SQUARES = ["A1", "C2", "E3", "G4", "I5", "B6", "D7", "F8", "H9", "J10", "A5", "C7"];

test("a tap's first painted answer, beside the baseline", async ({ newPlayer, site }) => {
  test.skip(!BASELINE, "BASELINE names no folder with another build");
  for (const gap of [400, 1200]) {
    const builds = [readSite(BASELINE), readSite()].map((files) => ({ files, taps: [] }));
    for (let round = 0; round < 6; round++) {
      for (const { files, taps } of round % 2 ? builds.toReversed() : builds) {
        site.publish(files);
        const player = await newPlayer({ seed: round + 1, reducedMotion: "no-preference" });
        await player.page.addInitScript(installStopwatch);
        await player.battle("Admiral");
        await player.page.waitForLoadState("networkidle");
        await throttle(player.page);
        taps.push(...(await timeTaps(player.page, SQUARES, gap)));
        await player.page.context().close();
      }
    }
    for (const [name, part] of Object.entries({ median: 0.5, "95th percentile": 0.95 })) {
      const [old, now] = builds.map(({ taps }) => percentile(taps, part));
      report(`Taps ${gap} ms apart, ${name}: baseline`, old, "ms");
      report(`Taps ${gap} ms apart, ${name}: this build`, now, "ms");
    }
  }
});
