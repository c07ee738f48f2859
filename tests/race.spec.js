// Shares that lead to a game: a race, its reply, a finished game, and the offer to install.
import { expect, test } from "./support/fixtures.js";
import { playMission } from "./support/voyage.js";

const linkOf = ({ page }) => page.getByRole("textbox", { name: "Link" }).inputValue();

/** Beats Easy at Plane Mode after that many misses, and gives the fleet that was hunted. */
async function win(player, misses) {
  await player.battle("Plane Mode", "Easy");
  const target = await player.target();
  await player.fireAt([...target.water.slice(0, misses), ...target.vital]);
  await expect(player.verdict).toHaveText("Victory");
  return target;
}

test("a win is raced by a friend, who replies", async ({ player: ann, newPlayer }) => {
  const { vital } = await win(ann, 2);
  await ann.press("Challenge a friend");
  await expect(ann.dialog).toContainText("I sank this fleet in 5 shots. Can you?");
  await ann.page.getByRole("textbox", { name: "Your name" }).fill("Ann");

  const bob = await newPlayer();
  const link = await linkOf(ann);
  await ann.page.goto(link);
  await expect(ann.page.getByText("This is your own challenge.")).toBeVisible();
  await bob.page.goto(link);
  await expect(bob.page.getByText("Ann needed 5 shots")).toBeVisible();
  await expect(bob.enemy.getByRole("button", { name: /, unknown$/ })).toHaveCount(100);
  await bob.type(...vital.slice(0, 2));
  await bob.page.reload();
  await expect(bob.page.locator(".lane")).toHaveText([/You\s*2\/3/, /Ann\s*0\/3/]);
  await bob.type(vital[2]);
  await expect(bob.verdict).toHaveText("Victory");
  await expect(bob.status.first()).toHaveText("You were quicker than Ann.");
  await bob.press("Reply");
  await bob.page.getByRole("textbox", { name: "Your name" }).fill("Bob");
  await expect(bob.dialog).toContainText("I took 3 shots to your 5.");

  await ann.page.goto(await linkOf(bob));
  await expect(ann.page.getByText("Bob was quicker.")).toBeVisible();
  await expect(ann.page.getByRole("listitem")).toHaveText(["3 shots Bob", "5 shots You"]);
  await bob.press("Close", "Play");
  await expect(bob.page.getByRole("group", { name: "Planes" })).toBeVisible();
});

test("a mission can be raced by a friend who has not set sail", async ({
  player,
  newPlayer,
  page,
}) => {
  await player.open("#/voyage/1-1");
  const given = await player.enemy.getByRole("button", { name: /, hit/ }).textContent();
  expect(await playMission(player)).toBe(true);
  await player.press("Challenge a friend");
  const friend = await newPlayer();
  await friend.page.goto(await linkOf({ page }));
  await expect(friend.enemy.getByRole("button", { name: /, (hit|miss|sunk)/ })).toHaveText([given]);
  await expect(friend.status.first()).toContainText("Your turn");
  await expect(friend.page.locator(".lane")).toHaveText([/You\s*0\//, /Friend\s*0\//]);
  await friend.open("#/friend");
  await friend.click(
    friend.page.getByRole("link", { name: /you have taken 0 shots.*First Splash/ }),
  );
  await friend.giveUp();
  await expect(friend.page.locator(".race-score li").first().locator(".is-beaten")).toBeVisible();
  await friend.press("Play the Voyage");
  await expect(friend.page).toHaveURL(/voyage\/1-1$/);
});

test("a shared game says who won, and offers to play", async ({ player, newPlayer }) => {
  await win(player, 0);
  await player.press("Share");
  const text = await player.page.getByRole("textbox", { name: "Text to copy" }).inputValue();
  const friend = await newPlayer();
  await friend.page.goto(text.split("\n").at(-1));
  await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText(
    "Your friend beat Pip, 3–0.",
  );
  await friend.press("Play");
  await expect(friend.button("Start")).toBeVisible();
});

test("a first win offers once, on Home, to install the game", async ({ player, page }) => {
  await page.addInitScript(() => {
    const offer = new Event("beforeinstallprompt");
    offer.prompt = async () => (window.wasPrompted = true);
    addEventListener("load", () => dispatchEvent(offer));
  });
  await win(player, 0);
  await expect(player.button("Install")).toHaveCount(0);
  await player.press("Home", "Install");
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await page.reload();
  await player.button("Play").waitFor();
  await expect(player.button("Install")).toHaveCount(0);
});

test("on an iPhone, the steps carry the progress across", async ({
  player,
  page,
  context,
  newPlayer,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.standalone = false));
  await win(player, 0);
  await player.press("Home", "Install");
  await expect(player.dialog).toContainText("Add to Home Screen");
  await player.click(player.dialog.getByRole("link", { name: "Record" }));
  await player.press("Export", "Copy");
  await expect(player.status).toContainText("Copied");

  const app = await newPlayer();
  await app.page.addInitScript(() => (navigator.standalone = true));
  await app.open();
  await app.follow("Import");
  await app.page
    .getByPlaceholder("Or paste")
    .fill(await page.evaluate(() => navigator.clipboard.readText()));
  await app.press("Open");
  await expect(app.status).toContainText("Imported 1 new game.");
});
