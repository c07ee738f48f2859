import { expect, test } from "./support/fixtures.js";
import { MODES, SHIPS_IN_ROWS } from "./support/player.js";

for (const mode of ["classic", "planes", "1986"]) {
  test(`${mode}: equal answers draw equal pages, whatever the fleet`, async ({ newPlayer }) => {
    const players = [await newPlayer({ seed: 5 }), await newPlayer({ seed: 6 })];
    const targets = [];
    for (const player of players) {
      await player.installClock();
      await player.battle(...MODES[mode], "Easy");
      targets.push(await player.target());
    }
    const [one, two] = targets;
    expect(one.all).not.toEqual(two.all);
    const isWound = (target, square) =>
      target.all.includes(square) && !(mode.startsWith("planes") && target.vital.includes(square));
    const misses = one.water.filter((square) => two.water.includes(square)).slice(0, 3);
    const hits = one.all.filter((square) => isWound(one, square) && isWound(two, square));

    const pages = [];
    for (const player of players) {
      await player.fireAt([...hits.slice(0, 1), ...misses]);
      await player.press("Hint");
      await expect(player.status).toContainText("Try");
      // The host's eyes follow the last shot a moment later.
      await player.wait(500);
      // Everything that the computer's shots at the player do not touch.
      const rest = await player.page.getByRole("main").evaluate((main) => {
        const copy = main.cloneNode(true);
        const own = ".second, .you, .face, .note, .bar";
        copy.querySelectorAll(own).forEach((part) => part.remove());
        return copy.innerHTML;
      });
      pages.push(rest);
    }
    expect(pages[0]).toBe(pages[1]);
  });
}

test("a crash marks the nose and nothing else", async ({ player, page }) => {
  await player.battle("Plane Mode", "Easy");
  const [nose] = (await player.target()).vital;
  await player.fireAt([nose]);
  await expect(player.enemy.getByRole("button", { name: /unknown/ })).toHaveCount(99);
  await expect(player.square(nose)).toHaveAccessibleName(`${nose}, nose`);
  await expect(page.locator(".first .field .unit")).toHaveCount(0);
});

test("the worker is sent its own shots and never the player's fleet", async ({ player }) => {
  await player.recordWorkerMessages();
  await player.deploy("Admiral");
  await player.type(...SHIPS_IN_ROWS, "start");
  await expect(player.enemy).toBeVisible();
  await player.fireAt(["A1", "B2", "C3"]);

  const [deploy, ...aims] = await player.workerMessages();
  const seed = expect.any(Number);
  expect(deploy).toEqual({ hide: { level: "admiral", setup: "classic", seed, habits: [] } });
  const fired = (await player.secrets()).shots.filter((_, index) => index % 2 === 1);
  expect(aims.length).toBeGreaterThanOrEqual(3);
  aims.forEach((aim, count) => {
    const shots = fired.slice(0, count).map((square) => expect.stringMatching(`^${square} `));
    const knowledge = { mode: "classic", shots };
    expect(aim).toEqual({
      move: { level: "admiral", seed, knowledge, habits: [], volley_size: 1 },
    });
    expect(aim.move.seed).not.toBe(deploy.hide.seed);
  });
});

/** Runs in the page: notes every change to the page, every animation and every sound, in order. */
function keepTranscript() {
  window.transcript = [];
  const note = (...what) => window.transcript.push(what.join(" "));
  for (const method of ["setValueAtTime", "exponentialRampToValueAtTime"]) {
    const original = AudioParam.prototype[method];
    AudioParam.prototype[method] = function (value, time) {
      note("sound", method, value);
      return original.call(this, value, time);
    };
  }
  // A sound device starts in its own time, which is no part of the comparison.
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  navigator.vibrate = (ms) => note("vibration", ms);
  // Every animation is declared on an element that comes or changes, so the markup holds them all.
  new MutationObserver(() => note(document.querySelector("main").outerHTML)).observe(
    document.body,
    {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    },
  );
}

// Fleets that the shots cannot tell apart, each unit as its head and facing in a record.
for (const { mode, choices, fleets, shots } of [
  {
    mode: "Classic",
    choices: [],
    fleets: [
      [
        [0, 3],
        [20, 3],
        [40, 3],
        [60, 3],
        [88, 3],
      ],
      [
        [0, 0],
        [5, 0],
        [7, 0],
        [61, 0],
        [88, 3],
      ],
    ],
    shots: ["A1", "J5", "I9", "J9", "E10"],
  },
  {
    mode: "Plane Mode",
    choices: ["Plane Mode"],
    fleets: [
      [
        [2, 0],
        [7, 0],
        [62, 0],
      ],
      [
        [2, 0],
        [37, 2],
        [92, 2],
      ],
    ],
    shots: ["C2", "J10", "C1", "H3", "F6"],
  },
]) {
  test(`${mode}: fleets that answer alike get the same words, sounds and motion`, async ({
    newPlayer,
  }) => {
    const transcriptAgainst = async (places) => {
      const player = await newPlayer({ seed: 5, reducedMotion: "no-preference" });
      const { page } = player;
      await player.installClock();
      await player.recordWorkerMessages();
      await player.battle(...choices, "Easy");
      const save = (await player.storage())["battleship.save.current"];
      const record = Buffer.from(save.stage.playing, "base64url");
      record.set(places.flat(), 3);
      save.stage.playing = record.toString("base64url");
      await page.evaluate((save) => {
        localStorage["battleship.save.current"] = JSON.stringify(save);
        localStorage["battleship.settings"] =
          '{"version":1,"games_learned":["classic","planes","1986"]}';
      }, save);
      await page.reload();
      await player.enemy.waitFor();
      await player.awaitWorker();
      await player.stopClock();
      await page.evaluate(keepTranscript);
      for (const [turn, square] of shots.entries()) {
        await player.square(square).tap();
        await player.wait(2000);
        await expect(player.replies).toHaveCount(turn + 1);
        await player.awaitWorker();
      }
      return {
        fleet: (await player.target()).all,
        said: await page.evaluate(() => window.transcript),
      };
    };
    const [one, two] = [await transcriptAgainst(fleets[0]), await transcriptAgainst(fleets[1])];
    expect(one.fleet).not.toEqual(two.fleet);
    for (const sign of [
      "sound",
      "vibration",
      'class="shell"',
      'class="sights"',
      'class="banner',
      '<p class="speech">',
    ]) {
      expect(
        one.said.some((entry) => entry.includes(sign)),
        sign,
      ).toBe(true);
    }
    expect(one.said).toEqual(two.said);
  });
}
