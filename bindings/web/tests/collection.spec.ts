import { button, cell, expect, expectMoves, openFile, reload, test } from "./page.ts";

const games = (page) => page.getByRole("list", { name: "Games" });

test.beforeEach(async ({ page }) => {
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
});

test("a collection shows what was played, in any orientation", async ({ page }) => {
  const game = (result, reply) => `(;GM[4]RE[${result}];B[hh];W[${reply}])`;
  await openFile(page, "a.sgf", game("B+R", "hg") + game("W+R", "ih") + game("0", "ii"));
  await expectMoves(page, "h8 h9");
  await page.keyboard.press("ArrowLeft");
  const rows = page.locator(".played tbody tr");
  await expect(rows).toHaveCount(2);
  await expect(rows.first().locator("td")).toHaveText([/\w\d/, "2", "1", "0", "1", "0"]);
  await rows.last().getByRole("button").click();
  await expect(page.getByText("This position is in 1 game of")).toBeVisible();
});

test("a large file is read with progress, and its list reaches every game", async ({ page }) => {
  const game = (_, index) => `(;GM[4]PB[black${index + 1}]PW[white${index % 7}];B[hh];W[ii])\n`;
  await page.evaluate(() => {
    new MutationObserver(() => {
      const text = document.querySelector(".reading")?.textContent;
      if (text) document.title = text;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await openFile(page, "many.sgf", Array.from({ length: 50_000 }, game).join(""));
  await button(page, "Last games").click();
  await expect(page).toHaveTitle(/Reading many.sgf: [\d,]+ games/);
  await button(page, /^50000\. /).click();
  await expect(page.getByTestId("players")).toContainText("black50000");
  await reload(page);
  await expect(games(page).locator("[aria-current=true]")).toContainText("black50000");

  const search = page.getByLabel("Find a game");
  await search.fill("WHITE4 black49999");
  await expect(games(page).getByRole("button")).toHaveText([/^49999\. /]);
  await search.fill("nobody");
  await expect(page.getByText("No game has all of those words.")).toBeVisible();
  await openFile(page, "two.sgf", game(0, 0) + game(0, 1));
  await expect(games(page).getByRole("button")).toHaveCount(2);
  await expect(search).toHaveValue("");
});
