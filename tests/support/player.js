import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { fillStorage, hasReplies, hesitation, seedRandomness, watchQuestions } from "./in-page.js";
import { readRecord } from "./secrets.js";
import { Words } from "./words.js";

/** With reduced motion, from a shot to the computer's reply, and to the curtain. */
const REPLY_MS = 350;
const HAND_OVER_MS = 800;

/** Someone at the site, who finds things by role and name. */
export class Player {
  #hasClock = false;

  static async at(page, site, { seed }) {
    await page.addInitScript(seedRandomness, seed);
    return new Player(page, site);
  }

  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.reads("en");
  }

  /** From now on, English names find their translations. */
  reads(tag) {
    const [{ page }, words] = [this, new Words(tag)];
    this.words = words;
    this.enemy = page.getByRole("grid", { name: words.name("Enemy waters") });
    this.fleet = page.getByRole("table", { name: words.name("Your fleet") });
    this.command = page.getByRole("textbox", { name: words.name("Command") });
    this.verdict = page.getByRole("heading", { name: words.of("victory", "defeat", "wins") });
    return this;
  }

  /**
   * From now on the player's waits pass at once, on Playwright's clock, which otherwise keeps true
   * time. Call before opening the site, even in a test that only sets the date, because a later
   * clock cannot clear the timers that are running. It is shared by all the tabs of a profile.
   */
  async installClock() {
    await this.page.clock.install();
    this.#hasClock = true;
  }

  /** Lets that much of the page's time pass. */
  async wait(ms) {
    if (ms <= 0) return;
    await (this.#hasClock ? this.page.clock.runFor(ms) : this.page.waitForTimeout(ms));
  }

  /** Stops the clock a minute on, when all has settled. Only `wait` then moves it. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  /** Lets time pass, a few seconds at once, until the locator is visible. For time-outs and retries. */
  async passTimeUntil(locator) {
    await expect(async () => {
      await this.wait(3000);
      await expect(locator).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0], timeout: 40_000 });
  }

  /** Waits until a press on the control would not be taken for a slip, and gives the control. */
  async reach(control) {
    await this.wait(await control.evaluate(hesitation));
    return control;
  }

  /** Taps a control, or the square of that name. */
  async tap(target) {
    await (await this.reach(typeof target === "string" ? this.square(target) : target)).tap();
  }

  async click(control) {
    await (await this.reach(control)).click();
  }

  async check(control, checked = true) {
    await (await this.reach(control)).setChecked(checked);
  }

  /**
   * Two taps on the same spot. As a touch screen does, it reports when the finger came down, so a
   * slow machine cannot spread them beyond 150 ms. Playwright's clock would hide those times.
   */
  async doubleTap(locator, { across = 0.5, between = async () => {} } = {}) {
    await (await this.reach(locator)).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const tap = async (timestamp) => {
      const touchPoints = [{ x: x + width * across, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    };
    await tap(start);
    await between();
    await tap(start + 0.15);
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
  }

  button(name) {
    return this.page.getByRole("button", { name: this.words.name(name), exact: true });
  }

  /** The square's button, on the one board that has buttons. A search by role is far slower. */
  square(name) {
    return this.page.locator("[role=grid] button", { hasText: new RegExp(`^${name},`) });
  }

  /** What the board calls a square that a save calls `square`. */
  async nameOf(square) {
    return (await this.page.locator(`[data-square=${square}]`).textContent()).split(",")[0];
  }

  async press(...names) {
    for (const name of names) await this.click(this.button(name));
  }

  async choose(...names) {
    for (const name of names)
      await this.check(this.page.getByRole("radio", { name: this.words.name(name), exact: true }));
  }

  /** Chooses the game that Record shows. */
  async showRecordOf(label) {
    await this.page.getByRole("combobox").selectOption({ label });
  }

  async tick(name, checked = true) {
    await this.check(this.page.getByRole("checkbox", { name: this.words.name(name, "") }), checked);
  }

  async confirm(name) {
    await this.click(this.dialog.locator(this.button(name)));
  }

  async type(...commands) {
    for (const command of commands) {
      await this.bringOutField();
      await this.page.locator("#command").fill(command);
      await this.page.keyboard.press("Enter");
    }
  }

  /** A touch screen has no command field until `/` asks for it. */
  async bringOutField() {
    const field = this.page.locator("#command");
    const without = this.page.locator(
      "main:is(.battle, .deploy, .puzzle, .marking, .mission, .patrol):not(:has(#command))",
    );
    if (await field.isVisible()) return;
    await field.or(without).waitFor();
    if (await without.isVisible()) await without.press("/");
  }

  async follow(name) {
    const start = this.words.name(name, "");
    await this.click(
      this.page.getByRole("link", { name: start.source ? start : new RegExp(`^${start}`) }),
    );
  }

  /** From Home, makes each choice on whichever sheet or page has it. */
  async setUp(...choices) {
    for (const name of choices) {
      if (/squares|Fire again/.test(name)) {
        await this.follow("More games");
        await this.press("House rules");
        await (/squares/.test(name) ? this.choose(name) : this.tick(name));
        await this.press("Done");
        await this.button("Play").waitFor();
      } else if (Object.hasOwn(MORE_GAMES, name)) {
        await this.follow("More games");
        await this.click(this.page.getByRole("radio", { name: this.words.name(name, "") }));
        await this.button("Play").waitFor();
      } else {
        if (/Live|Pass & Play|Duel by link/.test(name)) await this.follow("Play a friend");
        await this.choose(name);
      }
    }
  }

  async deploy(...choices) {
    await this.open();
    await this.setUp(...choices);
    await this.press("Play");
    await expect(this.page.getByRole("grid", { name: "Your fleet" })).toBeVisible();
  }

  async battle(...choices) {
    await this.deploy(...choices);
    await this.press("Start");
    await expect(this.enemy).toBeVisible();
  }

  async askToGiveUp() {
    await this.press("Menu");
    await this.confirm("Give up");
  }

  async giveUp() {
    await this.askToGiveUp();
    await this.confirm("Give up");
    await expect(this.verdict).toBeVisible();
  }

  /** In Pass & Play, after a turn's last shot: waits for the curtain, and lifts it. */
  async handOver() {
    await this.wait(HAND_OVER_MS);
    await this.press("Ready");
  }

  /** The squares of the player's fleet that have been fired at. A search by role is too slow to poll. */
  get replies() {
    const { cells, answer } = this.#replyPattern;
    return this.page.locator(cells, { hasText: new RegExp(answer) });
  }

  get #replyPattern() {
    const answers = this.words.of("miss.ships", "miss.planes", "hit.ships", "hit.planes");
    const cells = `[aria-label="${this.words.sentences.your_fleet}"] [role=cell]`;
    return { cells, answer: `, (${answers.source})$` };
  }

  /** Waits until the other side has fired that many shots, or the game is over. */
  async awaitReplies(count) {
    if (this.#hasClock) await this.wait(REPLY_MS);
    // A locator would soon look only every half second.
    await this.page.waitForFunction(hasReplies, { ...this.#replyPattern, count }, { polling: 25 });
  }

  /** Fires at each square in turn until the game ends, waiting for each reply. */
  async fireAt(squares, fire = (square) => this.type(square)) {
    await this.page.locator("main.battle [role=grid], main.result").waitFor();
    const isSolo = (await this.page.locator(this.#replyPattern.cells).count()) === 0;
    let fired = await this.replies.count();
    for (const square of squares) {
      if (await this.page.locator("main.result").isVisible()) return;
      await fire(square);
      if (!isSolo) await this.awaitReplies(++fired);
    }
  }

  async export() {
    await this.open("#/record");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Export"),
    ]);
    return readFileSync(await download.path());
  }

  async import(buffer) {
    if (!this.page.url().endsWith("#/record")) await this.open("#/record");
    const file = { name: "backup.json", mimeType: "application/json", buffer };
    await this.page.getByLabel("Import").setInputFiles(file);
    await expect(this.status).toContainText(/imported/i);
  }

  /** Replaces all that the site has stored. The next `open` starts from it. */
  async restore(storage) {
    await this.open("icon.svg");
    await this.page.evaluate((storage) => {
      localStorage.clear();
      for (const [key, value] of Object.entries(storage)) localStorage[key] = JSON.stringify(value);
    }, storage);
  }

  async fillStorage() {
    await this.page.evaluate(fillStorage);
  }

  /** Everything that the site has stored, parsed. */
  async storage() {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const own = entries.filter(([key]) => key.startsWith("battleship."));
    return Object.fromEntries(own.map(([key, text]) => [key, JSON.parse(text)]));
  }

  /** The record in the first save of that kind which has one. */
  async secrets(kind = "current") {
    const saves = Object.entries(await this.storage());
    const isWanted = ([key, save]) => key.includes(`save.${kind}`) && save.stage.playing;
    return readRecord(saves.find(isWanted)[1].stage.playing);
  }

  async target(kind) {
    return (await this.secrets(kind)).targets[0];
  }

  /** The squares of the player's own board that are named as holding a unit. */
  async ownUnits() {
    const board = this.page.getByRole("grid", { name: "Your fleet" }).or(this.fleet);
    await expect(board).toBeVisible();
    const names = await board.locator("[role$=cell]").allTextContents();
    return names.map((name) => name.match(/^\w+, [A-Z][a-z]+/)?.[0]).filter(Boolean);
  }

  /**
   * Keeps each question to the worker, and holds back those that contain the word `holding`. Call
   * before opening the site.
   */
  async recordWorkerMessages({ holding } = {}) {
    await this.page.addInitScript(watchQuestions, holding);
  }

  async workerMessages() {
    return (await this.page.evaluate(() => window.sent)).map((text) => JSON.parse(text).request);
  }

  /** Waits until that many questions have been held back, and sends the last of them. */
  async releaseWorkerMessage(count = 1) {
    await this.page.waitForFunction((count) => window.held.length >= count, count);
    await this.page.evaluate((count) => window.held[count - 1](), count);
  }

  /** The worker's time is real, so a test that has stopped the clock must wait for its answers. */
  async awaitWorker() {
    await this.page.waitForFunction(() => window.sent.length > 0 && window.unanswered === 0, null, {
      polling: 25,
    });
  }
}

export const MODES = {
  classic: ["Classic"],
  planes: ["Plane Mode", "12 squares"],
  "planes-10": ["Plane Mode", "10 squares, traditional"],
  1986: ["1986"],
};

export const MORE_GAMES = {
  Arsenal: "arsenal",
  Quick: "quick",
  Salvo: "salvo",
  "Sea Battle": "sea-battle",
  German: "german",
};

export const SHIPS_IN_ROWS = ["clear", "A1 E1", "A2 D2", "A3 C3", "A4 C4", "A5 B5"];
