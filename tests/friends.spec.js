// What makes a distant friend feel present: faces, phrases, offers, and being called back.
import { DESKTOP, expect, test } from "./support/fixtures.js";
import {
  accept,
  awaitTurn,
  finish,
  invite,
  say,
  seat,
  shoot,
  speech,
  start,
} from "./support/live.js";
import { reach } from "./support/voyage.js";

test.beforeEach(({ newRelay }) => newRelay());

/** Runs in the page: a share sheet that keeps what it is given. */
function keepShares() {
  navigator.share = async ({ text, url }) => (window.shared = { text, url });
}

/** Runs in the page: notifications and a badge that keep what they are given. */
function keepAlerts() {
  window.alerts = { asked: 0, shown: [], askedToPersist: 0 };
  navigator.storage.persist = async () => ++window.alerts.askedToPersist;
  let permission = "default";
  window.Notification = {
    get permission() {
      return permission;
    },
    requestPermission: async () => (window.alerts.asked++, (permission = "granted")),
  };
  const registration = { showNotification: async (title) => window.alerts.shown.push(title) };
  Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve(registration) });
  navigator.setAppBadge = async (count) => (window.alerts.badge = count);
}

function hide() {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("each sees the other's avatar, and whose turn it is", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await ann.open("#/friend");
  await ann.press("Avatar");
  await ann.choose("Parrot");
  await ann.press("Done");
  await bob.page.goto(await invite(ann, "Salvo"));
  await expect(bob.page.locator(".herald .face use")).toHaveAttribute("href", "#faces-parrot");
  await bob.press("Avatar");
  await bob.choose("Whale");
  await bob.press("Done", "Accept", "Start");
  await expect(ann.page.locator(".host .face use")).toHaveAttribute("href", "#faces-whale");
  await expect(bob.status).toContainText("Your turn. Aim at 5 squares.");
  await expect(bob.page.locator(".first")).toHaveCSS("opacity", "1");
  await expect(ann.page.locator(".first")).toHaveCSS("opacity", "0.75");
});

test("a friend sees the colours that the Voyage has earned", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await reach(ann, "2-6");
  await ann.open("#/voyage");
  await ann.press("Your colours");
  await ann.choose("Teal");
  await ann.choose("Sun");
  await seat(ann, bob);
  const teal = "rgb(34, 176, 166)";
  const hull = ({ page }, where) => page.locator(`${where} .hull`).first();
  await expect(hull(bob, ".first .tab")).toHaveCSS("fill", teal);
  await expect(hull(bob, ".second")).not.toHaveCSS("fill", teal);
  await expect(hull(ann, ".first .tab")).not.toHaveCSS("fill", teal);

  await finish(ann, bob);
  await expect(hull(bob, ".enemy-fleet")).toHaveCSS("fill", teal);
  await expect(bob.page.locator(".enemy-fleet .flag").first()).toBeVisible();
  await expect(ann.page.locator(".enemy-fleet .flag").first()).toBeHidden();
});

test("a rematch can be withdrawn, or declined", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await seat(ann, bob);
  await finish(ann, bob);
  // It lies lower until the result's buttons wake.
  await expect(bob.button("Good game!")).toBeEnabled();
  const place = await bob.button("Good game!").boundingBox();
  await ann.press("Rematch");
  await expect(bob.button("No thanks")).toBeInViewport();
  expect(await bob.button("Good game!").boundingBox()).toEqual(place);
  await ann.press("Withdraw");
  await expect(bob.button("No thanks")).toBeHidden();

  await bob.open("#/friend");
  await ann.press("Rematch");
  await bob.follow("Ann · wants a rematch");
  await bob.press("No thanks");
  await expect(ann.page.getByText("Bob declined the rematch")).toBeVisible();
  await expect(ann.verdict).toHaveText("Victory");
  await ann.press("Home");
  await expect(ann.page.getByRole("link", { name: /^Play a friend Here or/ })).toBeVisible();
});

test("a phrase waits for a friend who is away", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await ann.installClock();
  await seat(ann, bob);
  await expect(ann.status).toContainText("Bob’s turn");
  await ann.page.goto("about:blank");
  await say(bob, "Back soon.");
  await ann.open();
  await ann.click(ann.page.getByRole("link", { name: /^Bob · their turn.*Back soon/ }));
  await expect(speech(ann)).toContainText("Back soon.");
  await ann.wait(5000);
  await expect(speech(ann)).not.toContainText("Back soon.");
});

