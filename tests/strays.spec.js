// Taps, fingers and keys that the player did not mean.
import { DESKTOP, expect, test } from "./support/fixtures.js";
import { SHIPS_IN_ROWS } from "./support/player.js";

const deployment = (player) => player.page.getByRole("grid", { name: "Your fleet" });

for (const viewport of [
  { width: 390, height: 720 },
  { width: 375, height: 553 },
]) {
  test.describe(`a double tap at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const mode of ["Plane Mode", "1986"]) {
      test(`on Pencil in ${mode} opens it, and erases nothing`, async ({ player }) => {
        await player.battle(mode);
        await player.press("Pencil", "Suspect");
        await player.tap("C3");
        await player.press("Done");
        await player.doubleTap(player.button("Pencil"));
        await expect(player.button("Done")).toBeVisible();
        await expect(player.square("C3")).toHaveAccessibleName(/suspected/);
      });
    }

    test("on Start, New game and Keep going does one thing each", async ({ player }) => {
      await player.deploy();
      await player.doubleTap(player.button("Start"), { across: 0.95 });
      await expect(player.enemy).toBeVisible();
      await player.askToGiveUp();
      await player.doubleTap(player.button("Keep going"));
      const save = (await player.storage())["battleship.save.current"];
      expect([save.hinted, (await player.secrets()).shots]).toEqual([false, []]);
      await player.giveUp();
      await expect(player.button("New game")).toBeEnabled();
      await player.doubleTap(player.button("New game"));
      await expect(deployment(player)).toBeVisible();
    });

    test("on Play for Pass & Play shows the fleet first", async ({ player }) => {
      await player.open("#/friend");
      await player.doubleTap(player.button("Play"), {
        between: () => deployment(player).waitFor(),
      });
      await expect(deployment(player)).toBeVisible();
    });

    test("on Miss in the solver gives one answer", async ({ player }) => {
      await player.open("#/solver");
      await player.tap("A1");
      const between = () => expect(player.status).toContainText("Try");
      await player.doubleTap(player.button("Miss"), { between });
      await expect(player.enemy.getByRole("button", { name: /miss/ })).toHaveText(["A1, miss"]);
    });
  });
}

test("a double tap on Rotate turns twice", async ({ player }) => {
  await player.deploy();
  await player.type(...SHIPS_IN_ROWS, "E6 I6");
  await player.tap("E6");
  await player.doubleTap(player.button("Rotate"));
  await expect(player.status).toContainText("E6 across");
});

test("taps that go on after the last shot leave the result up", async ({ player, page }) => {
  await player.installClock();
  await player.battle("Plane Mode", "Easy");
  const { vital } = await player.target();
  await player.fireAt(vital.slice(0, -1));
  await player.stopClock();
  await player.type(vital.at(-1));
  for (const gap of [150, 300, 500, 500, 500, 500]) {
    await page.clock.runFor(gap);
    await player.button("New game").tap({ force: true });
    await expect(player.verdict).toHaveText("Victory");
  }
  await page.clock.resume();
  await player.press("New game");
  await expect(deployment(player)).toBeVisible();
});

test("erased notes can be brought back", async ({ player }) => {
  await player.battle();
  await player.press("Pencil");
  await player.tap("C3");
  await player.press("Erase", "Erase");
  await expect(player.square("C3")).toHaveAccessibleName("C3, unknown");
  await player.press("Undo");
  await expect(player.square("C3")).toHaveAccessibleName("C3, unknown, suspected");
});

test("a second finger during a drag is ignored", async ({ player, page }) => {
  await player.deploy();
  await player.type(...SHIPS_IN_ROWS);
  await player.reach(player.square("A1"));
  const finger = async (square, id) => {
    const { x, y, width } = await player.square(square).boundingBox();
    return { x: x + width / 2, y: y + width / 2, id };
  };
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const second = await finger("B4", 1);
  await touch("touchStart", await finger("A1", 0));
  await touch("touchMove", await finger("D7", 0));
  await touch("touchStart", await finger("D7", 0), second);
  await touch("touchMove", await finger("D8", 0), second);
  await touch("touchEnd", second);
  await touch("touchMove", await finger("D9", 0));
  await touch("touchEnd");
  await expect(player.status).toContainText("Carrier: D9 across");
  await expect(player.square("A4")).toHaveAccessibleName("A4, Submarine");
});

test("a reload keeps the pencil open, and the aim", async ({ player, page }) => {
  await player.battle("1986");
  await player.tap("D4");
  await player.press("Pencil");
  await page.reload();
  await player.tap("C3");
  await expect(player.square("C3")).toHaveAccessibleName("C3, unknown, suspected");
  await expect(player.square("D4")).toHaveAccessibleName("D4, unknown, aimed at");
  expect((await player.secrets()).shots).toEqual([]);
});

test("a name typed through pinyin is measured once it is composed", async ({ player, page }) => {
  await player.open("#/friend");
  await player.choose("Pass & Play");
  const field = page.getByRole("textbox", { name: "Player 1" });
  await field.focus();
  const session = await page.context().newCDPSession(page);
  const pinyin = "shang hai zhan jian zhi hui guan";
  for (let end = 1; end <= pinyin.length; end++) {
    const composition = { text: pinyin.slice(0, end), selectionStart: end, selectionEnd: end };
    await session.send("Input.imeSetComposition", composition);
  }
  await session.send("Input.insertText", { text: "上海战舰指挥官" });
  await expect(field).toHaveValue("上海战舰指挥官");
  await page.reload();
  await expect(field).toHaveValue("上海战舰指挥官");
});

test("a typed ship moves untouched ones aside, and comes into view", async ({ player }) => {
  await player.deploy("1986");
  const [taken] = (await player.ownUnits()).filter((name) =>
    /^[A-U]\d, (Frigate|Destroyer)/.test(name),
  );
  await player.type(`${taken[0]}1 ${taken[0]}5`, `${taken[0]}6 ${taken[0]}9`);
  await expect(player.status).toContainText(`${taken[0]}6`);
  await player.type("V9 Z9");
  await expect(player.square("Z9")).toHaveAccessibleName("Z9, Carrier");
  await expect(player.square("Z9")).toBeInViewport();
  expect(await player.ownUnits()).toHaveLength(32);
});

test.describe("with a keyboard", () => {
  test.use(DESKTOP);

  test("B, 7 and Enter on a Cyrillic layout fire at B7", async ({ player, page }) => {
    await player.battle();
    await expect(player.square("A1")).toBeFocused();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "и", code: "KeyB" });
    await page.keyboard.type("7\n");
    await player.awaitReplies(1);
    expect((await player.secrets()).shots[0]).toBe("B7");
  });

  test("Enter in a question takes the safe answer", async ({ player, page }) => {
    const decline = async (opener, safe) => {
      await player.press(opener);
      await expect(player.button(safe)).toBeFocused();
      await page.keyboard.press("Enter");
      await expect(player.dialog).toBeHidden();
    };
    await player.battle();
    await player.fireAt(["A1"]);
    await decline("Give up", "Keep going");
    await player.press("Home");
    await decline("Play", "Keep it");
    await player.press("Continue");
    await expect(player.square("A1")).toHaveAccessibleName(/miss|hit/);
  });
});
