import { expect, test } from "./support/fixtures.js";
import { faultsOfRoom, resize } from "./support/room.js";
import { liveTour, tour } from "./support/tour.js";

/** Runs in the page. */
function measure() {
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const seas = all(":is(.first, .second) .sea");
  const controls = all(":is(.bar, .tools) > :is(button, form, input)");
  // A line of text that the edge of a pane runs through. A pane of reading may scroll.
  const isCut = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const pane = node.parentElement.closest(".bar > div, .tab, .battle .note");
    if (!pane || node.parentElement.closest(".unseen, .second .scoreboard")) return false;
    const { top, bottom } = box(pane);
    const isOver = (line) => line.height > 0 && (line.top < top - 3 || line.bottom > bottom + 3);
    return [...range.getClientRects()].some(isOver);
  };
  // Words that run out of their control sideways, or are broken in the middle to fit it.
  const spills = (node) => {
    const control = node.parentElement.closest("button, a, label, th, td, h1, h2");
    if (!control || node.parentElement.closest(".unseen, [role=grid]")) return false;
    // An icon's label is not drawn, and a long name is meant to end in an ellipsis.
    const isShown = box(node.parentElement.closest("span") ?? control).width > 1;
    if (!isShown || getComputedStyle(control).textOverflow === "ellipsis") return false;
    const { left, right } = box(control);
    return [...node.data.matchAll(/\p{L}+/gu)].some(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter((it) => it.width > 0);
      return parts.length > 1 || parts.some((it) => it.left < left - 1 || it.right > right + 1);
    });
  };
  const lines = all("main *").flatMap((it) =>
    [...it.childNodes].filter((node) => node.nodeType === 3),
  );
  const { scrollWidth } = document.documentElement;
  const scrollHeight = Math.max(...all(".tools, .first").map((part) => box(part).bottom));
  return {
    scrollWidth,
    scrollHeight,
    cut: lines.filter(isCut).map((node) => node.data),
    spilt: lines.filter(spills).map((node) => node.data),
    covering: controls.filter((it) => seas.some((sea) => overlap(box(it), box(sea)))).length,
    clipped: seas.filter((sea) => sea.scrollHeight > sea.clientHeight + 1).length,
    hidden: Math.max(0, ...seas.map((sea) => sea.scrollWidth - sea.clientWidth)),
    across: document.querySelector("[role=grid] [role=row]")?.children.length,
    square: Math.min(...all("[data-square]").map((square) => box(square).width)),
  };
}

/** Gives `tour` its inspector. `least` is the smallest square allowed on 10×10, and any other grid has 24 px. */
const fits =
  ({ page }, least) =>
  async (screen) => {
    const { width, height } = page.viewportSize();
    const found = await page.evaluate(measure);
    expect.soft(found.scrollWidth, `${screen}: width`).toBeLessThanOrEqual(width);
    expect.soft(found.covering, `${screen}: controls over a board`).toBe(0);
    expect.soft(found.cut, `${screen}: lines cut through`).toEqual([]);
    expect.soft(found.spilt, `${screen}: words that do not fit`).toEqual([]);
    const pans = screen.startsWith("1986 review") && width < 600;
    expect.soft(found.hidden > 3, `${screen}: board runs off sideways`).toBe(pans);
    if (!/battle|deploy|daily|puzzle/.test(screen)) return;
    const isRetro = screen.startsWith("1986");
    expect.soft(found.scrollHeight, `${screen}: height`).toBeLessThanOrEqual(height);
    expect
      .soft(found.square, `${screen}: square`)
      .toBeGreaterThan((found.across === 10 ? least : 24) - 0.05);
    if (!isRetro) expect.soft(found.clipped, `${screen}: boards cut off`).toBe(0);
  };

