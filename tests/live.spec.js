// Whole live games, through three real relays: one rations events, one refuses them, one may die.
import { verifyEvent } from "nostr-tools/pure";

import { expect, frozen, test } from "./support/fixtures.js";
import {
  accept,
  awaitTurn,
  eventsIn,
  finish,
  invite,
  readFleet,
  say,
  seat,
  shoot,
  speech,
  start,
  watchSockets,
} from "./support/live.js";
import { Player } from "./support/player.js";

test.beforeEach(async ({ newRelay }) => {
  await Promise.all([newRelay("--per-minute", "6"), newRelay("--read-only"), newRelay()]);
});

async function expectResults(winner, loser) {
  await expect(winner.verdict).toHaveText("Victory");
  await expect(loser.verdict).toHaveText("Defeat");
  for (const player of [winner, loser]) await expect(player.status).toContainText("verified");
}

/** The first sinks the other's fleet without a miss, while the other fires at water. */
async function rout(winner, loser, between = async () => {}) {
  for (const [turn, square] of loser.vital.entries()) {
    if (turn > 0) await shoot(loser, winner.water[turn]);
    await between(turn);
    await shoot(winner, square);
  }
}

test("a game of Classic, with reloads, is verified and recorded on both sides", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer();
  const [annSaw, bobSaw] = [ann, bob].map(watchSockets);
  const link = await invite(ann);
  expect(link.split("#/link/")[1].length).toBeLessThan(220);
  const code = ann.page.getByRole("img", { name: /QR code/ });
  await expect(code).toHaveAttribute("src", /^data:image\/png/);

  await bob.page.goto(link);
  await expect(bob.page.getByRole("heading", { name: "Ann invites you" })).toBeVisible();
  await expect(bob.page.getByText(/Classic: 10 × 10/)).toBeVisible();
  await expect(bob.page.getByText(/Public relays carry the game/)).toBeVisible();
  expect(eventsIn(bobSaw.sent)).toEqual([]);
  await accept(bob, link);
  await expect(ann.status).toContainText("Waiting for Bob to deploy");
  await start(bob);
  await expect(ann.status).toContainText("Bob’s turn");
  await ann.tap("A1");
  await expect(bob.page).toHaveTitle(/Your turn/);

  const lengths = () => eventsIn(annSaw.sent).map(({ content }) => content.length);
  await rout(bob, ann, async (turn) => {
    if (turn === 5) await Promise.all([ann.page.reload(), bob.page.reload()]);
    if (turn !== 16) return;
    await awaitTurn(bob);
    const known = await bob.enemy.getByRole("button").allTextContents();
    expect(known.filter((name) => !name.endsWith(", unknown"))).toHaveLength(16);
  });
  await expectResults(bob, ann);
  await expect(ann.status).toContainText("Bob beat you, 17–0");
  await ann.press("Good game!");
  await expect(bob.page.getByText("Ann: Good game!")).toBeAttached();

  for (const event of eventsIn([...annSaw.sent, ...bobSaw.sent])) {
    expect(verifyEvent(event), "another implementation accepts it").toBe(true);
  }
  expect(Math.max(...lengths())).toBeLessThan(1000);
  for (const [player, line] of [
    [ann, /Defeat · Live · Bob/],
    [bob, /Victory · Live · Ann · 17 shots/],
  ]) {
    await player.open("#/record");
    await player.click(player.page.getByRole("link", { name: line }));
    await expect(player.page.getByRole("slider", { name: "Shot" })).toBeVisible();
  }
});

test("Plane Mode, and a rematch that alternates and keeps the score", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer();
  const link = await seat(ann, bob, "Plane Mode");
  await rout(bob, ann);
  await expectResults(bob, ann);
  await bob.press("Home");
  await ann.press("Rematch");
  await bob.follow("Ann · wants a rematch");
  await expect(bob.page.getByText("Ann wants a rematch")).toBeVisible();
  await bob.press("Rematch");
  await start(ann);
  await bob.page.goto(link.replace("#", "?again#"));
  const fleet = await readFleet(bob);
  await ann.type(fleet.vital[0]);
  await expect(ann.status).toContainText("Your shot is waiting for Bob to deploy");
  await start(bob);
  for (const [turn, square] of bob.vital.slice(1).entries()) {
    await shoot(bob, ann.water[turn]);
    await shoot(ann, square);
  }
  await expectResults(ann, bob);
  await expect(ann.page.getByText("You 1 – 1 Bob")).toBeVisible();
});

