import { test } from "../support/fixtures.js";
import { readSite } from "../support/server.js";
import { median, playAndLeave, report, visit } from "./measure.js";

test("loading", async ({ newPlayer, site }) => {
  const [first, second, third] = [[], [], []];
  for (let run = 0; run < 5; run++) {
    const player = await newPlayer({ serviceWorkers: "allow" });
    for (const visits of [first, second, third]) {
      const { page, ...times } = await visit(player);
      visits.push(times);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await playAndLeave(page, site);
    }
  }
  const kilobytes = (sizes) => sizes.reduce((sum, size) => sum + size) / 1000;
  const beforeHome = site.sent.slice(
    0,
    site.sent.findIndex(({ name }) => /^part-/.test(name)),
  );

  report(
    "Gzipped bytes before Home answers a tap",
    kilobytes(beforeHome.map((it) => it.bytes)),
    "KB",
  );
  report(
    "The whole site, gzipped",
    kilobytes([...readSite().values()].map((it) => it.length)),
    "KB",
  );
  report("First paint", median(first, "painted"), "ms");
  report("Home answers a tap, first visit", median(first, "answered"), "ms");
  report("Deploy shows, first visit, with Play tapped at once", median(first, "deploying"), "ms");
  report("Home answers a tap, second visit", median(second, "answered"), "ms");
  report("Home answers a tap, third visit", median(third, "answered"), "ms");
});
