// Live games through relays that fail.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";

import { expect, test } from "./support/fixtures.js";
import {
  accept,
  awaitTurn,
  finish,
  invite,
  network,
  passTimeUntil,
  seat,
  shoot,
  start,
  watchSockets,
} from "./support/live.js";
import { Player } from "./support/player.js";
import { textOf } from "./support/server.js";

test.use({ expectedErrors: /WebSocket connection/ });

test("the game goes on when a relay dies, and when all come back empty", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  const relays = [await newRelay(), await newRelay("--read-only"), await newRelay()];
  const bob = await newPlayer();
  for (const player of [ann, bob]) await player.installClock();
  await seat(ann, bob);
  await shoot(bob, "A1");
  await relays[0].stop();
  await shoot(ann, "A1");
  await awaitTurn(bob);

  await Promise.all(relays.map((relay) => relay.stop()));
  await bob.type("B2");
  await bob.passTimeUntil(bob.status.filter({ hasText: "No connection" }));
  await Promise.all(relays.map((relay) => relay.start()));
  await passTimeUntil([ann, bob], (soon) =>
    expect(bob.square("B2")).toHaveAccessibleName(/miss|hit/, soon),
  );
  await awaitTurn(ann);
});

test("a game starts on relays that do not answer a repeated request, with another down", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  for (const habit of ["notice", "ignore"]) await newRelay("--on-repeat", habit);
  await (await newRelay()).stop();
  const bob = await newPlayer();
  await seat(ann, bob);
  await shoot(bob, "A1");
  await awaitTurn(ann);
});

test("a handshake that hangs is closed, so that the next can begin", async ({ player, site }) => {
  const sockets = [];
  const server = createServer((socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  site.relays.push(`ws://127.0.0.1:${server.address().port}`);
  await player.installClock();
  await invite(player);
  await passTimeUntil([player], (soon) =>
    expect.poll(() => sockets.length, soon).toBeGreaterThan(1),
  );
  server.close();
  for (const socket of sockets) socket.destroy();
});

test("giving up and offering a rematch with no network say that nothing has been sent", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  const relay = await newRelay();
  const bob = await newPlayer();
  const unsent = ann.page.getByText("Nothing has been sent yet. No connection");
  for (const player of [ann, bob]) await player.installClock();
  await seat(ann, bob);
  await expect(ann.status).toContainText("Bob’s turn");
  await relay.stop();
  await ann.giveUp();
  await ann.passTimeUntil(unsent);
  await expect(ann.page.getByText("Bob’s phone")).toHaveCount(0);
  await ann.open("#/friend");
  await ann.follow("Bob · not sent yet");
  await relay.start();
  await passTimeUntil([ann, bob], (soon) => expect(ann.status).toContainText("verified", soon));

  await relay.stop();
  await ann.press("Rematch");
  await ann.passTimeUntil(unsent);
  await relay.start();
  await ann.passTimeUntil(ann.page.getByText("You offered Bob a rematch"));
});

test("with no relay that works it says so within ten seconds, and offers a duel", async ({
  player,
  page,
  newRelay,
}) => {
  await newRelay("--read-only");
  const mute = await newRelay();
  let isCalled = false;
  await page.routeWebSocket(`${mute.url}/`, (socket) => socket.onMessage(() => (isCalled = true)));
  await player.installClock();
  await invite(player);
  await expect.poll(() => isCalled).toBe(true);
  await player.wait(10_000);
  expect(await player.status.textContent()).toContain("No connection");
  await player.press("Duel by link instead");
  await expect(page.getByRole("radio", { name: "Duel by link" })).toBeChecked();
});

test("a clock an hour behind plays, and one an hour ahead is told so", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  await newRelay();
  const bob = await newPlayer();
  await bob.installClock();
  await ann.page.clock.setSystemTime(Date.now() - 3600_000);
  await bob.page.clock.setSystemTime(Date.now() + 3600_000);
  await seat(ann, bob);
  await expect(bob.status).toContainText("clock is wrong");
  await bob.page.clock.setSystemTime(Date.now());
  await bob.type("A1");
  await passTimeUntil([bob], (soon) => expect(ann.status).toContainText("Your turn", soon));
});

test("a relay that floods the page is dropped, and the game goes on", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  await newRelay();
  const flooder = await newRelay();
  let isDropped = false;
  await ann.page.routeWebSocket(`${flooder.url}/`, (socket) => {
    socket.onClose(() => (isDropped = true));
    socket.send(JSON.stringify(["NOTICE", "x".repeat(1_000_000)]));
    for (let count = 0; count < 400; count++) socket.send('["EVENT","games",{"id":"junk"}]');
  });
  const bob = await newPlayer();
  await accept(bob, await invite(ann));
  await start(bob);
  await shoot(bob, "A1");
  await expect.poll(() => isDropped).toBe(true);
});

/** Lets the page's time pass a second at once, so that the real relay can keep up with it. */
async function expectWithin(seconds, player, locator) {
  for (let second = 0; second < seconds - 5 && !(await locator.isVisible()); second++) {
    await player.wait(1000);
  }
  await expect(locator).toBeVisible({ timeout: 5000 });
}

