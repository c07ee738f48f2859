import { defineConfig } from "@playwright/test";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    locale: "en-GB",
    actionTimeout: 15_000,
    // It would hide requests from the tests that intercept them. Those about it turn it on.
    serviceWorkers: "block",
    // Without a graphics card, painting motion takes most of a run. Tests about it turn it on.
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
  projects: [
    { name: "tests", testMatch: "tests/*.spec.js" },
    { name: "browsers", testMatch: "tests/browsers/*.spec.js", timeout: 300_000 },
    { name: "bench", testMatch: "tests/bench/*.spec.js", timeout: 1_200_000 },
  ],
});
