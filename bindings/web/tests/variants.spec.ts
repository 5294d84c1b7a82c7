import { strFromU8, unzipSync } from "fflate";
import { button, cell, click, downloadedBytes, expect, test, visit } from "./page.ts";

const description = (page) => page.getByLabel("Description");
const fen = (page) => page.getByTestId("fen");
const status = (page) => page.getByTestId("status");
const piece = (page, square) => page.locator(`[data-piece="${square}"]`);
const chooseGame = (page, name) => page.getByLabel("Game", { exact: true }).selectOption(name);

test("the board follows the description, and does without the gomoku engine", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("#variants");
  await click(page, "g1");
  await expect(page.locator(".attack")).toHaveCount(4);
  await description(page).fill("[small:gardner]\ncustomPiece1 = n:W");
  await expect(page.locator("[data-cell]")).toHaveCount(25);
  await expect(page.getByTestId("fault")).toHaveText("");
  await chooseGame(page, "xiangqi");
  await expect(page.getByTestId("perft")).toContainText("79,666");
  await page.getByLabel("Perft depth").selectOption("7");
  await page.getByLabel("Perft depth").selectOption("2");
  await expect(page.getByTestId("perft")).toContainText("1,920");
  expect(requests.filter((url) => /gomoku/i.test(url))).toEqual([]);
});

test("every built-in game loads from the text that is shown for it", async ({ page }) => {
  await page.goto("#variants?game=chess");
  await expect(page.getByLabel("Game", { exact: true }).locator("option")).toHaveCount(43);
  for (const option of await page.getByLabel("Game", { exact: true }).locator("option").all()) {
    const name = await option.textContent();
    await chooseGame(page, name);
    await expect(description(page)).toHaveValue(new RegExp(`^\\[${name}[\\]:]`));
    await expect(page.getByTestId("fault")).toHaveText("");
  }
});

test("a game of shogi has promotions, drops, take-back and a mate", async ({ page }) => {
  await page.goto("#variants?game=shogi");
  await click(page, "c3 c4 g7 g6 b2 h8");
  await button(page, "Do not promote").click();
  await expect(piece(page, "h8")).toHaveText("B");
  await button(page, "Take back").click();
  await click(page, "b2 h8");
  await button(page, "Promote").click();
  await expect(piece(page, "h8")).toHaveText("+B");
  await click(page, "g9 h8");
  await button(page, "White's bishop, 1 in hand").click();
  await click(page, "e5");
  await expect(fen(page)).toContainText(
    "lnsgkg1nl/1r5s1/pppppp1pp/6p2/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL[b] b",
  );

  await page.goto("#variants?game=shogi&moves=c3c4-d9e8-b2g7+-f9f8-g7f8-e9d9");
  await button(page, "White's gold, 1 in hand").click();
  await click(page, "e9");
  await expect(status(page)).toHaveText("Black to move, in check");
  await page.goto(`#variants?game=shogi&fen=${encodeURIComponent("4k4/9/4P4/9/9/9/9/9/4K4[G] w")}`);
  await button(page, "White's gold, 1 in hand").click();
  await click(page, "e8");
  await expect(status(page)).toHaveText("Game over: white wins by checkmate");
});

test("castling, a choice of promotion and a pass can be played, also by keyboard", async ({
  page,
}) => {
  await page.goto(
    `#variants?game=chess&fen=${encodeURIComponent("r3k3/7P/8/8/8/8/8/4K2R w Kq - 0 1")}`,
  );
  await click(page, "e1 g1 e8 a8");
  await expect(fen(page)).toContainText("2kr4/7P/8/8/8/8/8/5RK1 w");
  await page.getByRole("application").focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("ArrowRight ArrowRight ArrowRight ArrowUp ArrowUp Enter ArrowUp Enter");
  await expect(button(page, "Promote to N")).toBeFocused();
  await press("Tab Enter");
  await expect(piece(page, "h8")).toHaveText("B");
  await expect(page.getByRole("application")).toBeFocused();

  await chooseGame(page, "janggi");
  await button(page, "Pass").click();
  await button(page, "Pass").click();
  await expect(status(page)).toContainText("two passes");
});

test("an error marks its line, and typed work outlasts a reload, a view and another game", async ({
  page,
}) => {
  await page.goto("#variants");
  await description(page).fill("[mine:gardner]\n");
  await click(page, "a2 a3");
  const typed = "[mine:gardner]\n# a & b = 100%\ncastlng = false\n";
  await description(page).fill(typed);
  const expectWork = async () => {
    await expect(description(page)).toHaveValue(typed);
    await expect(page.locator(".faulty")).toHaveText("castlng = false");
    await expect(page.getByTestId("fault")).toContainText(
      "Line 3: castlng is no key; the nearest is castling",
    );
    await expect(fen(page)).toContainText("rnbqk/ppppp/P4/1PPPP/RNBQK b");
  };
  await expectWork();
  await page.reload();
  await expectWork();
  await visit(page, "Attacks");
  await visit(page, "Variants");
  await expectWork();
  await chooseGame(page, "shogi");
  await chooseGame(page, "makruk");
  await page.reload();
  await button(page, "Undo the last choice").click();
  await expectWork();
});

test("a link holds the rules and the moves, and a package compiles them", async ({
  page,
  otherBrowser,
}) => {
  await page.goto("#variants");
  await click(page, "g1 f4");
  await expect.poll(() => page.url()).toContain("moves=g1f4");
  await otherBrowser.goto(await page.url());
  await expect(piece(otherBrowser, "f4")).toHaveText("N");
  await cell(otherBrowser, "b8").click();
  await expect(otherBrowser.locator(".attack")).toHaveCount(4);

  const files = unzipSync(await downloadedBytes(page, "Download a Cargo package"));
  const read = (path) => strFromU8(files[`camel-chess-engine/${path}`]);
  expect(read("variants.ini")).toContain("customPiece1 = n:NC");
  expect(read("build.rs")).toContain('"camel-chess"');
  expect(read("Cargo.toml") + read("src/bin/search.rs")).toMatch(/path = "..\/rookfive".*alpha/s);
});
