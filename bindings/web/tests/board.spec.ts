import { button, cell, choose, click, expect, expectMoves, tap, test } from "./page.ts";

const score = (page, point) => page.locator(`[data-score="${point}"]`);

/** How far the page can scroll sideways. */
const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test("stones are placed and taken back, and the heat map follows", async ({ page }) => {
  await page.goto("#gomoku");
  await click(page, "h8 a1 i8");
  await choose(page, "Black");
  await expect(score(page, "j8")).toHaveText("100");
  await choose(page, "Values");
  await expect(score(page, "j8")).toHaveText("12");
  await button(page, "Take back").click();
  await expectMoves(page, "h8 a1");
  await expect(score(page, "j8")).toHaveText("8");
  await click(page, "h8");
  await expect(page.getByRole("alert")).toContainText("h8");
});

test("a point's passes are explained", async ({ page }) => {
  await page.goto("#gomoku?x=a1-b1");
  await choose(page, "Explains");
  await click(page, "c1");
  await expect(page.getByRole("heading", { name: "c1 for Black: flag 1, value 0" })).toBeVisible();
  await expect(page.getByRole("row", { name: /Flag the twos/ })).toContainText("0 → 10");
  await expect(page.getByRole("row", { name: /Demote/ })).toContainText("10 → 1");
  expect(await overflow(page)).toBe(0);
});

test("renju's fouls show their kind, and lose", async ({ page }) => {
  await page.goto("#gomoku?x=g8-i8-h7-h9-a1-b1-c1-e1-f1");
  await page.getByLabel("Rule").selectOption("renju");
  await expect(page.locator("[data-foul=h8]")).toHaveText("3·3");
  await expect(page.locator("[data-foul=d1]")).toHaveText("6+");
  await click(page, "h8");
  await expect(page.getByTestId("status")).toContainText("White has won, by Black's double-three");
});

test("a link shares the position, on any board", async ({ page, otherBrowser }) => {
  await page.goto("#gomoku");
  await page.getByLabel("Board", { exact: true }).selectOption("26");
  await click(page, "z26 a1");
  await expectMoves(page, "z26 a1");
  await otherBrowser.goto(await page.url());
  await expectMoves(otherBrowser, "z26 a1");
  await page.goto("#gomoku?size=15&moves=z26");
  await expect(page.getByRole("alert")).toContainText("Could not read the link");
  await expectMoves(page, "z26 a1");
});

test("the keyboard alone plays and steps", async ({ page }) => {
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
  while (!(await page.locator(".board:focus").count())) await page.keyboard.press("Tab");
  for (const key of ["Enter", "ArrowRight", "ArrowUp", "Space", "ArrowUp", "Enter", ","]) {
    await page.keyboard.press(key);
  }
  await expectMoves(page, "h8 i9");
  await page.keyboard.press("Backspace");
  await expectMoves(page, "h8");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 340, height: 700 }, hasTouch: true, colorScheme: "dark" });

  test("every view fits, and answers a finger", async ({ page }) => {
    for (const view of [
      "attacks?piece=queen",
      "windows",
      "pieces",
      "variants",
      "export",
      "gomoku",
    ]) {
      await page.goto(`#${view}`);
      const marks = {
        windows: ".board.windows",
        pieces: ".own-piece",
        variants: ".disc",
        gomoku: ".board.gomoku",
      };
      await page
        .locator(marks[view] ?? ".source")
        .first()
        .waitFor();
      expect(await overflow(page), view).toBe(0);
    }
    await tap(page, "h8");
    await expectMoves(page, "h8");
  });
});
