// This build and another take turns, so that a change in the machine's speed falls on both.
import { test } from "../support/fixtures.js";
import { readSite } from "../support/server.js";
import {
  close,
  installStopwatch,
  leave,
  median,
  percentile,
  playOn,
  report,
  throttle,
  timeTaps,
  visit,
  visitToContinue,
} from "./measure.js";

const { BASELINE } = process.env;
const SQUARES = ["A1", "C2", "E3", "G4", "I5", "B6", "D7", "F8", "H9", "J10", "A5", "C7"];

test.skip(!BASELINE, "BASELINE names no folder with another build");

function compare(figure, old, now) {
  report(`${figure}: baseline`, old, "ms");
  report(`${figure}: this build`, now, "ms");
  report(`${figure}: ratio`, now / old, "×");
}

test("loading, beside the baseline", async ({ newPlayer, site }) => {
  const builds = [readSite(BASELINE), readSite()].map((files) => ({
    files,
    first: [],
    second: [],
    later: [],
    resumed: [],
  }));
  for (let round = 0; round < 5; round++) {
    for (const { files, first, second, later, resumed } of round % 2
      ? builds.toReversed()
      : builds) {
      site.publish(files);
      const player = await newPlayer({ serviceWorkers: "allow" });
      for (const visits of [first, second, later]) {
        const { page, ...times } = await visit(player);
        visits.push(times);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await playOn(page, site);
        await (visits === later ? close(page) : leave(page));
      }
      resumed.push(await visitToContinue(player));
      await player.page.context().close();
    }
  }
  for (const [figure, visits, moment] of [
    ["First visit, first paint", "first", "painted"],
    ["First visit, Home answers a tap", "first", "answered"],
    ["First visit, Deploy shows", "first", "deploying"],
    // The second is the first from the device, and so the one after which compiled code is kept.
    ["Second visit, Home answers a tap", "second", "answered"],
    ["Second visit, Deploy shows", "second", "deploying"],
    ["Later visit, Home answers a tap", "later", "answered"],
    ["Later visit, Deploy shows", "later", "deploying"],
    ["Later visit, Continue shows the battle", "resumed", "playable"],
  ]) {
    compare(figure, ...builds.map((build) => median(build[visits], moment)));
  }
});

test("a tap's first painted answer, beside the baseline", async ({ newPlayer, site }) => {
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
      compare(`Taps ${gap} ms apart, ${name}`, ...builds.map(({ taps }) => percentile(taps, part)));
    }
  }
});