test("the rematch of a game of protocol 1 is a new invite", async ({ player, page }) => {
  const { guest, event } = frozen("live-v1");
  await page.routeWebSocket(/./, (socket) =>
    socket.onMessage((frame) => {
      const [kind, id] = JSON.parse(frame);
      if (kind !== "REQ") return;
      socket.send(JSON.stringify(["EVENT", id, JSON.parse(event)[2]]));
      socket.send(JSON.stringify(["EOSE", id]));
    }),
  );
  await page.addInitScript(
    (save) => (localStorage[`battleship.save.live.${save.id}`] ??= JSON.stringify(save)),
    guest,
  );
  await player.open(`#/live/${guest.id}`);
  await expect(player.status).toContainText("verified");
  await player.press("Rematch", "Start");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/link\/3/);
});

test("an invite that was played to its end says so once its save has gone", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer();
  const link = await seat(ann, bob);
  await finish(ann, bob);
  const kept = Object.entries(await bob.storage()).filter(([key]) => !key.includes("save.live"));
  await bob.restore(Object.fromEntries(kept));
  await bob.page.goto(link);
  await expect(bob.alert).toHaveText("You have played this game to its end.");
  await bob.press("Review");
  await expect(bob.page.getByRole("slider", { name: "Shot" })).toBeVisible();
});

test("a live game that is not in this browser says where it is", async ({ player, page }) => {
  await player.open("#/live/0123456789abcdef");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Live");
  await expect(page.getByText("where you started or accepted it")).toBeVisible();
});

test("Sea Battle, where a hit fires again", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await seat(ann, bob, "Sea Battle");
  await shoot(bob, ann.water[0]);
  for (const square of bob.vital) await shoot(ann, square);
  await expectResults(ann, bob);
});

test("Salvo, whose last volley is cut short", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await seat(ann, bob, "Salvo");
  const targets = [...ann.vital, ...ann.water];
  while (targets.length > ann.water.length) {
    await shoot(bob, ...targets.splice(0, 5));
    if (targets.length <= ann.water.length) break;
    await awaitTurn(ann);
    const sunk = await ann.page.locator(".second .gone").count();
    await ann.type(...bob.water.splice(0, 5 - sunk), "fire");
  }
  await expectResults(bob, ann);
});

test("the guest fires while the host is away, and Home answers for the host", async ({
  player: ann,
  newPlayer,
}) => {
  const link = await invite(ann);
  await expect(ann.status).toContainText("the game will wait");
  await ann.page.goto("about:blank");
  const bob = await newPlayer();
  await accept(bob, link);
  await start(bob);
  await bob.type(ann.vital[0]);
  await expect(bob.status).toContainText("Sent, waiting for Ann’s phone");

  await ann.open();
  await expect(bob.square(ann.vital[0])).toHaveAccessibleName(/hit/);
  await ann.follow("Bob · your turn");
  await ann.giveUp();
  await expectResults(bob, ann);
});

test("two tabs play one side of a game", async ({ player: ann, newPlayer, site }) => {
  const bob = await newPlayer();
  await seat(ann, bob, "Quick");
  const tab = await Player.at(await ann.page.context().newPage(), site, { seed: 9 });
  await tab.page.goto(ann.page.url());
  for (const [turn, square] of ann.vital.entries()) {
    if (turn > 0) await shoot(turn % 2 ? tab : ann, bob.water[turn]);
    await shoot(bob, square);
  }
  await expectResults(bob, tab);
  await expectResults(bob, ann);
  expect((await ann.storage())["battleship.record"].games).toHaveLength(1);
});