test("a phrase waits until the menu is closed", async ({ player: ann, newPlayer }) => {
  const [bob, friend] = [await newPlayer(), speech(ann)];
  await ann.installClock();
  await seat(ann, bob);
  await ann.press("Menu");
  await say(bob, "Back soon.");
  await expect(friend).toContainText("Back soon.");
  await ann.wait(6000);
  await ann.press("Close");
  await expect(friend).toContainText("Back soon.");
  await ann.wait(5000);
  await expect(friend).not.toContainText("Back soon.");
});

test("a phrase, Say and Nudge are whole on any phone", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await ann.installClock();
  await seat(ann, bob);
  // Behind the menu the phrase waits, while Bob falls silent for long enough.
  await ann.press("Menu");
  await say(bob, "Good game!");
  await expect(speech(ann)).toHaveText("Good game!");
  await ann.stopClock();
  await ann.press("Close");
  for (const [width, height] of [
    [390, 720],
    [320, 568],
    [720, 390],
  ]) {
    await ann.page.setViewportSize({ width, height });
    for (const part of [speech(ann), ann.button("Say"), ann.button("Nudge")])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("two open invites can be told apart, as can the one being removed", async ({
  player,
  page,
}) => {
  const [name, names] = [/Invite [0-9A-F]{4}/, []];
  for (let count = 0; count < 2; count++) {
    await invite(player);
    names.push(await page.getByText(name).textContent());
  }
  await player.open("#/friend");
  const card = (hasText) => page.getByRole("listitem").filter({ hasText });
  await player.click(card(names[0]).getByRole("button", { name: "Remove" }));
  await expect(player.dialog).toContainText(names[0]);
  await player.confirm("Remove it");
  await expect(card(name)).toHaveText([new RegExp(names[1])]);
});

test("a battle shows that another game awaits", async ({ player: ann, newPlayer }) => {
  const bob = await newPlayer();
  await seat(ann, bob);
  await ann.battle();
  await shoot(bob, "A1");
  await ann.follow("Bob is waiting");
  await awaitTurn(ann);
});

test("an invite and a nudge are shared as a sentence and a link", async ({
  player: ann,
  newPlayer,
}) => {
  const bob = await newPlayer();
  await ann.page.addInitScript(keepShares);
  await ann.installClock();
  const url = await invite(ann);
  const shared = () => ann.page.evaluate(() => window.shared);
  await ann.press("Send link");
  await expect.poll(shared).toEqual({ text: expect.stringMatching(/with me: Classic/), url });

  await accept(bob, url);
  await start(bob);
  await expect(ann.status).toContainText("Bob’s turn");
  await expect(ann.button("Nudge")).toBeHidden();
  await ann.passTimeUntil(ann.button("Nudge"));
  await ann.press("Nudge");
  await expect.poll(shared).toEqual({ text: expect.stringMatching(/^Your turn/), url });
  await bob.press("Home");
  await bob.page.goto(url);
  await awaitTurn(bob);
});

test("a phone is not offered notifications, and asks to keep its storage once installed", async ({
  player,
  page,
}) => {
  await page.addInitScript(keepAlerts);
  await invite(player);
  await expect(page.getByRole("checkbox", { name: "Notify me" })).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await page.evaluate(() => window.alerts.askedToPersist)).toBe(1);
});

test("a player who asks is notified in the background", async ({ player: bob, newPlayer }) => {
  const ann = await newPlayer(DESKTOP);
  await ann.page.addInitScript(keepAlerts);
  const [link, alerts] = [await invite(ann), () => ann.page.evaluate(() => window.alerts)];
  expect(await alerts()).toMatchObject({ asked: 0 });
  await ann.tick("Notify me");
  await accept(bob, link);
  await start(bob);
  await ann.page.evaluate(hide);
  await shoot(bob, "A1");
  await expect
    .poll(alerts)
    .toEqual({ asked: 1, shown: ["Bob · your turn"], badge: 1, askedToPersist: 1 });
});

test("any link of ours opens from the box", async ({ player, page, site }) => {
  await player.open("#/friend");
  await page.getByRole("textbox", { name: /Paste a link/ }).fill(`Try ${site.url}#/own/7x7:4,3,2!`);
  await player.press("Open");
  await expect(page.getByText(/7 × 7/).first()).toBeVisible();
  await expect(page).toHaveURL(/#\/own\/7x7:4,3,2$/);
});
