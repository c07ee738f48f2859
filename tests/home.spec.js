import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 360, height: 640 } });

test("a newcomer has 17 controls, with Play in view", async ({ player, page }) => {
  await player.open();
  await expect(player.button("Play")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("main :is(a, button, input):visible")).toHaveCount(17);
});

test("Continue leads to what was last played, and a battle stays within reach", async ({
  player,
  page,
}) => {
  await player.battle();
  await player.fireAt(["J1"]);
  await player.open("#/voyage/1-1");
  await player.tap("A1");
  await player.press("Home");
  await expect(player.button("Play")).toBeInViewport({ ratio: 1 });
  await player.press("Continue");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Mission 1");
  await player.press("Home");
  await player.follow("Classic · Casual · 1 shot");
  await expect(player.square("J1")).toHaveAccessibleName(/miss|hit/);
});
