// What a battle costs while nobody touches it.
import { test } from "../support/fixtures.js";
import { report } from "./measure.js";

const WINDOW_MS = 10_000;

test("a battle at rest", async ({ newPlayer, browser }) => {
  const player = await newPlayer({ reducedMotion: "no-preference" });
  const session = await browser.newBrowserCDPSession();
  const seconds = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const shareOfACore = async () => {
    const before = await seconds();
    await player.wait(WINDOW_MS);
    return (100_000 * ((await seconds()) - before)) / WINDOW_MS;
  };
  await player.battle("Easy");
  await player.tap((await player.target()).vital[0]);
  await player.wait(12_000);
  report("A battle at rest, all of the browser's processes", await shareOfACore(), "% of a core");
  // It sleeps half a minute after the last touch.
  await player.wait(10_000);
  report("A battle asleep", await shareOfACore(), "% of a core");
});
