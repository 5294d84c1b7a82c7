import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  button,
  cell,
  click,
  downloaded,
  expect,
  expectMoves,
  openFile,
  paste,
  test,
} from "./page.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const TREE = `PB[${MARKUP}]ZZ[unknown];B[hh]C[${MARKUP}](;W[ii]LB[aa:<b>];B[jj])(;W[gg]TR[hh]))`;
const FILE = `(;GM[4]FF[4]CA[UTF-8]SZ[15]${TREE}`;

test.beforeEach(async ({ page }) => {
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
});

test("the keys walk a file's variations, and it is saved whole", async ({ page }) => {
  await openFile(page, "tree.sgf", FILE);
  await expectMoves(page, "h8 i7 j6");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await expectMoves(page, "h8 g9");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("comment")).toHaveText(MARKUP);
  await expect(page.getByTestId("players")).toContainText(MARKUP);
  await expect(page.locator("main img, .board b")).toHaveCount(0);
  expect((await downloaded(page, "Save SGF")).replaceAll("\n", "")).toBe(FILE);
});

test("a reload keeps the variations, the place and the undo", async ({ page }) => {
  await click(page, "a1 b2");
  await openFile(page, "tree.sgf", FILE);
  await expectMoves(page, "h8 i7 j6");
  await page.keyboard.press("ArrowLeft");
  await click(page, "o15");
  await page.keyboard.press("ArrowLeft");
  const before = await downloaded(page, "Save SGF");
  expect(before).toContain("(;B[oa])");
  await page.reload();
  await expectMoves(page, "h8 i7");
  expect(await downloaded(page, "Save SGF")).toBe(before);
  await button(page, /Undo o15/).click();
  await button(page, /Undo opening tree.sgf/).click();
  await expectMoves(page, "a1 b2");
  await button(page, /Redo opening/).click();
  await button(page, /Redo o15/).click();
  // The board shows the same moves before this Redo and after it.
  await expect(button(page, /Undo o15/)).toBeVisible();
  await expectMoves(page, "h8 i7");
  await page.keyboard.press("ArrowRight");
  await expectMoves(page, "h8 i7 o15");
});

test("two tabs keep their own work", async ({ page, otherTab }) => {
  await openFile(page, "tree.sgf", FILE);
  await expectMoves(page, "h8 i7 j6");
  await otherTab.goto("#gomoku?moves=a1");
  await click(otherTab, "b2");
  await expectMoves(otherTab, "a1 b2");
  await page.reload();
  await expect(page.getByTestId("players")).toBeVisible();
});

test("a bad file gets the library's message, and the game stays", async ({ page }) => {
  await click(page, "h8");
  await openFile(page, "twice.sgf", "(;GM[4]SZ[15]\n;B[hh];W[hh])");
  await expect(page.getByRole("alert")).toContainText(/twice.sgf: line 2.*h8/);
  await openFile(page, "empty.txt", "");
  await expect(page.getByRole("alert")).toContainText("empty.txt");
  await expectMoves(page, "h8");
});

test("a collection's games are picked, changed and saved together", async ({ page }) => {
  const games = "(;GM[4]PB[one];B[aa])(;GM[4];B[bb];W[bb])(;GM[4]PB[three];B[cc])";
  await openFile(page, "three.sgf.gz", gzipSync(games));
  await expectMoves(page, "a15");
  await click(page, "h8");
  await page.getByLabel("Find a game").fill("three");
  await button(page, /^3\. three/).click();
  await expectMoves(page, "c13");
  const saved = await downloaded(page, "Save all 3 games");
  expect(saved).toMatch(/PB\[one\]\s;B\[aa\];W\[hh\].*PB\[three\]/s);
  await expect(page.getByRole("alert")).toContainText("1 game that could not be read");
});

test("text is pasted, and a file is dropped", async ({ page }) => {
  await paste(page, "1. h8 i9 2. h9");
  await expectMoves(page, "h8 i9 h9");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Piskvorky 20x20, 11:11, 0\r\n1,1,250\r\n-1\r\n"], "a.psq"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expectMoves(page, "a20");
  expect(await downloaded(page, "Save SGF")).toContain("250 ms");
  await button(page, "Paste").click();
  await page.getByRole("textbox").fill("c3 d4");
  await button(page, "Open the text").click();
  await expectMoves(page, "c3 d4");
});

test("every file of the first release opens", async ({ page }) => {
  const folder = "../../tests/data/released/ff562ec";
  const names = readdirSync(folder).filter((name) => !name.endsWith(".jsonl"));
  expect(names.length).toBeGreaterThan(3);
  await click(page, "a1");
  for (const name of names) {
    await openFile(page, name, readFileSync(`${folder}/${name}`));
    await expect(button(page, `↶ Undo opening ${name}`)).toBeVisible();
  }
});
