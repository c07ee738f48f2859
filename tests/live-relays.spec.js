// Live games through relays that fail.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { accept, awaitTurn, invite, seat, shoot, start } from "./support/live.js";
import { textOf } from "./support/server.js";

test.use({ expectedErrors: /WebSocket connection/ });

/** Moves the players' clocks on, a few seconds at a time, until the page has tried again. */
const passTimeUntil = (players, check) =>
  expect(async () => {
    for (const player of players) await player.wait(3000);
    await check({ timeout: 1000 });
  }).toPass({ intervals: [0], timeout: 40_000 });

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

test("the security policy names exactly the relays on the list", () => {
  const list =
    process.env.RELAYS ?? readFileSync(new URL("../relays.txt", import.meta.url), "utf8");
  const page = textOf("index.html");
  expect(page).toContain(`connect-src 'self' ${list.match(/wss?:\S+/g).join(" ")};`);
});
