import { expect } from "@playwright/test";

/** Visits every screen, and calls `inspect` with the name of each. */
export async function tour(player, inspect) {
  const { page } = player;
  await player.hurry();
  for (const mode of ["Classic", "Plane Mode", "1986"]) {
    const visit = (screen) => inspect(`${mode} ${screen}`);
    await player.open("#/");
    await player.choose(mode, "Admiral");
    await visit("home");
    await player.press("Play");
    await player.button("Start").waitFor();
    await visit("deploy");
    await player.press("Start");
    await player.enemy.waitFor();
    const { units, water } = await player.target();
    await player.fireAt([water[9], water[30], ...units.at(-1).slice(0, 2), units[0][1]]);
    await visit("battle");
    await player.press("Hint");
    await expect(player.status).toContainText("Try");
    await player.press("Pencil");
    await player.square("E4").click();
    await visit("battle with hint and pencil");
    await player.press("Done");
    await player.askToGiveUp();
    await visit("question");
    await player.confirm("Give up");
    await player.verdict.waitFor();
    await visit("defeat");
    await player.press("Review");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await visit("review");
    await player.press("Find the better shot");
    await player.square("J9").click();
    await expect(player.button(/^(Next|Done)$/)).toBeEnabled();
    await visit("review of a guess");
  }
  await player.press("Home");
  await player.choose("Plane Mode", "Easy");
  await player.press("House rules");
  await inspect("house rules");
  await player.press("Done", "Play", "Start");
  await player.enemy.waitFor();
  await player.fireAt((await player.target()).vital);
  await expect(player.button("Review")).toBeEnabled();
  await inspect("victory");

  await player.press("Home");
  await player.setUp("Sea Battle");
  await player.press("Play");
  await player.button("Start").waitFor();
  await inspect("Sea Battle deploy");
  await player.press("Start");
  await player.enemy.waitFor();
  await player.type(...(await player.target()).units[1]);
  await inspect("Sea Battle battle");
  await player.giveUp();

  await player.press("Home");
  await player.setUp("Duel by link");
  await player.press("Play", "Start");
  await player.button("Send link").waitFor();
  await inspect("invitation");
  await player.press("Home");
  await player.setUp("Pass & Play");
  await inspect("play a friend");
  await player.press("Play", "Start");
  await expect(player.button("Ready")).toBeEnabled();
  await inspect("curtain");
  await player.press("Leave for now");
  for (const [route, sign] of [
    ["daily", /par \d/],
    ["puzzle/2026-12-20", /ways to hide/],
    ["calendar", "Any past day"],
    ["games", "Over in two minutes"],
    ["own", "Ships may touch"],
    ["solver", "fleets fit"],
    ["record", "Past games"],
    ["rules", "trademark"],
    ["settings", "Aim first"],
    ["link/1", "cut off"],
  ]) {
    await player.open(`#/${route}`);
    await page.getByText(sign).waitFor();
    await inspect(route);
  }
}
