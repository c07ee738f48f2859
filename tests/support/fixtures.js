import { readFileSync } from "node:fs";

import { test as base, expect } from "@playwright/test";

import { Player } from "./player.js";
import { startRelay } from "./relay.js";
import { host } from "./server.js";

export { expect };

/** A sample of what a release stored or sent, from `tests/fixtures`. */
export const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

/** Every test fails on a console error, an exception, or a request to another origin. */
export const test = base.extend({
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },

  /** Starts a relay with those flags, and adds it to the site's list. */
  newRelay: async ({ site }, use) => {
    const relays = [];
    await use(async (...flags) => {
      relays.push(await startRelay(...flags));
      site.relays.push(relays.at(-1).url);
      return relays.at(-1);
    });
    // A page that is still open would report the refused connections as errors.
    site.isFinished = true;
    await Promise.all(relays.map((relay) => relay.stop()));
  },

  /** What a test that injects a fault expects the console to say of it. */
  expectedErrors: [null, { option: true }],

  watch: async ({ site, expectedErrors }, use) => {
    const problems = [];
    const isExpected = (text) =>
      expectedErrors?.test(text) || (site.isFinished && /WebSocket/.test(text));
    const report = (text) => isExpected(text) || problems.push(text);
    await use((context) => {
      context.on("console", (message) => message.type() === "error" && report(message.text()));
      context.on("weberror", (error) => report(String(error.error())));
      context.on("request", (request) => {
        const isOurs = new URL(request.url()).origin === new URL(site.url).origin;
        if (!isOurs) problems.push(`request to ${request.url()}`);
      });
    });
    expect(problems).toEqual([]);
  },

  player: async ({ page, site, watch }, use) => {
    watch(page.context());
    await use(await Player.at(page, site, { seed: 1 }));
  },

  /** Makes another player, with a browser profile of their own. */
  newPlayer: async ({ browser, site, watch }, use) => {
    const contexts = [];
    await use(async ({ seed = contexts.length + 2, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context);
      return Player.at(await context.newPage(), site, { seed });
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
