import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";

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
  const inLink = () => new URLSearchParams(page.url().split("?")[1]).get("moves") ?? "";
  await expect.poll(inLink).toBe(moves.replaceAll(" ", "-"));
  await expect(page.locator("[data-stone]")).toHaveCount(moves ? moves.split(" ").length : 0);
}

export async function openFile(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator("[type=file]").setInputFiles(file);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}
