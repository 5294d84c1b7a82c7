import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = 4319;

function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// Playwright is pinned to 1.64, as later ones send a command that a stock Firefox lacks.
// Each browser is the one on the path, or else Playwright's own.
// Chromium's headless shell comes first, as it runs the tests in half the time.
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const chromium = {
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? onPath(...CHROMIUMS),
    args: ["--disable-quic", "--disable-gpu"],
  },
};
const executablePath = onPath("firefox-esr", "firefox");
const firefox = executablePath ? { channel: "moz-firefox", launchOptions: { executablePath } } : {};

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests", use: chromium },
    { name: "firefox", testDir: "tests", use: { browserName: "firefox", ...firefox } },
    { name: "bench", testDir: "bench", timeout: 600_000, use: chromium },
  ],
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 20_000 },
  // A folder of its own shows that the page needs no particular address.
  webServer: {
    command: `vite preview --port ${PORT} --strictPort --bypass-lock --base /any/folder/`,
    port: PORT,
  },
  use: {
    baseURL: `http://localhost:${PORT}/any/folder/`,
    viewport: { width: 1280, height: 860 },
  },
});
