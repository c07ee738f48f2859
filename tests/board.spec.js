// What the board itself draws and does, whichever screen it is on.
import { expect, test } from "./support/fixtures.js";
import { reach } from "./support/voyage.js";

/** Runs on a square's button, and says whether a raised tile is drawn under its middle. */
function isRaised(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const under = document.elementsFromPoint(x + width / 2, y + height / 2);
  return under.some((element) => element.matches(".tile-face"));
}

test("water where nothing fits settles, and can still be fired at", async ({ player }) => {
  await player.installClock();
  await player.battle("Easy");
  const { water } = await player.target();
  const [corner, ...walls] = [
    ["A1", "A2", "B1"],
    ["J1", "J2", "I1"],
    ["A10", "A9", "B10"],
    ["J10", "J9", "I10"],
  ].find((squares) => squares.every((square) => water.includes(square)));
  const raised = (square) => expect.poll(() => player.square(square).evaluate(isRaised));
  await player.fireAt(walls.slice(0, 1));
  await raised(walls[0]).toBe(false);
  await raised(corner).toBe(true);
  await player.fireAt(walls.slice(1));
  await raised(corner).toBe(false);
  await expect(player.square(corner)).toHaveAccessibleName(`${corner}, unknown`);
  await player.fireAt([corner]);
  await expect(player.square(corner)).toHaveAccessibleName(`${corner}, miss`);
});

test("a sideways drag on the board is never left to the browser", async ({ player, page }) => {
  await player.battle("Easy");
  // A browser that takes a drag for itself, to scroll or to go Back, cancels the pointer.
  await page.evaluate(() => {
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => (window.ending = type));
    }
  });
  const { x, y } = await player.square("B5").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (const across of [40, 100, 200]) await touch("touchMove", [{ x: x + across, y }]);
  await touch("touchEnd", []);
  await expect.poll(() => page.evaluate(() => window.ending)).toBe("pointerup");
  expect((await player.secrets()).shots).toEqual([]);
});

test("coordinates and totals are whole and legible at 200% text", async ({ player, page }) => {
  await reach(player, "4-3");
  await player.open("#/voyage/4-3");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await expect(page.locator(".totals b").first()).toBeVisible();
  const faults = await page.locator(".labels span, .totals button").evaluateAll((labels) =>
    labels
      .filter((label) => {
        const range = document.createRange();
        range.selectNodeContents(label);
        const [ink, room] = [range, label].map((it) => it.getBoundingClientRect());
        const isCut = ink.width > room.width + 1 || ink.height > room.height + 1;
        return isCut || parseFloat(getComputedStyle(label).fontSize) < 12;
      })
      .map((label) => label.textContent),
  );
  expect(faults).toEqual([]);
});
