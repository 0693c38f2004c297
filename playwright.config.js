import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./xtask/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  globalSetup: "./xtask/playwright-setup.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  reporter: "list",
  use: {
    // The global setup sets this once it has a port; each worker then reads this file anew.
    baseURL: process.env.SUDOKU_GRAPH_URL,
    screenshot: "only-on-failure",
  },
  projects: [{ name: "chromium", use: { browserName: "chromium", launchOptions: chromiumOptions() } }],
});
