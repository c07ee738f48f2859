import { expect, test } from "./support/fixtures.js";

/** Runs in the page: notes what is in it after every change, and for whom Ready was pressed. */
function watchForLeaks() {
  window.glimpses = [];
  let holder = 0;
  addEventListener(
    "click",
    ({ target }) => {
      if (target.closest("button:not([aria-disabled=true])")?.textContent !== "Ready") return;
      holder = document.querySelector("h1").textContent.endsWith("2") ? 1 : 0;
    },
    true,
  );
  new MutationObserver(() => {
    if (/wins/.test(document.querySelector(".verdict")?.textContent)) return;
    const names = [...document.querySelectorAll("[role$=cell]")].map((cell) => cell.textContent);
    window.glimpses.push({
      holder,
      isCurtained: document.querySelector(".curtain") !== null,
      boards: document.querySelectorAll("[role=grid], [role=table], .unit").length,
      units: names.filter((name) => /^\w+, [A-Z]/.test(name)).map((name) => name.split(",")[0]),
    });
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

async function begin(player, ...choices) {
  await player.deploy(...choices, "Pass & Play");
  await player.press("Start", "Ready", "Start", "Ready");
}

async function expectCurtain(player, name) {
  await expect(player.dialog).toHaveAccessibleName(`Pass to ${name}`);
  await expect(player.page.locator("[role=grid], [role=table], .unit")).toHaveCount(0);
}

// Three rounds sink a ship, or down every plane.
for (const mode of ["Classic", "Plane Mode", "1986"]) {
  test(`${mode}: no fleet is ever shown to the wrong player`, async ({ player, page }) => {
    await player.installClock();
    await page.addInitScript(watchForLeaks);
    await begin(player, mode);
    const { targets } = await player.secrets();
    for (const [turn, square] of targets[0].vital.slice(-3).entries()) {
      await player.type(square);
      if (mode === "Plane Mode" && turn === 2) break;
      await player.wait(800);
      await expect(player.dialog).toContainText(`Player 1: ${square}, `);
      await player.press("Ready");
      await expect(player.status).toContainText(new RegExp(`Player 1 .* at ${square}\\.`));
      if (turn === 2) break;
      await player.type(targets[1].water[turn]);
      await player.handOver();
    }
    if (mode !== "Plane Mode") await player.giveUp();
    await expect(player.verdict).toHaveText("Player 1 wins");

    const glimpses = await page.evaluate(() => window.glimpses);
    expect(glimpses.filter(({ isCurtained, boards }) => isCurtained && boards)).toEqual([]);
    const shown = glimpses.filter(({ units }) => units.length > 0);
    expect(new Set(shown.map(({ holder }) => holder)).size).toBe(2);
    for (const { holder, units } of shown) {
      expect(units.toSorted()).toEqual(targets[1 - holder].all.toSorted());
    }
  });
}

test("the shot lands, the curtain follows, and a double tap cannot lift it", async ({
  player,
  page,
}) => {
  await player.installClock();
  await begin(player);
  await player.enemy.waitFor();
  await player.stopClock();
  await player.square("B7").tap();
  await page.clock.runFor(500);
  await expect(player.square("B7")).toHaveAccessibleName(/miss|hit/);
  await player.square("C7").tap();
  await page.clock.runFor(400);
  await expectCurtain(player, "Player 2");
  await player.button("Ready").tap({ force: true });
  await expectCurtain(player, "Player 2");
  await page.clock.runFor(600);
  await player.button("Ready").tap();
  await expect(player.fleet.getByRole("cell", { name: /(miss|hit)$/ })).toHaveText([/^B7/]);
});

const INTERRUPTIONS = {
  "a reload": (page) => page.reload(),
  Back: (page) => page.goBack(),
  "Back and a reload": async (page) => {
    await page.goBack();
    await page.getByRole("dialog").waitFor();
    await page.reload();
  },
  "Back and Forward": async (page) => {
    await page.goBack();
    await page.goForward();
  },
  "editing the address": (page) => page.evaluate(() => (location.hash = "#/record")),
  "switching apps": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  "switching windows": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
};

test("every interruption lands on the curtain", async ({ player, page }) => {
  await player.installClock();
  await begin(player);
  await player.type("B7");
  await player.handOver();
  const fleet = await player.ownUnits();
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    await test.step(name, async () => {
      await interrupt(page);
      await expectCurtain(player, "Player 2");
      await player.press("Ready");
      expect(await player.ownUnits()).toEqual(fleet);
    });
  }
});

test("the curtain can be left for Home, and returns with Continue", async ({ player }) => {
  await player.deploy("Pass & Play");
  await player.press("Start", "Leave for now", "Continue");
  await expectCurtain(player, "Player 2");
});

test("names stay text, the score runs on, and the first shot alternates", async ({
  player,
  page,
}) => {
  const [markup, long] = ["<img src=x>&amp;", "海😀".repeat(12)];
  await player.installClock();
  await player.open("#/friend");
  await player.choose("Pass & Play");
  await page.getByRole("textbox", { name: "Player 1" }).fill(markup);
  await page.getByRole("textbox", { name: "Player 2" }).fill(`${long}too long`);
  await begin(player);
  await player.giveUp();
  await expect(player.verdict).toHaveText(`${long} wins`);
  await player.press("Same positions");
  await expectCurtain(player, long);
  await player.press("Ready");
  await player.giveUp();
  await expect(page.getByText(`${markup} 1 – 1 ${long}`)).toBeVisible();
  await player.press("New game", "Ready", "Start", "Ready", "Start");
  await expectCurtain(player, markup);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("the score survives Review and another game, and neither name goes into a duel", async ({
  player,
  page,
}) => {
  await player.installClock();
  await player.open("#/friend");
  await player.choose("Pass & Play");
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
  await begin(player);
  await player.giveUp();
  await player.press("Review", "Home", "Play", "Home");
  await player.follow("Play a friend");
  await expect(page.getByText("Ann 0 – 1 Player 2")).toBeVisible();
  await player.press("Play");
  await player.confirm("Replace it");
  await player.press("Start");
  await expect(player.dialog).toContainText("Ann 0 – 1 Player 2");
  await player.press("Leave for now");
  await player.setUp("Duel by link");
  await expect(page.getByRole("textbox", { name: "Your name" })).toHaveValue("");
});

test("each player has a colour", async ({ player, page }) => {
  await player.installClock();
  const colourOf = (part) => part.evaluate((it) => getComputedStyle(it).backgroundColor);
  const tray = page.getByRole("group", { name: "Ships" });
  await player.deploy("Pass & Play");
  const first = await colourOf(tray);
  await player.press("Start");
  const second = await colourOf(page.locator(".curtain > .card"));
  await player.press("Ready");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Player 2, deploy");
  expect(await colourOf(tray)).toBe(second);
  expect(second).not.toBe(first);
});

test("with the house rule, the curtain falls when the turn passes", async ({ player }) => {
  await player.installClock();
  await begin(player, "Fire again after a hit");
  const { vital, water } = await player.target();
  await player.type(vital[0], vital[1], water[0]);
  await expect(player.dialog).toContainText(
    `${vital[0]}, hit; ${vital[1]}, hit; ${water[0]}, miss`,
  );
});

test("face up, both fleets stay hidden and no curtain comes", async ({ player, page }) => {
  await player.installClock();
  await player.open("#/friend");
  await player.choose("Pass & Play");
  await player.tick("Face up");
  await player.press("Play", "Start", "Ready", "Start");
  await expect(player.enemy).toBeVisible();
  await page.evaluate(watchForLeaks);
  for (const [name, square] of [
    ["Player 1", "A1"],
    ["Player 2", "A1"],
    ["Player 1", "C5"],
  ]) {
    await expect(player.status).toContainText(`${name}, your turn`);
    await player.type(square);
  }
  await expect(player.status).toContainText("Player 2, your turn");
  const glimpses = await page.evaluate(() => window.glimpses);
  expect(glimpses.length).toBeGreaterThan(3);
  expect(glimpses.filter(({ isCurtained, units }) => isCurtained || units.length)).toEqual([]);
  await expect(page.locator(".field .unit")).toHaveCount(0);
});
