import { writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";

import { expect, test } from "@playwright/test";

import { shipsOf, stepsTo } from "../support/patrol.js";
import { startRelay } from "../support/relay.js";
import { readRecord } from "../support/secrets.js";
import { host } from "../support/server.js";
import { BROWSERS, launch } from "./driver.js";

const NAMES_OF_SQUARES = `
  return [...document.querySelectorAll("[data-square]")].map((it) => it.textContent);`;
const BRIGHTNESS_OF_SEA = `
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.backgroundColor = "var(--calm)";
  const [, green, , alpha] = getComputedStyle(probe).backgroundColor.match(/[\\d.]+/g);
  probe.remove();
  return alpha === "0" ? "missing" : green > 128 ? "light" : "dark";`;

for (const [name, scheme] of [
  ["WebKit", "light"],
  ["Firefox", "light"],
  ["The oldest Firefox", "light"],
  ["The oldest Firefox", "dark"],
]) {
  test(`${name} plays a whole game in the ${scheme}, with a reload and an offline start`, async ({}, info) => {
    const site = await host();
    const tab = await launch(BROWSERS[name], scheme);
    const textOf = (selector) =>
      tab.run(`return document.querySelector("${selector}")?.textContent`);
    const record = async () => {
      const save = JSON.parse(await tab.run("return localStorage['battleship.save.current']"));
      return readRecord(save.stage.playing);
    };
    // WebDriver's own refresh would go round the service worker.
    const reload = async () => {
      await tab.go("about:blank");
      await tab.go(`${site.url}#/play`);
    };
    // The game ignores a press that follows another so soon as to be a slip.
    const press = (name) => pause(400).then(() => tab.click(name));
    const photograph = async (file) => writeFileSync(info.outputPath(file), await tab.screenshot());

    try {
      await tab.go(site.url);
      for (const control of ["Admiral", "Play", "Start"]) await press(control);
      await expect.poll(() => textOf("h1")).toBe("Battle");
      await expect.poll(() => tab.run("return !!navigator.serviceWorker.controller")).toBe(true);
      await expect.poll(() => textOf("[role=status]")).toContain("Your turn");
      expect(await tab.run(BRIGHTNESS_OF_SEA)).toBe(scheme);

      const { vital, water } = (await record()).targets[0];
      const squares = [water[0], ...vital];
      for (const [turn, square] of squares.entries()) {
        if (turn === 5) await reload();
        if (turn === 10) {
          site.isDown = true;
          await reload();
        }
        if (turn === 14) await photograph("battle.png");
        await press(`${square},`);
        const shots = Math.min(2 * turn + 2, 2 * squares.length - 1);
        await expect.poll(async () => (await record()).shots.length).toBe(shots);
      }
      await expect.poll(() => textOf(".verdict")).toBe("Victory");
      await press("Review");
      await expect.poll(() => textOf(".sides")).toMatch(/Aim score \d+Otto/);
      await photograph("review.png");
    } finally {
      await tab.quit();
      site.close();
    }
  });
}

for (const name of ["WebKit", "The oldest Firefox"]) {
  test(`${name} wins a game of Arsenal with each weapon`, async ({}, info) => {
    const site = await host();
    const tab = await launch(BROWSERS[name]);
    const read = (selector) => tab.run(`return document.querySelector("${selector}")?.textContent`);
    const press = (name) => pause(450).then(() => tab.click(name));
    const isOpen = async (square) => /unknown/.test(await read(`[data-square=${square}]`));
    const firstOpen = async (squares) => {
      for (const square of squares) if (await isOpen(square)) return square;
    };
    const shoot = async (square) => {
      await press(`${square},`);
      await expect.poll(() => isOpen(square)).toBe(false);
    };

    try {
      await tab.go(`${site.url}#/games`);
      for (const control of ["Arsenal", "Easy", "Play", "Start"]) await press(control);
      await expect.poll(() => read("[role=status]")).toContain("Your turn");
      const save = JSON.parse(await tab.run("return localStorage['battleship.save.current']"));
      const { vital, water } = readRecord(save.stage.playing).targets[0];
      for (const weapon of ["Bomb", "Torpedo", "Sonar"]) {
        for (let miss = 0; miss < 3; miss++) await shoot(await firstOpen(water));
        const square = `${await firstOpen(water.toReversed())},`;
        for (const control of [weapon, square, "Fire"]) await press(control);
        await expect.poll(() => read("[role=status]")).toMatch(new RegExp(`You: ${weapon}`, "i"));
      }
      writeFileSync(info.outputPath("arsenal.png"), await tab.screenshot());
      for (let square; (square = await firstOpen(vital));) await shoot(square);
      await expect.poll(() => read(".verdict")).toBe("Victory");
    } finally {
      await tab.quit();
      site.close();
    }
  });
}

for (const name of Object.keys(BROWSERS)) {
  test(`${name} wins a hunt of Patrol, and solves a Lighthouse`, async ({}, info) => {
    const site = await host();
    const tab = await launch(BROWSERS[name]);
    const read = (selector) => tab.run(`return document.querySelector("${selector}")?.textContent`);
    const press = (name) => pause(450).then(() => tab.click(name));
    const photograph = async (file) => writeFileSync(info.outputPath(file), await tab.screenshot());

    try {
      await tab.go(`${site.url}#/patrol`);
      await press("Set sail");
      await expect.poll(() => read("h1")).toBe("Hunt 1 of 9");
      const save = await tab.run(
        "return localStorage['battleship.patrol.' + location.hash.slice(9)]",
      );
      const ships = shipsOf(JSON.parse(save)).flat();
      const names = await tab.run(NAMES_OF_SQUARES);
      const open = names.filter((it) => /unknown/.test(it)).map((it) => it.split(",")[0]);
      const water = open.find((square) => stepsTo(ships, square) === 2);
      await press(`${water},`);
      await expect.poll(() => read(`[data-square=${water}]`)).toBe(`${water}, miss, 2 steps`);
      await pause(1500);
      await photograph("patrol.png");
      for (const square of ships) await press(`${square},`);
      await expect.poll(() => read("h1")).toBe("Choose your gear");

      await tab.go(`${site.url}#/lighthouse/6/easy`);
      for (const control of ["Hint", "Explain"]) await press(control);
      await photograph("lighthouse.png");
      await press("Mark it");
      while (!(await read(".verdict"))) {
        for (const control of ["Hint", "Explain", "Mark it"]) await tab.click(control);
      }
      expect(await read(".verdict")).toBe("Solved!");
    } finally {
      await tab.quit();
      site.close();
    }
  });
}

test("WebKit and Firefox play each other live", async () => {
  const [site, relay] = [await host(), await startRelay()];
  site.relays.push(relay.url);
  const [ann, bob] = [await launch(BROWSERS.WebKit), await launch(BROWSERS.Firefox)];
  const read = (tab, expression) => tab.run(`return document.querySelector${expression}`);
  const statusOf = (tab) => expect.poll(() => read(tab, `("[role=status]")?.textContent`));
  const press = (tab, name) => pause(400).then(() => tab.click(name));
  const deploy = async (tab) => {
    await statusOf(tab).toContain("drag a ship");
    const names = await tab.run(NAMES_OF_SQUARES);
    await press(tab, "Start");
    const squares = (test) => names.filter(test).map((name) => name.split(" ")[0]);
    return [squares((name) => /, [A-Z]/.test(name)), squares((name) => !/, [A-Z]/.test(name))];
  };

  try {
    await ann.go(`${site.url}#/games`);
    await press(ann, "Quick");
    await expect.poll(() => read(ann, `("h1")?.textContent`)).toBe("Battleship");
    await ann.go(`${site.url}#/friend`);
    await expect.poll(() => read(ann, `("h1")?.textContent`)).toBe("Play a friend");
    await press(ann, "Play");
    const [ships] = await deploy(ann);
    await statusOf(ann).toContain("Waiting for your friend");
    await bob.go(await read(ann, `("textarea").value`));
    await press(bob, "Accept");
    const [, water] = await deploy(bob);
    for (const [turn, square] of ships.entries()) {
      for (const [tab, target] of [
        [ann, water[turn]],
        [bob, square],
      ].slice(turn ? 0 : 1)) {
        await statusOf(tab).toContain("Your turn");
        await press(tab, target);
      }
    }
    await statusOf(bob).toMatch(/You beat .*, 9–0. Fleet verified/);
    await statusOf(ann).toMatch(/beat you, 9–0. Fleet verified/);
  } finally {
    await Promise.all([ann.quit(), bob.quit(), relay.stop()]);
    site.close();
  }
});
