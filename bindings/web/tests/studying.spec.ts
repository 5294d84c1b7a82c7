import { readFileSync } from "node:fs";
import {
  alert,
  button,
  cell,
  choose,
  click,
  downloaded,
  expect,
  expectMoves,
  openFile,
  reload,
  test,
  visit,
} from "./page.ts";

const PUPIL = readFileSync("../../examples/pupil/games.sgf");
const LOST = "(;GM[4];B[hh];W[hg];B[ao];W[ig];B[ih];W[oo];B[jh];W[aa];B[kh];W[gh];B[lh])";
const mistakes = (page) => page.getByRole("list", { name: "Mistakes" });
const games = (page) => page.getByRole("list", { name: "Games" }).getByRole("button");

async function review(page) {
  await choose(page, "Review");
  await button(page, "Review the game").click();
  await expect(mistakes(page)).toContainText("loses the game");
}

test.beforeEach(async ({ page }) => {
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
});

test("a review offers nothing on moves that were taken back", async ({ page }) => {
  await openFile(page, "games.sgf", PUPIL);
  await expect(page.getByText("Game 1 of 40")).toBeVisible();
  await review(page);
  const losing = mistakes(page).getByRole("button", { name: /loses the game/ });
  const [, bestTry] = (await losing.innerText()).match(/best try was (\w+)/);
  await losing.click();
  await button(page, "Take back").click();
  await click(page, bestTry);
  await expect(page.getByText(/were taken back/)).toBeVisible();
  await expect(losing).toBeHidden();
  expect(await downloaded(page, "Save SGF")).not.toContain("loses the game");
  await button(page, /Undo/).click();
  await button(page, /Undo taking back/).click();
  await expect(losing).toBeVisible();
});

test("each game keeps its review, and saving writes it", async ({ page }) => {
  await openFile(page, "two.sgf", LOST + LOST.replace("W[aa]", "W[ab]"));
  await expect(page.getByText("Game 1 of 2")).toBeVisible();
  await review(page);
  const first = await mistakes(page).innerText();
  await button(page, "Next game").click();
  await expect(mistakes(page)).toBeHidden();
  await review(page);
  await reload(page);
  await button(page, "Previous game").click();
  await expect(mistakes(page)).toHaveText(first, { useInnerText: true });
  const saved = await downloaded(page, "Save SGF");
  expect(saved).toMatch(/Black's win rate.*This loses the game.*The best try that white had/s);
  const all = await downloaded(page, "Save all 2 games");
  expect([all.startsWith(saved), all.split("This loses the game").length]).toEqual([true, 3]);
});

test("browsing leaves the file alone, and lists the games that it counts", async ({ page }) => {
  await openFile(page, "a.sgf", "(;B[hh];W[hg])(;B[hh];W[ii];B[jj])(;B[hh];W[gg];B[aa])");
  await expectMoves(page, "h8 h9");
  const before = await downloaded(page, "Save all 3 games");
  await page.keyboard.press("ArrowLeft");
  const row = (name) => page.locator(".played").getByRole("button", { name, exact: true });
  await row("i9").click();
  await row("j10").click();
  await expectMoves(page, "h8 i9 j10");
  await reload(page);
  await expectMoves(page, "h8 i9 j10");
  await page.keyboard.press("ArrowLeft");
  await expectMoves(page, "h8 i9");
  await button(page, "List them").click();
  await expect(games(page)).toHaveText([/^2\./, /^3\./]);
  expect(await downloaded(page, "Save all 3 games")).toBe(before);
  await button(page, "Back to this game").click();
  await expect(page.locator(".moves li")).toHaveText(["1 h8", "2 h9"]);
  await expect(button(page, /Undo opening/)).toBeVisible();
});

test("the opening table uses the chosen rule", async ({ page }) => {
  const six = "(;RU[freestyle];B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh])";
  await openFile(page, "a.sgf", six + six);
  await button(page, "Next game").waitFor();
  await button(page, "First position").click();
  const cells = page.locator(".played td");
  await expect(cells).toHaveText([/\w/, "2", "2", "0", "0", "0"]);
  await page.getByLabel("Rule", { exact: true }).selectOption("standard");
  await expect(cells).toHaveText([/\w/, "2", "0", "0", "0", "2"]);
});

test("a file is read as the command line reads it", async ({ page }) => {
  await openFile(page, "large.sgf", "(;SZ[20]RU[renju];B[aa])");
  await expectMoves(page, "a20");
  await button(page, "New").click();
  await expectMoves(page, "");
  await openFile(page, "plain.sgf", "(;B[aa])");
  await expectMoves(page, "a15");
  await expect(page.getByLabel("Rule", { exact: true })).toHaveValue("freestyle");
  await page.getByLabel("Board", { exact: true }).selectOption("20");
  await openFile(page, "moves.txt", "t20");
  await expectMoves(page, "t20");

  await openFile(page, "other.sgf", "(;RU[Pente];B[aa])");
  await expect(page.getByText(/the rule "Pente" is not known/)).toBeVisible();
  await button(page, "Freestyle").click();
  await expectMoves(page, "a15");
});

test("the Paste box takes the focus, and keeps a mistyped link", async ({ page }) => {
  await click(page, "h8");
  await button(page, "Paste").click();
  await page.keyboard.type("#gomoku?moves=a1-a1x");
  await page.keyboard.press("Backspace");
  await button(page, "Open the text").click();
  await expect(alert(page)).toContainText("Could not read the link");
  await page.keyboard.press("Backspace");
  await expect(page.getByRole("textbox")).toHaveValue("#gomoku?moves=a1-a");
  await expectMoves(page, "h8");
  await page.keyboard.type("2");
  await button(page, "Open the text").click();
  await expectMoves(page, "a1 a2");
});

test("of several dropped files, those that are not opened are named", async ({ page }) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const name of ["a", "b", "c"])
      dataTransfer.items.add(new File([`${name}1`], `${name}.txt`));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expectMoves(page, "a1");
  await expect(alert(page)).toContainText("not b.txt, c.txt");
});

test("Back returns to where a held key stopped", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-i9-j10");
  await expectMoves(page, "h8 i9 j10");
  await page.evaluate(() => {
    for (const key of `${",.".repeat(150)},,`) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    document.querySelector("nav a").click();
  });
  await page.getByTestId("attacks").waitFor();
  await page.goBack();
  await expectMoves(page, "h8");
  await visit(page, "Gomoku");
  await expectMoves(page, "h8");
});

test("the heat map shows both players' threats", async ({ page }) => {
  await click(page, "h8 a1 i8 o15 j8");
  await expect(page.locator('.heat.X[data-score="k8"]')).toHaveText("5k");
  await click(page, "a2 o1");
  await expect(page.locator('.heat.O[data-score="a3"]')).toBeVisible();
});

for (const [width, height] of [
  [1280, 800],
  [390, 844],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height } });

    test("a game and its comments are in sight with no scrolling", async ({ page }) => {
      await openFile(page, "games.sgf", `${PUPIL}`.replace("B[ki])", "B[ki]C[The five.])"));
      const inSight = [
        page.locator(".board"),
        page.getByText("Game 1 of 40"),
        page.locator(".moves [aria-current]"),
        page.getByTestId("comment"),
        ...["Back", "New", "Paste", /Undo/].map((name) => button(page, name)),
      ];
      for (const part of inSight) await expect(part).toBeInViewport({ ratio: 1 });
      await button(page, "First position").click();
      const table = await page.locator(".played tbody tr").first().boundingBox();
      expect(table.y).toBeLessThan(width > 1000 ? height - 30 : 1.1 * height);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });
}
