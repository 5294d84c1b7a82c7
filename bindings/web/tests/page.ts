import { readFile } from "node:fs/promises";
import * as playwright from "@playwright/test";

export const isWebKit = process.env.WEBKIT_DRIVER !== undefined;
const webKit = isWebKit ? await import("./webkit/index.ts") : undefined;
const base =
  webKit?.test ??
  playwright.test.extend({
    otherBrowser: async ({ browser }, use) => {
      const other = await browser.newPage();
      await use(other);
      await other.close();
    },
    otherTab: async ({ context }, use) => use(await context.newPage()),
  });

export const { expect } = webKit ?? playwright;

/** Every test also fails on a script's error, or on a request to any other host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().includes(new URL(baseURL).host)) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export async function click(page, names) {
  for (const name of names.split(" ")) await cell(page, name).click();
}

export async function expectMoves(page, moves) {
  const inLink = async () =>
    new URLSearchParams((await page.url()).split("?")[1]).get("moves") ?? "";
  await expect.poll(inLink).toBe(moves.replaceAll(" ", "-"));
  await expect(page.locator("[data-stone]")).toHaveCount(moves ? moves.split(" ").length : 0);
}

export async function openFile(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator("[type=file]").setInputFiles(file);
}

/** Only there can a test tap, or see a download. */
const isChromium = (page) =>
  !isWebKit && page.context().browser().browserType().name() === "chromium";

export const tap = (page, name) => cell(page, name)[isChromium(page) ? "tap" : "click"]();

async function offered(page, name) {
  await page.evaluate(() => {
    window.offered = new Promise((done) => {
      HTMLAnchorElement.prototype.click = function () {
        done(
          fetch(this.href)
            .then((response) => response.arrayBuffer())
            .then((bytes) => [...new Uint8Array(bytes)]),
        );
      };
    });
  });
  await button(page, name).click();
  return Buffer.from(await page.evaluate(() => window.offered));
}

export const downloaded = async (page, name) => (await downloadedBytes(page, name)).toString();

export async function downloadedBytes(page, name) {
  if (!isChromium(page)) return offered(page, name);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

export const alert = (page) => page.getByRole("alert");
export const visit = (page, view) => page.getByRole("link", { name: view, exact: true }).click();

export async function paste(page, text) {
  await page.evaluate((text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    const clipboardData = { files: [], getData: () => text };
    document.body.dispatchEvent(Object.assign(event, { clipboardData }));
  }, text);
}

/** Reloads once the browser's store has caught up. */
export async function reload(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open("keyval-store");
    await new Promise((done) => opening.addEventListener("success", done));
    for (let write = 0; write < 3; write++) {
      const transaction = opening.result.transaction("keyval", "readwrite");
      await new Promise((done) => transaction.addEventListener("complete", done));
    }
  });
  await page.reload();
}
