import { expect, test } from "./support/fixtures.js";
import { tour } from "./support/tour.js";

/** Runs in the page. */
function measure() {
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const seas = all(":is(.first, .second) .sea");
  const controls = all(":is(.bar, .tools) > :is(button, form, input)");
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scrollWidth,
    scrollHeight,
    covering: controls.filter((it) => seas.some((sea) => overlap(box(it), box(sea)))).length,
    clipped: seas.filter((sea) => sea.scrollHeight > sea.clientHeight + 1).length,
    hidden: Math.max(0, ...seas.map((sea) => sea.scrollWidth - sea.clientWidth)),
    square: Math.min(...all("[data-square]").map((square) => box(square).width)),
  };
}

for (const [width, height, least] of [
  [320, 568, 26],
  [360, 560, 32],
  [360, 640, 32],
  [640, 360, 26],
  [768, 1024, 40],
  [1280, 720, 36],
]) {
  test(`at ${width}×${height}, boards fit and nothing covers them`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await tour(player, async (screen) => {
      const found = await page.evaluate(measure);
      expect.soft(found.scrollWidth, `${screen}: width`).toBeLessThanOrEqual(width);
      expect.soft(found.covering, `${screen}: controls over a board`).toBe(0);
      const pans = screen === "1986 review" && width < 600;
      expect.soft(found.hidden > 3, `${screen}: board runs off sideways`).toBe(pans);
      if (!/battle|deploy|daily/.test(screen)) return;
      const isRetro = screen.startsWith("1986");
      expect.soft(found.scrollHeight, `${screen}: height`).toBeLessThanOrEqual(height);
      expect.soft(found.square, `${screen}: square`).toBeGreaterThan((isRetro ? 24 : least) - 0.05);
      if (!isRetro) expect.soft(found.clipped, `${screen}: boards cut off`).toBe(0);
    });
  });
}

test("a notch and a home bar cover nothing", async ({ player, page }) => {
  await page.setViewportSize({ width: 700, height: 360 });
  const insets = { left: 40, right: 40, bottom: 20 };
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await player.battle();
  for (const part of [player.enemy, player.fleet, player.button("Sound"), player.button("Hint")]) {
    const { x, y, width, height } = await part.boundingBox();
    expect(x).toBeGreaterThanOrEqual(insets.left);
    expect(x + width).toBeLessThanOrEqual(700 - insets.right);
    expect(y + height).toBeLessThanOrEqual(360 - insets.bottom);
  }
});

test("1986 scrolls in its own pane with labels pinned, and never fires", async ({
  player,
  page,
}) => {
  await player.open("#/settings");
  await player.choose("Never");
  await player.battle("1986");
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 120, y: 500 });
  for (let y = 480; y >= 200; y -= 20) await touch("touchMove", { x: 120, y });
  await touch("touchEnd");
  await expect(player.square("Z9")).toBeInViewport();
  await expect(page.locator(".first .labels.top")).toBeInViewport();
  await expect(player.fleet).toBeInViewport({ ratio: 1 });
  expect((await player.secrets()).shots).toEqual([]);
});
