import { defineConfig } from "@playwright/test";
import { getLaunchOptions } from "./tools/find-browser.ts";

export default defineConfig({
  testDir: "test/browser",
  globalSetup: "./test/support/browser/global-setup.ts",
  fullyParallel: true,
  forbidOnly: true,
  // One more than CI has cores, because a test is idle while it waits for a frame or a timeout.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 10_000,
    launchOptions: getLaunchOptions(),
    viewport: { width: 1440, height: 900 },
  },
  projects: [
    { name: "v14", metadata: { generation: 14 } },
    { name: "v13", metadata: { generation: 13 }, grep: /@v13/ },
    // Only `npm run test:full` runs this project.
    { name: "v13-untagged", metadata: { generation: 13 }, grepInvert: /@v13/ },
  ],
});