test("nothing is cut off, overlapped or out of reach, whatever the room", async ({ newPlayer }) => {
  test.setTimeout(400_000);
  // German has the longest words.
  const player = (await newPlayer({ locale: "de", viewport: { width: 320, height: 568 } })).reads(
    "de",
  );
  await tour(player, async (screen) => {
    await fits(player, 26)(screen);
    for (const room of [
      [280, 280, 100],
      [412, 400, 100],
      [360, 320, 150],
      [390, 720, 150],
      [360, 640, 200],
      [844, 390, 200],
      [1440, 900, 200],
    ]) {
      await resize(player.page, ...room);
      expect.soft(await player.page.evaluate(faultsOfRoom), `${screen} at ${room}`).toEqual([]);
    }
    await resize(player.page, 320, 568);
  });
});

// Each size is a width, a height and the smallest square allowed. The tour is played at the first,
// and each screen is measured at all of them.
for (const sizes of [
  [
    [320, 568, 26],
    [360, 560, 32],
    [360, 640, 32],
    [768, 1024, 40],
  ],
  [
    [640, 360, 26],
    [750, 342, 26],
    [1280, 720, 36],
  ],
]) {
  const names = sizes.map(([width, height]) => `${width}×${height}`);

  test(`at ${names.join(", ")}, boards fit and nothing covers them`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize({ width: sizes[0][0], height: sizes[0][1] });
    await tour(player, async (screen) => {
      for (const [index, size] of sizes.entries()) {
        if (index > 0) await resize(page, size[0], size[1]);
        await fits(player, size[2])(`${screen} at ${names[index]}`);
      }
      await resize(page, sizes[0][0], sizes[0][1]);
    });
  });
}

// Spanish has the longest sentences, and Russian the widest letters.
for (const locale of ["es", "ru"]) {
  test(`at 320 px, every screen fits in ${locale}`, async ({ newPlayer }) => {
    const player = (await newPlayer({ locale, viewport: { width: 320, height: 568 } })).reads(
      locale,
    );
    await tour(player, fits(player, 26));
  });
}

for (const locale of ["de", "es", "ru"]) {
  const narrowest = { locale, viewport: { width: 320, height: 568 } };

  test(`at 320 px, a live game fits in ${locale}`, async ({ newRelay, newPlayer }) => {
    await newRelay();
    const host = (await newPlayer(narrowest)).reads(locale);
    const guest = (await newPlayer(narrowest)).reads(locale);
    await liveTour(host, guest, (player, screen) => fits(player, 26)(screen));
  });
}

test("the longest read-out is whole, in Chinese too", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "zh-CN" });
  await player.open();
  await player.choose("1986");
  await player.press("开始游戏");
  await player.page.getByRole("grid").getByRole("button").first().press("=");
  await expect(player.status).toContainText("护卫舰 2");
  expect((await player.page.evaluate(measure)).cut).toEqual([]);
});

for (const rules of ["german", "8x8:U,T,V,2:armed:named:islands=C3,D3,F6,A1"]) {
  test(`the reminder of the rules leaves the tray whole in ${rules}`, async ({ newPlayer }) => {
    const player = (await newPlayer({ locale: "de" })).reads("de");
    await player.open(`#/own/${rules}`);
    await player.press("Use these rules", "Play", "Clear");
    const tray = player.page.locator(".tray");
    for (const size of [
      [320, 568],
      [360, 640],
      [375, 667],
      [360, 720],
      [390, 844],
    ]) {
      await resize(player.page, ...size);
      await expect.soft(tray, size.join("×")).toBeInViewport({ ratio: 0.99, timeout: 1000 });
    }
  });
}

test("a link to rules with islands opens at the top of the sheet", async ({ player, page }) => {
  await player.open("#/own/8x8:U,T,V,2:armed:named:islands=C3,D3,F6,A1");
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
});

test("a notch and a home bar cover nothing", async ({ player, page }) => {
  await page.setViewportSize({ width: 700, height: 360 });
  const insets = { left: 40, right: 40, bottom: 20 };
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await player.battle();
  for (const part of [player.enemy, player.fleet, player.button("Menu"), player.button("Hint")]) {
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
  // The finger may come down where Start was.
  await player.wait(350);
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
