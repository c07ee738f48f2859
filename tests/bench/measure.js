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
export function tapAtOnce() {
  window.opening = (async () => {
    await window.paintedWith(".cards input");
    const other = document.querySelector(".cards input:not(:checked)");
    const skin = other.nextElementSibling.dataset.skin;
    other.click();
    const answered = await window.paintedWith(`html[data-skin="${skin}"]`);
    document.querySelector(".home > .primary").click();
    const deploying = await window.paintedWith("[role=grid], dialog[open]");
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    return { painted: paint.startTime, answered, deploying };
  })();
}

export async function visit(player) {
  const page = await player.page.context().newPage();
  await throttle(page);
  await page.addInitScript(installStopwatch);
  await page.addInitScript(tapAtOnce);
  await page.goto(player.site.url);
  return { page, ...(await page.evaluate(() => window.opening)) };
}
