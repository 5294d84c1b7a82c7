import { button, choose, click, expect, expectMoves, test } from "./page.ts";

test("each level answers a four", async ({ page }) => {
  for (const level of ["1", "2", "3", "4", "5", "6"]) {
    await page.goto("#gomoku?moves=h8-g8-i8-a1-j8-a3");
    await expectMoves(page, "h8 g8 i8 a1 j8 a3");
    await choose(page, "Play");
    await choose(page, level);
    await click(page, "k8");
    await expectMoves(page, "h8 g8 i8 a1 j8 a3 k8 l8");
  }
});

test("an analysis shows its lines, leaves the page free, and stops", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-i9-a1");
  await choose(page, "Analyse");
  await expect(page.locator(".candidate")).toHaveText([/\d%#1/, /\d%#2/, /\d%#3/]);
  await expect(button(page, "Stop")).toBeVisible();
  await click(page, "o15");
  await expectMoves(page, "h8 i9 a1 o15");
  await expect(page.locator(".candidate")).toHaveCount(3);
  await button(page, "Stop").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.locator(".line").first().click();
  await expect(page.locator(".planned").first()).toBeVisible();
});

test("a win is found and played out", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-a1-i8-a15-j9-o1-j10-o15");
  await choose(page, "Solve");
  await choose(page, "Fours");
  await button(page, "Find a win").click();
  await expect(page.getByText("Black has no win by fours.")).toBeVisible();
  await choose(page, "Fours and threes");
  await button(page, "Find a win").click();
  await expect(page.getByText(/in 5 plies. No such win is shorter/)).toBeVisible();
  await button(page, "Play it out").click();
  await expect(page.getByTestId("status")).toContainText("Black has won");
});

test("a review names the losing move, and its graph jumps", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-h9-i8-i9-j8-a1-k8-g8-l8");
  await choose(page, "Review");
  await button(page, "Review the game").click();
  await expect(page.getByText("White loses the game")).toBeVisible();
  const graph = page.getByRole("slider");
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: width / 3, y: 40 } });
  await expectMoves(page, "h8 h9 i8");
  await page.keyboard.press("ArrowRight");
  await expectMoves(page, "h8 h9 i8 i9");
});
