import { expect, test } from "./support/fixtures.js";

const WORKER_WASM = /battleship-worker_bg/;
// A module whose one function, `f`, traps, as a Rust panic does.
const TRAP = "0061736d0100000001040160000003020100070501016600000a05010300000b";

const WORKER_FAULTS = {
  "is missing": [/worker-loader/, (route) => route.fulfill({ status: 404 })],
  "cannot load its engine": [WORKER_WASM, (route) => route.abort()],
  panics: [
    /worker-loader/,
    (route) => {
      const module = `new WebAssembly.Module(new Uint8Array([${[...Buffer.from(TRAP, "hex")]}]))`;
      const body = `onmessage = new WebAssembly.Instance(${module}).exports.f; postMessage("ready")`;
      return route.fulfill({ contentType: "text/javascript", body });
    },
  ],
  "stays silent": [
    /worker-loader/,
    (route) => route.fulfill({ contentType: "text/javascript", body: 'postMessage("ready")' }),
  ],
};

test.use({
  expectedErrors: /Failed to (load|fetch)|unreachable|panicked|random numbers|createElement/,
});

for (const [fault, [file, inject]] of Object.entries(WORKER_FAULTS)) {
  test(`a worker that ${fault} once is restarted`, async ({ player, context }) => {
    await context.route(file, inject, { times: 1 });
    await player.battle();
    await player.fireAt(["B7"]);
    await expect(player.alert).toHaveCount(0);
  });

  test(`a worker that always ${fault} gets a message and Retry`, async ({ player, context }) => {
    await context.route(file, inject);
    await player.battle();
    await player.type("B7");
    await expect(player.alert).toContainText("not answering", { timeout: 40_000 });
    await context.unroute(file);
    await player.press("Retry");
    await player.awaitReplies(1);
    expect((await player.secrets()).shots).toEqual(["B7", expect.any(String)]);
  });
}

test("a panic in the page gives a message and Reload", async ({ player, page }) => {
  await player.deploy();
  const fleet = await player.ownUnits();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("out of randomness");
    };
  });
  await player.press("Random");
  await expect(player.alert).toContainText("Something went wrong");
  await player.press("Reload");
  expect(await player.ownUnits()).toEqual(fleet);
});

test("an error in the game's own script gives a message and Reload", async ({ player, page }) => {
  await player.deploy();
  // Leptos cannot catch this one, so it is thrown from the script that binds the WebAssembly.
  await page.evaluate(() => (Document.prototype.createElement = undefined));
  await player.press("Start");
  await expect(player.alert).toContainText("Something went wrong");
});

test.describe(() => {
  test.use({ expectedErrors: /injected/ });

  test("an injected script that throws does not stop the game", async ({ player, page }) => {
    await player.deploy();
    // WebKit names such a script after the page. The listener throws with our code beneath it.
    await page.evaluate(`
      window.thrown = [];
      addEventListener("error", (event) => thrown.push(event.error.stack));
      const fail = () => { throw new Error("injected"); };
      setTimeout(fail);
      Promise.resolve().then(fail);
      addEventListener("focus", fail, true);
      //# sourceURL=${player.site.url}`);
    await player.press("Start");
    await player.enemy.waitFor();
    await player.fireAt(["B7"]);
    await expect(player.status).toContainText("Casual");
    await expect(player.alert).toHaveCount(0);
    const stacks = (await page.evaluate(() => window.thrown)).join();
    expect(stacks).toContain(`${player.site.url}:`);
    expect(stacks).toContain(".wasm");
  });
});

test("a browser without JavaScript gets a sentence", async ({ newPlayer }) => {
  const player = await newPlayer({ javaScriptEnabled: false });
  await player.open();
  const sentence = player.page.locator("noscript p[lang=en]");
  await expect(sentence).toBeInViewport();
  expect(await sentence.innerText()).toContain("needs JavaScript");
});

test("a browser without WebAssembly gets a sentence", async ({ player, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await player.open();
  await expect(player.alert).toContainText("needs WebAssembly");
});
