import { test } from "../support/fixtures.js";
import { Player } from "../support/player.js";
import {
  installStopwatch,
  leave,
  median,
  percentile,
  report,
  throttle,
  timeTaps,
  visit,
} from "./measure.js";

async function startAndMove(player) {
  const { page, answered } = await visit(player);
  const mover = new Player(page, player.site);
  await mover.press("Start");
  await mover.enemy.waitFor();
  const taps = await timeTaps(page, ["A1", "B2", "C3", "D4", "E5"], 800);
  await page.evaluate(() => localStorage.removeItem("battleship.settings"));
  await leave(page);
  return { "Start-up": answered, "A move": percentile(taps, 0.5) };
}

test("a thousand games", async ({ player, page, newPlayer }) => {
  // Games of 1986 make the longest records. This one takes 150 shots a side.
  await player.battle("1986", "Easy");
  const { vital, water } = await player.target();
  await player.fireAt([...water.slice(0, 118), ...vital]);
  const record = (await player.storage())["battleship.record"];
  await player.open("icon.svg");
  await page.evaluate(() => localStorage.clear());
  record.games = Array.from({ length: 1000 }, (_, index) => ({
    ...record.games[0],
    id: index.toString(16).padStart(16, "0"),
  }));
  await page.evaluate((text) => (localStorage["battleship.record"] = text), JSON.stringify(record));

  // They take turns, so that a change in the machine's speed falls on both.
  const [newcomer, empty, full] = [await newPlayer(), [], []];
  for (let run = 0; run < 15; run++) {
    empty.push(await startAndMove(newcomer));
    full.push(await startAndMove(player));
  }
  for (const what of Object.keys(full[0])) {
    report(`${what}, no games stored`, median(empty, what), "ms");
    report(`${what}, 1,000 games stored`, median(full, what), "ms");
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
