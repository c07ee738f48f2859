import { expect } from "@playwright/test";

import { heading, miss, sinkFleet, takeGear } from "./patrol.js";
import { reach } from "./voyage.js";

/** Which games are on Home depends on the language, and on what was played last. */
async function pick(player, game) {
  const radio = player.page.getByRole("radio", { name: player.words.name(game, "") });
  await player.button("Play").waitFor();
  if (await radio.isVisible()) return player.check(radio);
  await player.follow("More games");
  await player.click(radio);
  await player.button("Play").waitFor();
}

/** Types the names that the board gives to those squares. */
async function type(player, ...squares) {
  for (const square of squares) await player.type(await player.nameOf(square));
}

/** Visits every screen, and calls `inspect` with the name of each. */
export async function tour(player, inspect) {
  const { page, words } = player;
  const fireAt = (squares) => player.fireAt(squares, (square) => type(player, square));
  const tap = async (square) => player.click(player.square(await player.nameOf(square)));
  await player.installClock();
  for (const mode of ["Classic", "Plane Mode", "1986"]) {
    const visit = (screen) => inspect(`${mode} ${screen}`);
    await player.open("#/");
    await pick(player, mode);
    await player.choose("Admiral");
    await visit("home");
    await player.press("Play");
    await player.button("Start").waitFor();
    await visit("deploy");
    await player.press("Start");
    await player.enemy.waitFor();
    const { units, water } = await player.target();
    await fireAt([units[0][1], water[9], water[30], ...units.at(-1).slice(0, 2)]);
    await visit("battle");
    await player.press("Hint");
    await expect(player.status).toContainText(words.of("try_ship", "try_nose"));
    await visit("battle with a hint");
    await player.press("All odds", "Pencil");
    await tap("E4");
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
    await tap("J9");
    await expect(player.button("Next").or(player.button("Done"))).toBeEnabled();
    await visit("review of a guess");
  }
  await player.press("Home");
  await pick(player, "Plane Mode");
  await player.choose("Easy");
  await player.follow("More games");
  await player.press("House rules");
  await inspect("house rules");
  await player.press("Done", "Play", "Start");
  await player.enemy.waitFor();
  await fireAt((await player.target()).vital);
  await expect(await player.reach(player.button("Review"))).toBeEnabled();
  await inspect("victory");
  await player.press("Challenge a friend");
  await inspect("challenge");
  await page.goto(await page.getByRole("textbox", { name: words.name("Link") }).inputValue());
  await page.getByText(words.of("race_is_yours.shots")).waitFor();
  await inspect("own challenge");
  await player.press("Let a friend try on this device");
  await page.getByText(words.of("race_goal.shots")).waitFor();
  await inspect("battle of a race");
  await player.giveUp();
  await inspect("end of a race");

  await player.press("Home");
  await pick(player, "Sea Battle");
  await player.press("Play");
  await player.button("Start").waitFor();
  await inspect("Sea Battle deploy");
  await player.press("Start");
  await player.enemy.waitFor();
  await type(player, ...(await player.target()).units[1]);
  await inspect("Sea Battle battle");
  await player.giveUp();

  await player.press("Home");
  await pick(player, "Arsenal");
  await player.press("Play", "Start");
  await player.enemy.waitFor();
  await fireAt((await player.target()).water.slice(0, 3));
  await inspect("Arsenal battle, loaded");
  await player.press("Torpedo");
  await tap("B8");
  await inspect("Arsenal battle, aiming");
  await player.press("Torpedo");
  await player.giveUp();

  await player.press("Home");
  await player.setUp("Duel by link");
  await page.getByRole("textbox", { name: words.name("Your name") }).fill("Maximiliane");
  await player.press("Play", "Start");
  await player.button("Send link").waitFor();
  await inspect("invitation");
  const invitation = await page.getByRole("textbox", { name: words.name("Link") }).inputValue();
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.includes("save.duel")) delete localStorage[key];
  });
  await page.goto(invitation);
  await page.getByText(words.of("challenged_by")).waitFor();
  await inspect("deploy for a challenge");
  await player.press("Start");
  await player.askToGiveUp();
  await player.confirm("Give up");
  await player.button("Send link back").waitFor();
  await inspect("reply to a challenge");
  await player.press("Home");
  await player.setUp("Pass & Play");
  await page
    .getByRole("textbox", { name: words.of("player") })
    .last()
    .fill("Maximiliane");
  await inspect("play a friend");
  await player.press("Play", "Start");
  await expect(await player.reach(player.button("Ready"))).toBeEnabled();
  await inspect("curtain");
  await player.press("Ready", "Start", "Ready");
  await inspect("battle of Pass & Play");
  await player.giveUp();
  await inspect("end of Pass & Play");
  await player.open("#/puzzle");
  await page.getByText(words.of("puzzle_rule")).waitFor();
  await inspect("lesson before a puzzle");
  await player.press("Skip");
  for (const [route, sign] of [
    ["daily", "shots_and_par"],
    ["puzzle/2026-12-27", "hiding_places"],
    ["puzzle/2026-12-29", "lesson_planes"],
    ["puzzles", "about_calendar"],
    ["lighthouse/paper", "paper_is_blank"],
    ["games", "about_game.quick"],
    ["own", "more_options"],
    ["own/8x8:U,T,V:islands=C3,D3,D4,G7:named", "paint_islands"],
    ["voyage", "sea.harbour"],
    ["voyage/1-1", "mission_briefing.1-1"],
    ["solver", "fleets_fit"],
    ["record", "past_games"],
    ["rules", "manual_computer"],
    ["settings", "aim_first"],
    ["link/1", "link_error_cut_off"],
  ]) {
    await player.open(`#/${route}`);
    await page.getByText(words.of(sign)).first().waitFor();
    // Par is still being worked out.
    await expect(page.getByText(/ …$/)).toHaveCount(0);
    await inspect(route);
  }
  await player.open("#/lighthouse/day/2026-12-27");
  await page.getByText(words.of("lighthouse_briefing")).waitFor();
  await inspect("lighthouse");
  await player.press("Hint", "Explain");
  await player.button("Mark it").waitFor();
  await inspect("lighthouse with a hint");
  await player.open("#/lighthouse/5x5:1:apart;1,0,0,0,0;1,0,0,0,0");
  await page.getByText(words.of("lighthouse_briefing")).waitFor();
  for (const square of ["A1", "A1"]) await tap(square);
  await expect(await player.reach(player.button("Play more"))).toBeEnabled();
  await inspect("solved lighthouse");
  await patrolTour(player, inspect);
  await reach(player, "5-6");
  for (const id of ["2-3", "3-5", "5-4", "5-6"]) {
    await player.open(`#/voyage/${id}`);
    await page.getByText(words.of(`mission_briefing.${id}`)).waitFor();
    await inspect(`${id === "5-6" ? "deploy" : "battle"} of mission ${id}`);
  }
}

