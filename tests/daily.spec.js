import { expect, test } from "./support/fixtures.js";

async function openAt(player, time, fragment = "#/daily") {
  await player.page.clock.setFixedTime(new Date(time));
  await player.open(`?${encodeURIComponent(time)}${fragment}`);
}

test("everyone gets the same fleet on their own date, and another the next day", async ({
  newPlayer,
}) => {
  const fleetAt = async (timezoneId, time) => {
    const player = await newPlayer({ timezoneId });
    await openAt(player, time);
    await expect(player.enemy).toBeVisible();
    await expect(player.button("Hint")).toHaveCount(0);
    return (await player.target("daily")).units;
  };
  const inShanghai = await fleetAt("Asia/Shanghai", "2027-01-31T00:30+08:00");
  expect(await fleetAt("America/Lima", "2027-01-31T23:30-05:00")).toEqual(inShanghai);
  expect(await fleetAt("Asia/Shanghai", "2027-01-31T23:30-05:00")).not.toEqual(inShanghai);
});

test.describe(() => {
  test.use({ timezoneId: "UTC" });

  test("a hunt has one try, a par, a streak and a result to share", async ({
    player,
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    for (const date of ["2027-01-30", "2027-01-31"]) {
      await openAt(player, `${date}T12:00Z`, "#/daily/planes");
      await player.enemy.waitFor();
      await player.fireAt((await player.target(`daily.planes.${date}`)).vital);
      await expect(page.getByText(/3 shots · par \d+/)).toBeVisible();
    }
    await page.reload();
    await expect(player.verdict).toHaveText("Victory");
    await player.press("Share result");
    await expect(player.dialog).toContainText("Copied");
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toMatch(
      /Hunt of Jan 31, 2027 · streak 2\n3 shots · par \d+\n.*\n.*#\/daily\/planes\/2027-01-31$/,
    );
    const { attempts } = (await player.storage())["battleship.dailies"];
    expect(attempts.map(({ par }) => par >= 3)).toEqual([true, true]);

    await player.press("Close", "Review", "Next");
    await expect(player.status).toContainText("1/3");
    await expect(player.button("Share")).toHaveCount(0);
    await page.clock.setFixedTime(new Date("2027-02-01T12:00Z"));
    await page.reload();
    await expect(player.button("Share")).toBeVisible();
  });

  test("midnight and a clock set back lose nothing, nor touch the other game", async ({
    player,
    page,
  }) => {
    await player.installClock();
    await player.battle();
    await player.fireAt(["J1"]);
    await openAt(player, "2027-01-31T23:59Z");
    await player.type("A1");
    await page.clock.setFixedTime(new Date("2027-02-01T00:01Z"));
    await player.type("A2");
    await page.reload();
    await expect(player.square("A2")).toHaveAccessibleName(/miss|hit/);
    await player.open("#/daily");
    await expect(player.square("A2")).toHaveAccessibleName("A2, unknown");
    await player.press("Home");
    await player.click(page.getByRole("link", { name: /2 shots .*Jan 31, 2027/ }));
    await player.type("A3");
    await openAt(player, "2027-01-31T10:00Z");
    await expect(page.getByText(/^3 shots/)).toBeVisible();
    await player.press("Home");
    await player.follow("Classic · Casual · 1 shot");
    await expect(player.square("J1")).toHaveAccessibleName(/miss|hit/);
  });

  test("a hunt is judged against par, and a tab left overnight offers the next", async ({
    player,
    page,
  }) => {
    await openAt(player, "2027-01-31T12:00Z", "#/daily/planes");
    const par = Number((await page.getByText(/par \d/).textContent()).match(/par (\d+)/)[1]);
    const { water, vital } = await player.target("daily");
    await player.fireAt([...water.slice(0, 2 * par - 3), ...vital]);
    await expect(page.getByText(`${par} shots over par`)).toBeVisible();
    await expect(page.getByRole("img", { name: "1 of 3 stars" })).toBeVisible();
    await expect(page.locator(".confetti")).toHaveCount(0);

    await page.clock.setFixedTime(new Date("2027-02-01T07:00Z"));
    await player.follow("Today’s hunt");
    await expect(page.getByText("Hunt of Feb 1, 2027 · streak 1")).toBeVisible();
    await expect(page.getByText(/^0 shots/)).toBeVisible();
  });

  test("a past hunt can be played, outside the streak", async ({ player, page }) => {
    await openAt(player, "2027-01-31T12:00Z", "#/daily/planes");
    await player.follow("Puzzles");
    await player.click(page.getByRole("link", { name: /January 30\b/ }));
    await expect(page.getByText("Hunt of Jan 30, 2027")).toBeVisible();
    await player.fireAt((await player.target("daily.planes.2027-01-30")).vital);
    await expect(page.getByText(/shots under par/)).toBeVisible();
    await expect(page.getByText("Hunt of Jan 30, 2027", { exact: true })).toBeVisible();
    await player.follow("Puzzles");
    await expect(page.getByRole("link", { name: /January 30 3 of 3 stars/ })).toBeVisible();
  });

  test("a hunt opens once its day has begun anywhere, and shows if given up", async ({
    player,
    page,
  }) => {
    await openAt(player, "2027-01-31T09:00Z", "#/daily/classic/2027-02-01");
    await expect(player.alert).toContainText("yet to come");
    await openAt(player, "2027-01-31T10:00Z", "#/daily/classic/2027-02-01");
    await player.giveUp();
    await openAt(player, "2027-02-01T20:00Z", "#/calendar/classic");
    await expect(page.getByRole("link", { name: "Classic Gave up" })).toBeVisible();
    await openAt(player, "2027-02-02T10:00Z", "#/calendar/classic");
    await expect(page.getByRole("link", { name: /February 1 Gave up/ })).toBeVisible();
  });
});
