// What page translators, chat apps' own browsers and the Home Screen do to the game.
import { expect, test } from "./support/fixtures.js";

/** Runs in the page. Like Chromium's translator, it swaps each text node for one of its own. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((node) => node.data.trim() && node.parentElement.translate)) {
    node.replaceWith(
      Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }),
    );
  }
}

test("a translated battle goes on changing, and its coordinates stay", async ({ player, page }) => {
  await player.battle("1986", "Easy");
  const { vital, water } = await player.target();
  await player.fireAt([water[0]]);
  await page.evaluate(translate);
  await expect(player.status).toContainText(`«You: »${water[0]}«, miss.»`);
  await expect(page.locator(".first .labels.left")).toHaveText(/^ABC/);
  await player.fireAt([vital[0]]);
  await expect(player.status).toHaveText(new RegExp(`^You: ${vital[0]}, hit\\.`));
  await expect(page.getByText("Damage 1/32").first()).toBeVisible();
});

test("a link is shared as an address, and Copy is always there", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await player.deploy("Duel by link");
  await player.press("Start", "Send link", "Copy");
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await page.evaluate(() => window.shared)).toEqual({ url });
  await expect.poll(clipboard).toBe(url);

  await player.open("#/daily");
  await player.giveUp();
  await player.press("Share result", "Copy");
  const shared = await page.evaluate(() => window.shared);
  expect(shared).toMatchObject({
    text: expect.stringMatching(/Gave up after 0 shots/),
    url: expect.stringMatching(/#\/daily\/classic\/\d{4}-/),
  });
  await expect.poll(clipboard).toBe(`${shared.text}\n${shared.url}`);
});

test("with no share sheet and no clipboard, the text is there to select", async ({
  player,
  page,
}) => {
  await player.open("#/daily");
  await player.giveUp();
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await player.press("Share result");
  await expect(player.dialog).toContainText("Select the text and copy it");
  await expect(player.dialog.getByRole("textbox")).toHaveValue(/Gave up after 0 shots/);
});

test("a record travels as text from a browser that saves no files to the Home Screen", async ({
  player,
  page,
  newPlayer,
}) => {
  await page.addInitScript(() => {
    HTMLAnchorElement.prototype.click = () => {};
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (window.shared = await files[0].text());
  });
  await player.battle();
  await player.giveUp();
  await player.open("#/record");
  await player.press("Export");
  await expect(player.status).toContainText("If none appears");
  const text = await page.getByRole("textbox", { name: "Text to copy" }).inputValue();
  await expect(player.button("Share")).toHaveCount(0);
  await player.press("Move to my other device");
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(text);

  const app = await newPlayer();
  await app.page.addInitScript(() => (navigator.standalone = true));
  await app.open();
  await expect(app.page.getByText("Played in Safari?")).toBeVisible();
  await app.click(app.page.getByRole("link", { name: "Import" }));
  const mailed = text.replace(/.{1,72}/gu, "> $&\n");
  await app.page.getByRole("textbox", { name: /paste exported text/ }).fill(mailed);
  await app.press("Open");
  await expect(app.status).toContainText("Imported 1 new game");
  await app.press("Home");
  await expect(app.button("Play")).toBeVisible();
  await expect(app.page.getByText("Played in Safari?")).toBeHidden();
});
