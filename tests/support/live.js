// Two players in a live game.
import { expect } from "@playwright/test";

const nameField = ({ page }) => page.getByRole("textbox", { name: "Your name" });

/** Gives the link. Each player is left knowing the `squares` of their own fleet. */
export async function invite(host, ...choices) {
  await host.open();
  await host.setUp(...choices, "Live");
  await nameField(host).fill("Ann");
  await host.press("Play");
  await start(host);
  return host.page.getByRole("textbox", { name: "Link" }).inputValue();
}

export async function accept(guest, link, name = "Bob") {
  await guest.page.goto(link);
  await nameField(guest).fill(name);
  await guest.press("Accept");
}

/** The squares that must be hit, and those of open water, of the fleet being deployed. */
export async function readFleet(player) {
  const units = await player.ownUnits();
  const cells = await player.page.getByRole("gridcell").allTextContents();
  const noses = cells.filter((name) => /nose/.test(name));
  const squares = (names) => names.map((name) => name.split(",")[0]);
  const water = squares(cells).filter((square) => !squares(units).includes(square));
  return { vital: squares(noses.length ? noses : units), water };
}

export async function start(player) {
  Object.assign(player, await readFleet(player));
  await player.press("Start");
}

export async function seat(host, guest, ...choices) {
  const link = await invite(host, ...choices);
  await accept(guest, link);
  await start(guest);
  return link;
}

export const say = (player, phrase) => player.press("Say", phrase);

/** What the friend's face is saying in a battle. */
export const speech = ({ page }) => page.locator(".deck .note > .speech");

export const awaitTurn = (player) => expect(player.status).toContainText("Your turn");

/** Fires when it is the player's turn, and waits for the answer. */
export async function shoot(player, ...squares) {
  await awaitTurn(player);
  await player.type(...squares, ...(squares.length > 1 ? ["fire"] : []));
  const answered = player.page.locator(`[data-square=${squares[0]}]`, {
    hasText: /miss|hit|sunk|nose/,
  });
  await answered.or(player.page.locator("main.result")).first().waitFor();
}

/** The guest gives up at once, which leaves both at a verified result. */
export async function finish(host, guest) {
  await awaitTurn(guest);
  await guest.giveUp();
  for (const player of [host, guest]) await expect(player.status).toContainText("verified");
}

/** Moves the players' clocks on, a few seconds at a time, until the check passes. */
export const passTimeUntil = (players, check) =>
  expect(async () => {
    for (const player of players) await player.wait(3000);
    await check({ timeout: 1000 });
  }).toPass({ intervals: [0], timeout: 40_000 });

/**
 * Puts a network between the page and the relays, whose `delay` each way can be changed. `cut`
 * stops forwarding on the sockets that are open, without closing them.
 */
export async function network({ page }, relays, delay = 0) {
  const net = { delay, sent: [], cut: () => (epoch += 1) };
  let epoch = 0;
  for (const { url, isMute } of relays) {
    await page.routeWebSocket(`${url}/`, (socket) => {
      const [server, opened] = [socket.connectToServer(), epoch];
      const forward = (to, frame) =>
        opened === epoch && !isMute && setTimeout(() => to.send(frame), net.delay);
      server.onMessage((frame) => forward(socket, frame));
      socket.onMessage((frame) => {
        net.sent.push({ url, frame });
        forward(server, frame);
      });
    });
  }
  return net;
}

/** Every frame that the page's sockets send and receive, and the sockets that are open. */
export function watchSockets({ page }) {
  const seen = { sent: [], received: [], opened: 0, open: new Set() };
  page.on("domcontentloaded", () => seen.open.clear());
  page.on("websocket", (socket) => {
    seen.opened += 1;
    seen.open.add(socket);
    socket.on("close", () => seen.open.delete(socket));
    socket.on("framesent", ({ payload }) => seen.sent.push(JSON.parse(payload)));
    socket.on("framereceived", ({ payload }) => seen.received.push(JSON.parse(payload)));
  });
  return seen;
}

export const eventsIn = (frames) =>
  frames.filter(([kind]) => kind === "EVENT").map((it) => it.at(-1));
