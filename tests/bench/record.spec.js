import { test } from "../support/fixtures.js";
import { Player } from "../support/player.js";
import { installStopwatch, percentile, report, throttle, visit } from "./measure.js";

async function timings(player) {
  const starts = [];
  for (let run = 0; run < 5; run++) {
    const { page, answered } = await visit(player);
    starts.push(answered);
    await page.evaluate(() => localStorage.removeItem("battleship.save.current"));
    await page.close();
  }
  const mover = new Player(await player.page.context().newPage(), player.site);
  await mover.page.addInitScript(installStopwatch);
  await mover.battle("Classic", "Easy");
  await throttle(mover.page);
  await mover.page.evaluate(() => (window.latencies = []));
  await mover.fireAt((await mover.target()).water.slice(0, 15), (square) =>
    mover.square(square).tap(),
  );
  const moves = await mover.page.evaluate(() => window.latencies);
  await mover.page.evaluate(() => localStorage.removeItem("battleship.save.current"));
  await mover.page.close();
  return { "Start-up": percentile(starts, 0.5), "A move": percentile(moves, 0.5) };
}

test("a thousand games", async ({ player, page }) => {
  // Games of 1986 make the longest records. This one takes 150 shots a side.
  await player.hurry();
  await player.battle("1986", "Easy");
  const { vital, water } = await player.target();
  await player.fireAt([...water.slice(0, 118), ...vital]);
  const record = (await player.storage())["battleship.record"];
  await player.open("icon.svg");
  await page.evaluate(() => localStorage.clear());
  const empty = await timings(player);

  record.games = Array.from({ length: 1000 }, (_, index) => ({
    ...record.games[0],
    id: index.toString(16).padStart(16, "0"),
  }));
  await page.evaluate((text) => (localStorage["battleship.record"] = text), JSON.stringify(record));
  const full = await timings(player);
  for (const what of Object.keys(full)) {
    report(`${what}, no games stored`, empty[what], "ms");
    report(`${what}, 1,000 games stored`, full[what], "ms");
  }

  for (const isThrottled of [false, true]) {
    const home = await page.context().newPage();
    if (isThrottled) await throttle(home);
    await home.addInitScript(installStopwatch);
    await home.goto(player.site.url, { waitUntil: "networkidle" });
    const opening = await home.evaluate(async () => {
      const start = performance.now();
      location.hash = "#/record";
      return (await window.paintedWith(".trend")) - start;
    });
    report(`Record opens${isThrottled ? "" : ", not throttled"}`, opening, "ms");
    await home.close();
  }
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  report("Storage, at two bytes a character", (characters * 2) / 1e6, "MB");
});
