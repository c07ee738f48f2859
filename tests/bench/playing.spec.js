import { expect, test } from "../support/fixtures.js";
import { installStopwatch, percentile, report, throttle, timeTaps } from "./measure.js";

// The worker is then aiming its next shot, and the reply's splash is still moving.
const JUST_AFTER_THE_REPLY_MS = 500;

for (const mode of ["Classic", "1986"]) {
  test(`taps and layout in ${mode}`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.addInitScript(installStopwatch);
    await player.open("#/settings");
    await player.choose("Never");
    await player.battle(mode, "Admiral");
    const { all, water } = await player.target();
    await page.evaluate(() => {
      window.shift = 0;
      const add = ({ value, hadRecentInput }) => (window.shift += hadRecentInput ? 0 : value);
      new PerformanceObserver((list) => list.getEntries().forEach(add)).observe({
        type: "layout-shift",
      });
    });
    await throttle(page);

    // Admiral seldom wins so soon. A wide sea shows only its first columns without scrolling.
    const inView = (squares) => squares.filter((square) => square < "T");
    const squares = [...inView(water).slice(0, 20), ...inView(all).slice(0, 12)];
    const taps = await timeTaps(page, squares, JUST_AFTER_THE_REPLY_MS);
    expect((await player.secrets()).shots).toEqual(expect.arrayContaining(squares));
    report(`Tap to painted mark, median, ${mode}`, percentile(taps, 0.5), "ms");
    report(`Tap to painted mark, 95th percentile, ${mode}`, percentile(taps, 0.95), "ms");
    report(`Layout shift, ${mode}`, await page.evaluate(() => window.shift), "");
  });
}

test("growth over fifty games", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...what) => {
      const instance = await instantiate(...what);
      window.memory ??= instance.exports.memory;
      return instance;
    };
  });
  const session = await page.context().newCDPSession(page);
  const measure = async () => {
    await page.waitForTimeout(1500);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    return { memory: usedSize + wasm, wasm, nodes };
  };
  const after = {};
  await player.battle("Easy");
  await player.bringOutField();
  for (let game = 1; game <= 50; game++) {
    // Typed inside the page, since the test's own probes would stay in memory too.
    await page.evaluate(
      async (squares) => {
        const pause = () => new Promise((resolve) => setTimeout(resolve, 150));
        for (const square of squares) {
          const field = document.querySelector("#command");
          for (field.value = square; field.isConnected && field.value; await pause()) {
            field.form.requestSubmit();
          }
        }
        while (!document.querySelector(".result")) await pause();
      },
      (await player.target()).vital,
    );
    await page
      .locator(".tools > button:not([aria-disabled])", { hasText: "Same positions" })
      .click();
    await page.locator("#command").waitFor();
    if (game === 5 || game === 50) after[game] = await measure();
  }
  for (const what of ["memory", "nodes"]) {
    report(
      `Growth in ${what} from the 5th game to the 50th`,
      (after[50][what] / after[5][what] - 1) * 100,
      "%",
    );
  }
  report("Growth in wasm memory, a game", (after[50].wasm - after[5].wasm) / 45, "bytes");
});

test("review", async ({ player, page }) => {
  await player.battle("Normal");
  const { vital, water } = await player.target();
  await player.fireAt([...water.filter((_, index) => index % 3 === 0), ...vital]);
  const shots = (await player.secrets()).shots.length;

  // A page of its own, with a worker that has yet to start.
  const fresh = await page.context().newPage();
  await fresh.addInitScript(installStopwatch);
  await fresh.goto(page.url());
  await expect(fresh.getByRole("button", { name: "Review" })).toBeEnabled();
  const { first, whole, latencies } = await fresh.evaluate(async () => {
    const start = performance.now();
    [...document.querySelectorAll("button")]
      .find((it) => it.textContent.trim() === "Review")
      .click();
    await window.paintedWith("[type=range]");
    document.querySelector("[type=range] + button").click();
    const first = (await window.paintedWith(".legend")) - start;
    window.latencies = [];
    const stepping = setInterval(() => document.querySelector("[type=range] + button").click(), 40);
    const whole = (await window.paintedWith("main:not(:has(progress)) .sides")) - start;
    clearInterval(stepping);
    return { first, whole, latencies: window.latencies };
  });
  report("First review step", first, "ms");
  report(`Whole Classic review, ${shots} shots`, whole, "ms");
  report("Slowest tap meanwhile", Math.max(...latencies), "ms");
});