test("sockets that die without closing are replaced, in every state that waits", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  const net = await network(ann, [await newRelay(), await newRelay()]);
  const bob = await newPlayer();
  const says = (hasText) => ann.page.getByText(hasText);
  await ann.installClock();
  const link = await invite(ann);
  await expect(ann.status).toContainText("the game will wait");
  for (const [friendActs, news] of [
    [() => accept(bob, link), "Waiting for Bob to deploy"],
    [() => start(bob), "Bob’s turn"],
    [() => bob.type("A1"), "Your turn"],
    [() => bob.giveUp(), "verified"],
    [() => bob.press("Rematch"), "Bob wants a rematch"],
  ]) {
    net.cut();
    await friendActs();
    await expectWithin(30, ann, says(news));
    // Her answer must get out before the next cut, or he could not act.
    if (news === "verified") await expect(bob.status).toContainText(news);
  }
});

test("when every relay has had its ration it says that they are busy, and then goes on", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  const relay = await newRelay();
  const bob = await newPlayer();
  let isSpent = false;
  await bob.page.routeWebSocket(`${relay.url}/`, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const [kind, event] = JSON.parse(frame);
      if (kind !== "EVENT" || !isSpent) server.send(frame);
      else socket.send(JSON.stringify(["OK", event.id, false, "rate-limited: slow down"]));
    });
  });
  await bob.installClock();
  await seat(ann, bob);
  await expect(ann.status).toContainText("Bob’s turn");
  isSpent = true;
  await bob.type("A1");
  await expect(bob.status).toContainText("The relays are busy");
  isSpent = false;
  await passTimeUntil([bob], (soon) => expect(ann.status).toContainText("Your turn", soon));
});

test("six relays that allow eight events a minute carry a quick game", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  for (let count = 0; count < 6; count++) await newRelay("--per-minute", "8");
  const bob = await newPlayer();
  await seat(ann, bob);
  for (let turn = 0; turn < 10; turn++) {
    await shoot(bob, ann.water[turn]);
    await shoot(ann, bob.water[turn]);
    for (const { status } of [ann, bob])
      expect(await status.textContent()).not.toMatch(/busy|No conn/);
  }
});

test("a game that has begun is still saved when storage fills up", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  const relay = await newRelay();
  const bob = await newPlayer();
  await seat(ann, bob);
  await awaitTurn(bob);
  await bob.fillStorage();
  for (const square of ["A1", "B2"]) {
    await shoot(bob, square);
    await shoot(ann, square);
  }
  await awaitTurn(bob);
  await relay.stop();
  await bob.page.reload();
  await expect(bob.square("B2")).toHaveAccessibleName(/miss|hit/);
});

/** Runs in the page: nothing can be stored until `mendStorage` is called. */
function breakStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  window.mendStorage = () => (Storage.prototype.setItem = setItem);
}

test("a shot is not sent until it is stored", async ({ player: ann, newPlayer, newRelay }) => {
  await newRelay();
  const bob = await newPlayer();
  await seat(ann, bob);
  await expect(ann.status).toContainText("Bob’s turn");
  await bob.page.evaluate(breakStorage);
  await bob.type("A1");
  await expect(bob.status).toContainText("storage is full");
  await expect(ann.status).toContainText("Bob’s turn");
  await bob.page.evaluate(() => window.mendStorage());
  await awaitTurn(ann);
});

/** Runs in the page. From now on it hears of no other tab's writes, and they of none of its own. */
function isolateStorage() {
  const copy = { ...localStorage };
  Storage.prototype.getItem = (key) => copy[key] ?? null;
  Storage.prototype.setItem = (key, text) => (copy[key] = text);
}

test("two tabs that fire before either hears of the other fire one shot, on plain HTTP too", async ({
  player: ann,
  newPlayer,
  newRelay,
  site,
}) => {
  const relay = await newRelay();
  const bob = await newPlayer();
  await bob.page.context().addInitScript(() => delete Navigator.prototype.locks);
  const tab = await Player.at(await bob.page.context().newPage(), site, { seed: 9 });
  const nets = [await network(bob, [relay]), await network(tab, [relay])];
  await seat(ann, bob);
  await tab.page.goto(bob.page.url());
  await shoot(tab, "J10");
  await shoot(ann, "J10");
  for (const player of [bob, tab]) await awaitTurn(player);
  await tab.page.evaluate(isolateStorage);
  for (const net of nets) net.delay = 1500;
  await Promise.all([bob.square("A1"), tab.square("B2")].map((it) => it.dispatchEvent("click")));
  await awaitTurn(ann);
  for (const net of nets) net.delay = 0;
  await shoot(ann, "C3");
  await expect(ann.replies).toHaveCount(2);
  await awaitTurn(tab);
  await finish(ann, bob);
});

test("the security policy names exactly the relays on the list", () => {
  const list =
    process.env.RELAYS ?? readFileSync(new URL("../relays.txt", import.meta.url), "utf8");
  const page = textOf("index.html");
  expect(page).toContain(`connect-src 'self' ${list.match(/wss?:\S+/g).join(" ")};`);
});

test("a finished game lets go of the relays once no rematch can come", async ({
  player: ann,
  newPlayer,
  newRelay,
}) => {
  await newRelay();
  const bob = await newPlayer();
  const saw = watchSockets(bob);
  await bob.installClock();
  await seat(ann, bob, "Quick");
  await bob.giveUp();
  for (const player of [ann, bob]) await expect(player.status).toContainText("verified");
  await bob.press("Review");
  await bob.page.clock.setSystemTime(Date.now() + 4 * 24 * 3600_000);
  await bob.page.reload();
  await expect(bob.page.getByRole("slider", { name: "Shot" })).toBeVisible();
  expect(saw.open.size).toBe(0);
});
