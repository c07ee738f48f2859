import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { SHIPS_IN_ROWS } from "./support/player.js";

const GOLDEN = JSON.parse(readFileSync(new URL("fixtures/links-v1.json", import.meta.url)));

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
  await bob.press("Home");
  await bob.follow("Play a friend 1 open duel");
  await bob.page.getByRole("link", { name: /waiting for a reply/ }).click();
  const reply = await linkFrom(bob, "Bob");

  // A chat app's own browser, which has never seen the challenge.
  const annInChat = await newPlayer();
  await annInChat.hurry();
  await paste(annInChat, `Your move: ${encodeURIComponent(reply)}`);
  await annInChat.fireAt(bobsFleet.slice(0, 3));
  await expect(annInChat.status).toContainText("Bob hit your Carrier at A1");
  await annInChat.fireAt(bobsFleet.slice(3));
  await expect(annInChat.verdict).toHaveText("Victory");
  await annInChat.page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await annInChat.press("Send the game back");
  const [game] = (await annInChat.dialog.getByRole("textbox").inputValue()).match(/http.*/);

  await ann.page.goto(reply);
  await ann.open("#/friend");
  await expect(ann.page.getByRole("listitem")).toHaveText([/Bob · 0 shots/]);

  await bob.page.goto(game);
  await bob.page.getByRole("radio", { name: /Bob/ }).check();
  await expect(bob.status).toContainText("1/16 · J10, miss");
  for (const link of [challenge, reply, game]) expect(link.length).toBeLessThan(600);
});

test("several duels stay open, and links of version 1 still work", async ({ player, page }) => {
  const fragment = (kind) => new URL(GOLDEN[kind]).hash;
  await player.open(fragment("reply"));
  await player.fireAt(["A1"]);
  await expect(player.status).toContainText("小波: J10, miss");
  await player.open(fragment("challenge"));
  await player.press("Start", "Home");
  await player.setUp("Duel by link");
  await player.press("Play", "Start");
  await player.open("#/friend");
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await page.getByRole("link", { name: /小波/ }).click();
  await expect(player.square("A1")).toHaveAccessibleName(/miss|hit/);
  await player.open(fragment("game"));
  await expect(page.getByRole("slider", { name: "Shot" })).toBeVisible();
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

test("another friend's reply does not show a fleet to its hunter", async ({
  player,
  newPlayer,
}) => {
  await player.deploy("Duel by link");
  await player.press("Start");
  const challenge = await linkFrom(player, "Ann");
  const [bob, cat] = [await newPlayer(), await newPlayer()];
  for (const friend of [bob, cat]) {
    await friend.page.goto(challenge);
    await friend.press("Start");
    await friend.type("J10");
  }
  await cat.giveUp();
  await bob.press("Home");
  await bob.page.goto(await linkFrom(cat, "Cat"));
  await expect(bob.square("J10")).toHaveAccessibleName(/miss|hit/);
  await expect(bob.fleet).toHaveCount(0);
});
