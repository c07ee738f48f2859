// Playwright drives only its own builds of WebKit and Firefox, so the real ones go by WebDriver.
import { execSync, spawn } from "node:child_process";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

const firefox = (binary) => (port, scheme) => ({
  command: ["geckodriver", `--port=${port}`],
  capabilities: {
    "moz:firefoxOptions": {
      binary,
      args: ["-headless"],
      prefs: { "layout.css.prefers-color-scheme.content-override": scheme === "dark" ? 0 : 1 },
    },
  },
});

export const BROWSERS = {
  WebKit: (port) => ({
    command: ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`],
    capabilities: { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } },
  }),
  Firefox: firefox(),
  "The oldest Firefox": firefox(process.env.OLDEST_FIREFOX),
};

function miniBrowser() {
  const search = "find /usr/lib /usr/libexec -name MiniBrowser 2>/dev/null | head -n 1";
  return String(execSync(search)).trim();
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function launch(browser, scheme) {
  const port = await freePort();
  const { command, capabilities } = browser(port, scheme);
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  const call = async (method, path, body) => {
    const options = {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, options)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
  const { sessionId } = await call("POST", "/session", {
    capabilities: { alwaysMatch: capabilities },
  }).catch((error) => {
    process.kill(-driver.pid);
    throw error;
  });
  const post = (path, body = {}) => call("POST", `/session/${sessionId}${path}`, body);

  return {
    go: (url) => post("/url", { url }),
    run: (script) => post("/execute/sync", { script, args: [] }),
    screenshot: async () =>
      Buffer.from(await call("GET", `/session/${sessionId}/screenshot`), "base64"),
    /** Clicks the button or label whose text starts so, once one is available. */
    click: (text) =>
      expect(async () => {
        const value = `//*[self::button or self::label][starts-with(normalize-space(), "${text}")][not(@aria-disabled)]`;
        const [element] = Object.values(await post("/element", { using: "xpath", value }));
        await post(`/element/${element}/click`);
      }).toPass({ timeout: 20_000 }),
    quit: () => call("DELETE", `/session/${sessionId}`).finally(() => process.kill(-driver.pid)),
  };
}
