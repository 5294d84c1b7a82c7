import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = 4319;

/** `CHROMIUM`, or else a Chromium on the path, or else Playwright's own. */
function browser(): string | undefined {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", timeout: 600_000 },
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
    launchOptions: { executablePath: browser(), args: ["--disable-quic", "--disable-gpu"] },
  },
});