test("a third person is told at once that the seat is taken, and is offered a game", async ({
  player: ann,
  newPlayer,
}) => {
  const [bob, eve] = [await newPlayer(), await newPlayer()];
  const link = await seat(ann, bob);
  await shoot(bob, "A1");
  // As in Safari on an iPhone.
  await eve.page.addInitScript(() => (navigator.standalone = false));
  await eve.page.goto(link);
  await expect(eve.alert).toContainText("The seat is taken");
  await expect(eve.page.getByText("open the app, and paste it")).toBeVisible();
  await expect(eve.page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await expect(eve.page.getByRole("grid").or(eve.page.getByRole("table"))).toHaveCount(0);
  await eve.press("Start a game of your own", "Start");
  await expect(eve.page.getByRole("textbox", { name: "Link" })).not.toHaveValue(link);
  await shoot(ann, "B2");
  await awaitTurn(bob);
});

test("a phrase is read in the reader's language, and can be muted", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer({ locale: "zh-CN" });
  await bob.page.goto(await invite(ann));
  await bob.press("接受", "开战");
  await say(ann, "Good luck!");
  await expect(speech(bob)).toContainText("祝你好运！");
  await ann.press("Menu");
  await ann.tick("Show my friend’s phrases", false);
  await ann.press("Close");
  await bob.press("说一句", "哎哟！");
  await bob.tap("A1");
  await awaitTurn(ann);
  await expect(ann.page.getByRole("paragraph").getByText("Ouch!")).toHaveCount(0);
});

/** Runs in the page. Chromium under Playwright would start sound unasked, which no real one does. */
function holdSoundUntilClick() {
  let mayPlay = false;
  addEventListener("click", () => (mayPlay = true), true);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
      if (!mayPlay) this.suspend();
    }

    resume() {
      return mayPlay ? super.resume() : new Promise(() => {});
    }
  };
  const { start } = AudioScheduledSourceNode.prototype;
  window.voices = 0;
  AudioScheduledSourceNode.prototype.start = function (...when) {
    window.voices++;
    start.apply(this, when);
  };
}

test("hits that come before sound may start are not heard later", async ({
  player: ann,
  newPlayer,
}) => {
  const { page } = ann;
  const voices = () => page.evaluate(() => window.voices);
  const bob = await newPlayer();
  await seat(ann, bob, "Sea Battle");
  await page.addInitScript(holdSoundUntilClick);
  await page.reload();
  await ann.enemy.waitFor();
  await page.keyboard.press("Alt");
  for (const square of ann.vital.slice(0, 2)) await shoot(bob, square);
  await ann.awaitReplies(2);

  await ann.press("Menu", "Close");
  await page.waitForFunction(() => window.audio?.state === "running");
  expect(await voices()).toBe(0);
  await shoot(bob, ann.vital[2]);
  await expect.poll(voices).toBeGreaterThan(0);
});

test("a game is put away after a day of silence, and counts for neither", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer();
  await ann.installClock();
  await seat(ann, bob);
  await expect(ann.status).toContainText("Bob’s turn");
  const putAway = ann.button("Put it away: nobody wins");
  await expect(putAway).toHaveCount(0);
  // Word from Bob that was still on its way starts the day of silence again.
  let days = 0;
  await expect(async () => {
    await ann.page.clock.setSystemTime(Date.now() + ++days * 25 * 3600_000);
    await expect(putAway).toBeVisible({ timeout: 5000 });
  }).toPass();
  await ann.click(putAway);
  await ann.confirm("Put it away");
  await expect(ann.alert).toContainText("counts for neither side");
  await ann.page.clock.setSystemTime(Date.now());
  await ann.page.reload();
  await expect(bob.alert).toContainText("Ann put this game away");
  for (const player of [ann, bob])
    expect((await player.storage())["battleship.record"]).toBeUndefined();
});

test("a fleet that is not revealed leaves the result unchecked, until it is", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer();
  await seat(ann, bob);
  await shoot(bob, "A1");
  await bob.page.goto("about:blank");
  await ann.giveUp();
  await expect(ann.status).toContainText("Unchecked");
  await expect(ann.page.getByText("Until then, this game does not count")).toBeVisible();
  await ann.open("#/friend");
  await ann.follow("Bob · you lost, unchecked");
  await bob.open();
  await expect(ann.status).toContainText("verified");
  await bob.follow("Ann · you won");
  await expectResults(bob, ann);
});

test("playing alone fetches no code for friends, and no socket opens before a live game", async ({
  player,
  site,
}) => {
  const saw = watchSockets(player);
  await player.battle();
  await player.giveUp();
  expect(site.sentLike(/friends/)).toEqual([]);
  await player.open("#/friend");
  await expect(player.page.getByText(/Public relays carry the game/)).toBeVisible();
  expect(site.sentLike(/friends/)).toHaveLength(1);
  expect(saw.opened).toBe(0);
});
