import { expect, test } from "./support/fixtures.js";
import { BINDINGS, textOf, WORKER } from "./support/server.js";

// A module whose one function, `f`, traps, as a Rust panic does.
const TRAP = "0061736d0100000001040160000003020100070501016600000a05010300000b";
const TRAP_MODULE = `new WebAssembly.Module(new Uint8Array([${[...Buffer.from(TRAP, "hex")]}]))`;

/** Serves a worker that takes its engine and says that it is ready, and then has that handler. */
const workerWith = (handler) => (route) => {
  const body = `onmessage = () => { onmessage = ${handler}; postMessage("ready"); }`;
  return route.fulfill({ contentType: "text/javascript", body });
};

const WORKER_FAULTS = {
  "is missing": (route) => route.fulfill({ status: 404 }),
  panics: workerWith(`new WebAssembly.Instance(${TRAP_MODULE}).exports.f`),
  "stays silent": workerWith("null"),
};

test.use({ expectedErrors: /Failed to (load|fetch)|unreachable|panicked|random numbers|a fault/ });

for (const [fault, inject] of Object.entries(WORKER_FAULTS)) {
  test(`a worker that ${fault} once is restarted`, async ({ player, context }) => {
    await player.installClock();
    await player.recordWorkerMessages();
    await context.route(WORKER, inject, { times: 1 });
    await player.battle();
    await player.type("B7");
    await expect.poll(() => player.workerMessages()).not.toEqual([]);
    // As long as a first answer is waited for.
    await player.wait(4000);
    await player.awaitReplies(1);
    await expect(player.alert).toHaveCount(0);
  });

  test(`a worker that always ${fault} gets a message and Retry`, async ({ player, context }) => {
    await player.installClock();
    await context.route(WORKER, inject);
    await player.battle();
    await player.type("B7");
    await player.passTimeUntil(player.alert.filter({ hasText: "not answering" }));
    await context.unroute(WORKER);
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

test("an error in the game's own script gives a message and Reload", async ({
  player,
  page,
  site,
}) => {
  // A browser function that broke would also fail the Rust that called it, in either order.
  const fault = `\naddEventListener("fault", () => { throw new Error("a fault"); });`;
  site.substitute = (name) => (BINDINGS.test(name) ? { content: textOf(name) + fault } : undefined);
  await player.deploy();
  const fleet = await player.ownUnits();
  await page.evaluate(() => dispatchEvent(new Event("fault")));
  await expect(player.alert).toContainText("Something went wrong");
  await player.press("Reload");
  expect(await player.ownUnits()).toEqual(fleet);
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
    await expect(player.status).toContainText("Milo");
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
