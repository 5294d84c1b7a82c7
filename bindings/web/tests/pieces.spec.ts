import { button, cell, downloaded, expect, test } from "./page.ts";

const betza = (page) => page.getByLabel("Betza's notation");

test("a piece of one's own outlasts a preset and the manual", async ({ page }) => {
  await page.goto("#pieces");
  await betza(page).fill("RF");
  await page.getByLabel("Name").fill("Dragon King");
  await expect(button(page, "Download the tables")).toBeInViewport();
  expect(await downloaded(page, "Download the tables")).toContain("fn dragon_king_attacks");
  await page.getByLabel("Start from").selectOption("shogi");
  await button(page, "Lance").click();
  await expect(betza(page)).toHaveValue("fR");
  await button(page, "Your Dragon King").click();
  await page.getByRole("link", { name: "Read the manual" }).click();
  await page.getByRole("link", { name: "Back to the page" }).click();
  await expect(betza(page)).toHaveValue("RF");
  await expect(page.getByLabel("Name")).toHaveValue("Dragon King");
});

test("xiangqi's board has its palaces and river, and Betza's letters their words", async ({
  page,
}) => {
  await page.goto("#pieces");
  await expect(page.locator(".palace, .river")).toHaveCount(3);
  await page.getByText("How to write a piece").click();
  await expect(page.getByText("wazir: one step straight")).toBeVisible();
  await betza(page).fill("r");
  await expect(page.getByTestId("attacked")).toContainText("the rook is R");
});

test("every piece of some built-in games is a preset that works, with its zone", async ({
  page,
}) => {
  await page.goto("#pieces?name=a&betza=W&square=e2");
  await button(page, "Fers").click();
  await expect(page.getByTestId("attacked")).toHaveText("It attacks d1 d3 f1 f3.");
  for (const [piece, zone] of [
    ["King", "palace"],
    ["Elephant", "half"],
    ["Soldier", "river"],
    ["Rook", "none"],
  ]) {
    await button(page, piece).click();
    await expect(page.getByLabel("Zone")).toHaveValue(zone);
  }
  for (const game of ["berolina", "torishogi", "janggi", "grasshopper"]) {
    await page.getByLabel("Start from").selectOption(game);
    for (const preset of await page.locator("button[aria-pressed]").all()) {
      await preset.click();
      await expect(page.getByTestId("attacked")).toHaveAttribute("aria-busy", "false");
      await expect(page.getByTestId("attacked")).toContainText("It attacks");
    }
  }
});

test("Windows names its squares, links to the one that it shows, and downloads", async ({
  page,
}) => {
  await page.goto("#windows?width=7&height=6&length=4");
  await cell(page, 0).click();
  await cell(page, 9).hover();
  await expect(page.getByText("3 windows through a1, offset 0")).toBeVisible();
  await expect(page.getByText("a1 to d4")).toBeVisible();
  await expect.poll(() => page.url()).toContain("offset=0");
  expect(await downloaded(page, "Download the tables")).toMatch(
    /WINDOWS: .*69\].*WINDOWS_THROUGH/s,
  );
});
