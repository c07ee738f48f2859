import { setTimeout as pause } from "node:timers/promises";

import { Player } from "../support/player.js";

/** A slow phone on a slow network. Chromium cannot slow a worker down. */
export async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export function percentile(values, part) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1];
}

/** The median of one figure over several runs. */
export function median(runs, figure) {
  const values = runs.map((run) => run[figure]);
  return percentile(values, 0.5);
}

export function report(figure, value, unit) {
  console.log(`${figure.padEnd(64)} ${String(Number(value.toPrecision(3))).padStart(7)} ${unit}`);
}

/**
 * Runs in the page. `paintedWith(selector)` resolves to the time of the first frame that has a
 * match, and `latencies` holds the time from each click to the frame after it.
 * `tapDurations` holds the browser's own measure of real taps, from the finger to the screen.
 */
export function installStopwatch() {
  const afterPaint = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  window.paintedWith = (selector) =>
    new Promise((resolve) => {
      const check = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(afterPaint());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });
  window.latencies = [];
  const time = async ({ timeStamp }) => window.latencies.push((await afterPaint()) - timeStamp);
  addEventListener("click", time, true);
  window.tapDurations = [];
  new PerformanceObserver((list) => {
    const clicks = list.getEntries().filter(({ name }) => name === "click");
    window.tapDurations.push(...clicks.map(({ duration }) => duration));
  }).observe({ type: "event", durationThreshold: 16 });
}

/** Runs in the page: taps a mode on Home as soon as there is one, then Play. */
function tapAtOnce() {
  window.opening = (async () => {
    await window.paintedWith(".cards input");
    const other = document.querySelector(".cards input:not(:checked)");
    other.click();
    const answered = await window.paintedWith(`.cards .chosen [value="${other.value}"]`);
    [...document.querySelectorAll("button")].find((it) => it.textContent.trim() === "Play").click();
    const deploying = await window.paintedWith("[role=grid], dialog[open]");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return { painted: paint.startTime, answered, deploying };
  })();
}

/** Runs in the page: taps Continue as soon as there is one, and times the battle's board. */
function continueAtOnce() {
  window.opening = (async () => {
    await window.paintedWith("#continue");
    document.querySelector("#continue").click();
    return { playable: await window.paintedWith("main.battle [role=grid]") };
  })();
}

/** Opens a new, throttled tab, and gives it with the times at which a new game got under way. */
export const visit = (player) => timeVisit(player, tapAtOnce);

/** The same for a player who has a game in progress. */
export const visitToContinue = (player) => timeVisit(player, continueAtOnce);

async function timeVisit(player, act) {
  const page = await player.page.context().newPage();
  await throttle(page);
  await page.addInitScript(installStopwatch);
  await page.addInitScript(act);
  await page.goto(player.site.url);
  return { page, ...(await page.evaluate(() => window.opening)) };
}

/** Goes on from `visit` for a few seconds, which is when Chromium keeps the code it has compiled. */
export async function playOn(page, site) {
  const player = new Player(page, site);
  await player.press("Start");
  await player.enemy.waitFor();
  await player.fireAt(["A1", "B2", "C3", "D4", "E5", "F6"]);
  await pause(3000);
}

/** Lets the tab finish closing before anything else is timed. */
export async function close(page) {
  await page.close();
  await pause(1000);
}

/** Drops the game in progress, and closes the tab. */
export async function leave(page) {
  await page.evaluate(() => localStorage.removeItem("battleship.save.current"));
  await close(page);
}

/**
 * Taps each square, `gap` milliseconds apart, and gives the time of each from finger to screen.
 * A locator's own checks would run in the throttled page, and slow the frame that is being timed.
 */
export async function timeTaps(page, squares, gap) {
  const points = await page.evaluate((squares) => {
    window.tapDurations = [];
    return squares.map((square) => {
      const box = document.querySelector(`[data-square=${square}]`).getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    });
  }, squares);
  for (const point of points) {
    await page.touchscreen.tap(...point);
    await pause(gap);
  }
  return page.evaluate(() => window.tapDurations);
}