async function patrolTour(player, inspect) {
  for (const route of ["patrol", "patrol/today", "patrol/beat/searchlight-8-beef-11-gsscgsscc"]) {
    await player.open(`#/${route}`);
    await player.page
      .getByText(player.words.of("patrol_in_brief", "about_todays_patrol"))
      .waitFor();
    await inspect(route);
  }
  await player.press("Set sail");
  await sinkFleet(player);
  await player.reach(player.page.locator(".gear-offers button").first());
  await inspect("patrol's choice of gear");
  await takeGear(player);
  await inspect("patrol's choice of sea");
  await player.press("Rough sea");
  await miss(player);
  await inspect("battle of a patrol");
  await player.giveUp();
  await inspect("end of a patrol");
  await player.open("#/patrol/logbook");
  await heading(player, "boats").waitFor();
  await inspect("patrol/logbook");
}

/** Visits the screens of a live game, and calls `inspect` with a player and the name of each. */
export async function liveTour(host, guest, inspect) {
  const { words } = host;
  const nameField = ({ page }) => page.getByRole("textbox", { name: words.name("Your name") });
  await host.open();
  await host.setUp("Classic", "Live");
  await nameField(host).fill("Maximiliane");
  await inspect(host, "live choice");
  await host.press("Play", "Start");
  await host.page.getByText(words.of("invite_is_ready")).waitFor();
  await inspect(host, "live invite");
  const link = await host.page.getByRole("textbox", { name: words.name("Link") }).inputValue();

  await guest.page.goto(link);
  await nameField(guest).fill("Александра");
  await inspect(guest, "live greeting");
  await guest.press("Accept", "Start");
  await expect(guest.status).toContainText(words.of("your_turn"));
  await guest.click(guest.square(await guest.nameOf("E4")));
  await expect(host.status).toContainText(words.of("your_turn"));
  await inspect(guest, "live battle, waiting");
  await host.press("Say");
  await inspect(host, "live phrases");
  await host.press("Good game!");
  await inspect(host, "live battle");

  await guest.giveUp();
  await expect(host.status).toContainText(words.of("fleet_verified"));
  await guest.press("Rematch");
  await host.page.getByText(words.of("wants_rematch")).first().waitFor();
  await inspect(host, "live victory");
}
