import { expect, frozen, test } from "./support/fixtures.js";
import { SHIPS_IN_ROWS } from "./support/player.js";

const GOLDEN = frozen("links-v1");

async function linkFrom(player, name) {
  await player.page.getByRole("textbox", { name: "Your name" }).fill(name);
  return player.page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function paste(player, text) {
  await player.open("#/friend");
  await player.page.getByRole("textbox", { name: /Paste a link/ }).fill(text);
  await player.press("Open");
}

test("a whole duel between separate browsers", async ({ player: ann, newPlayer }) => {
  await ann.deploy("Duel by link");
  await ann.type(...SHIPS_IN_ROWS, "start");
  const challenge = await linkFrom(ann, "<i>Ann</i>");

  const bob = await newPlayer();
  await bob.page.goto(`${challenge}).`);
  await expect(bob.page.getByText("<i>Ann</i> challenges you")).toBeVisible();
  const bobsFleet = (await bob.ownUnits()).map((name) => name.split(",")[0]);
  await bob.press("Start");
  await bob.type("J10", "J9");
  await bob.page.goto(challenge.replace("#", "?again#"));
  await expect(bob.square("J9")).toHaveAccessibleName("J9, miss");
  await bob.fireAt((await bob.target("duel")).vital);
  await expect(bob.page.getByRole("heading", { level: 1 })).toHaveText(
    "19 shots. Can they beat that?",
  );
  await bob.press("Home");
  await bob.follow("Play a friend 1 open game");
  await bob.click(bob.page.getByRole("link", { name: /yours to send/ }));
  const reply = await linkFrom(bob, "Bob");

  // A chat app's own browser, which has never seen the challenge.
  const annInChat = await newPlayer();
  await annInChat.installClock();
  await paste(annInChat, `Your move: ${encodeURIComponent(reply)}`);
  await expect(annInChat.page.getByText("Did you send that challenge?")).toBeVisible();
  await expect(annInChat.fleet).toHaveCount(0);
  await annInChat.press("Yes, I sent it");
  await annInChat.enemy.waitFor();
  await annInChat.fireAt(bobsFleet.slice(0, 3));
  await expect(annInChat.status).toContainText("Bob hit your Carrier at A1");
  await annInChat.fireAt(bobsFleet.slice(3));
  await expect(annInChat.verdict).toHaveText("Victory");
  await annInChat.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await annInChat.press("Send the game back");
  const [game] = (await annInChat.dialog.getByRole("textbox").inputValue()).match(/http.*/);
  await expect(annInChat.dialog.getByRole("img"), "no picture shows a fleet").toHaveCount(0);

  // The same challenge went to a whole group, and one of them has yet to open it.
  const eve = await newPlayer();
  await eve.page.goto(game);
  await expect(eve.page.getByText("This duel shows both fleets")).toBeVisible();
  await expect(eve.page.getByRole("table")).toHaveCount(0);
  await eve.press("Show the game");
  await expect(eve.page.getByRole("slider", { name: "Shot" })).toBeVisible();

  await ann.page.goto(reply);
  await ann.enemy.waitFor();
  await ann.open("#/friend");
  const listed = ann.page.getByRole("listitem");
  await expect(listed.filter({ hasText: /Bob · you have taken 0 shots/ })).toHaveCount(1);
  await expect(listed.filter({ hasText: /answered.*\w{3} \d+, \d{4}/ })).toHaveCount(1);

  await bob.open("#/record");
  await expect(bob.page.getByText("No finished games")).toBeVisible();
  await bob.page.goto(game);
  await expect(bob.verdict).toHaveText("Defeat");
  await expect(bob.status).toContainText("<i>Ann</i> beat you, 17–14");
  await bob.open("#/record");
  await expect(bob.page.getByRole("link", { name: /Defeat|Victory/ })).toHaveText([
    /Defeat · Duel/,
  ]);
  await bob.press("Home");
  await expect(bob.page.getByRole("link", { name: "Play a friend Here or" })).toBeVisible();
  for (const link of [challenge, reply, game]) expect(link.length).toBeLessThan(600);
});

test("several duels stay open, and links of version 1 still work", async ({ player, page }) => {
  const fragment = (kind) => new URL(GOLDEN[kind]).hash;
  await player.open(fragment("game"));
  await player.press("Show the game");
  await expect(page.getByRole("slider", { name: "Shot" })).toBeVisible();
  await expect(page.getByRole("heading", { name: / beat .*, \d+–\d+\.|gave up\./ })).toBeVisible();
  await player.open(fragment("reply"));
  await player.press("Yes, I sent it");
  await player.enemy.waitFor();
  await player.fireAt(["A1"]);
  await expect(player.status).toContainText("小波: J10, miss");
  await player.open(fragment("challenge"));
  await player.press("Start", "Home");
  await player.setUp("Duel by link");
  await player.press("Play", "Start");
  await player.open("#/friend");
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await player.click(page.getByRole("link", { name: /小波/ }));
  await expect(player.square("A1")).toHaveAccessibleName(/miss|hit/);
});

test("a bad link names its fault, and leaves saved games alone", async ({ player }) => {
  await player.battle();
  const before = await player.storage();
  const good = new URL(GOLDEN.reply).hash;
  for (const [link, cause] of [
    [good.slice(0, -9), "cut off"],
    [good.slice(0, 20) + "AAAA" + good.slice(24), "altered"],
    [good + "A".repeat(8200), "too long"],
  ]) {
    await player.open(link);
    await expect(player.alert).toContainText(cause);
    await paste(player, link);
    await expect(player.status).toContainText(cause);
  }
  expect(await player.storage()).toEqual(before);
});

test("no other friend's link shows a fleet to its hunter", async ({ player: ann, newPlayer }) => {
  await ann.deploy("Duel by link");
  await ann.press("Start");
  const challenge = await linkFrom(ann, "Ann");
  const [bob, cat] = [await newPlayer(), await newPlayer()];
  await cat.page.goto(challenge);
  await cat.press("Start");
  await cat.type("J10");
  await cat.askToGiveUp();
  await cat.confirm("Give up");
  const reply = await linkFrom(cat, "Cat");

  await bob.page.goto(challenge);
  const own = await bob.ownUnits();
  await bob.page.goto(reply);
  await expect(bob.alert).toContainText("This reply is for the sender");
  expect(await bob.ownUnits()).toEqual(own);
  await bob.press("Dismiss", "Start");
  await bob.type("J10");

  await ann.page.goto(reply);
  await ann.giveUp();
  await ann.press("Send the game back");
  await bob.page.goto((await ann.dialog.getByRole("textbox").inputValue()).match(/http.*/)[0]);
  await expect(bob.alert).toContainText("This reply is for the sender");
  await expect(bob.square("J10")).toHaveAccessibleName(/miss|hit/);
  await expect(bob.fleet).toHaveCount(0);
});

test("drafts that were never touched do not pile up", async ({ player, page }) => {
  for (const way of ["Duel by link", "Live", "Duel by link"]) await player.deploy(way);
  await player.open("#/friend");
  await expect(player.button("Play")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(0);
  expect(Object.keys(await player.storage()).filter((key) => /save/.test(key))).toHaveLength(1);
});

test("a link opens in the tab of Pass & Play, which waits behind its curtain", async ({
  player,
  page,
}) => {
  await player.deploy("Pass & Play");
  await player.open(new URL(GOLDEN.challenge).hash);
  await expect(page.getByText("challenges you")).toBeVisible();
  await page.goBack();
  await expect(player.dialog.getByRole("button", { name: "Ready" })).toBeVisible();
});

test("a finished hunt is yours to send until its link is copied", async ({ player, newPlayer }) => {
  await player.deploy("Duel by link");
  await player.press("Start");
  const friend = await newPlayer();
  await friend.page.context().grantPermissions(["clipboard-write"]);
  await friend.page.goto(await player.page.getByRole("textbox", { name: "Link" }).inputValue());
  await friend.press("Start");
  await friend.askToGiveUp();
  await friend.confirm("Give up");
  await friend.button("Send link back").waitFor();
  await friend.press("Home");
  await friend.click(friend.page.getByRole("link", { name: /yours to send/ }));
  await friend.press("Copy");
  await expect(friend.status).toContainText("Copied");
  await friend.open("#/friend");
  await expect(friend.page.getByRole("link", { name: /waiting for a reply/ })).toBeVisible();
});
