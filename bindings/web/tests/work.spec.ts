import {
  alert,
  button,
  cell,
  choose,
  click,
  downloaded,
  expect,
  expectMoves,
  isWebKit,
  openFile,
  reload,
  test,
  visit,
} from "./page.ts";

const NAMED = "(;GM[4]SZ[15]RU[standard]PB[one];B[hh];W[ii]LB[aa:x];B[jj])";
const saved = (page) => downloaded(page, "Save SGF");
const rule = (page) => page.getByLabel("Rule");

async function opened(page, sgf) {
  await openFile(page, "game.sgf", sgf);
  await expect(button(page, "↶ Undo opening game.sgf")).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
});

const backspace = (page) => page.keyboard.press("Backspace");
const CHANGES = {
  "taking back set-up stones": ["(;GM[4];B[hh];AB[aa][bb])", [backspace]],
  "taking back a labelled move": ["(;GM[4];B[hh]LB[aa:x])", [backspace]],
  "taking back a whole game": [NAMED, [backspace, backspace, backspace]],
  "a change of the rule": [NAMED, [(page) => rule(page).selectOption("renju")]],
};

for (const [name, [sgf, changes]] of Object.entries(CHANGES)) {
  test(`${name} is undone and redone`, async ({ page }) => {
    await opened(page, sgf);
    const before = await saved(page);
    for (const change of changes) await change(page);
    const after = await saved(page);
    expect(after).not.toBe(before);
    for (const _ of changes) await button(page, /Undo/).click();
    await expect(button(page, /Undo opening/)).toBeVisible();
    expect(await saved(page)).toBe(before);
    for (const _ of changes) await page.keyboard.press("Control+y");
    await expect(button(page, /Redo/)).toBeHidden();
    expect(await saved(page)).toBe(after);
  });
}

test("New is undone on a collection whose first game is empty", async ({ page }) => {
  await opened(page, `(;GM[4])${NAMED}`);
  await button(page, "New").click();
  await button(page, /Undo the new game/).click();
  await expect(button(page, "Save all 2 games")).toBeVisible();
});

test("the Paste box keeps its keys, and text that fails", async ({ page }) => {
  await click(page, "h8 i9");
  await button(page, "Paste").click();
  const box = page.getByRole("textbox");
  await box.pressSequentially("1. a1, b2xy");
  await backspace(page);
  await button(page, "Open the text").click();
  await expect(alert(page)).toContainText('found "x"');
  await expect(box).toHaveValue("1. a1, b2x");
  await expectMoves(page, "h8 i9");
  await box.press("End");
  await backspace(page);
  await button(page, "Open the text").click();
  await expectMoves(page, "a1 b2");
});

test("Back and Forward return to the file", async ({ page }) => {
  await opened(page, NAMED);
  await visit(page, "Attacks");
  await page.getByTestId("attacks").waitFor();
  await visit(page, "Gomoku");
  await button(page, "Back").click();
  await expectMoves(page, "h8 i7");
  await page.goBack();
  await page.getByTestId("attacks").waitFor();
  await page.goBack();
  await expectMoves(page, "h8 i7 j6");
  await expect(page.getByTestId("players")).toContainText("one");
  await page.goForward();
  await page.getByTestId("attacks").waitFor();
  await page.goForward();
  await expectMoves(page, "h8 i7");
  expect(await saved(page)).toContain("LB[aa:x]");
});

test("a review marks, defends, and outlasts a reload and its own win", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-h9-a15-i9-i8-o1-j8-a1-k8-g8-l8");
  await choose(page, "Review");
  await button(page, "Review the game").click();
  const mistakes = page.getByRole("list", { name: "Mistakes" });
  await expect(mistakes).toContainText(/White loses the game.*The best try was \w\d/);
  await expect(mistakes).toContainText(/a blunder|a mistake|an inaccuracy/);
  const before = await mistakes.innerText();
  await reload(page);
  await expect(mistakes).toHaveText(before, { useInnerText: true });
  await button(page, "Play the win").first().click();
  await expect(page.getByTestId("status")).toContainText("Black has won");
  await expect(page.getByRole("slider")).toBeVisible();
  await button(page, "Play the best try").click();
  await expect(page.getByText("The board has left the reviewed line")).toBeVisible();
});

test("each view keeps its state while another is shown", async ({ page }) => {
  await choose(page, "Solve");
  await visit(page, "Attacks");
  await choose(page, "Knight");
  await visit(page, "Windows");
  await button(page, "Connect Four").click();
  await visit(page, "Export");
  await choose(page, "Go");
  await visit(page, "Gomoku");
  await expect(button(page, "Find a win")).toBeVisible();
  await visit(page, "Attacks");
  await expect(page.getByRole("radio", { name: "Knight" })).toBeChecked();
  await visit(page, "Windows");
  await expect(page.getByText("69 windows")).toBeVisible();
  await visit(page, "Export");
  await expect(button(page, /\.go$/)).toBeVisible();
});

test("a chosen rule holds for the collection, and for a file with none", async ({ page }) => {
  await opened(page, "(;GM[4];B[aa])(;GM[4];B[bb])");
  await rule(page).selectOption("renju");
  await button(page, /^2\. /).click();
  await expectMoves(page, "b14");
  await expect(rule(page)).toHaveValue("renju");
  await openFile(page, "moves.txt", "c3 d4");
  await expectMoves(page, "c3 d4");
  await expect(rule(page)).toHaveValue("renju");
  await openFile(page, "named.sgf", NAMED);
  await expect(rule(page)).toHaveValue("standard");
});

test("what release c6ed21a stored opens whole", async ({ page }) => {
  test.skip(
    isWebKit,
    "WebDriver's window is private, and refuses the blobs that the release stored",
  );
  await page.goto("manual/web.html");
  await page.evaluate(async (named) => {
    const work = {
      name: "two.sgf",
      file: new Blob([`(;GM[4];B[aa])${named}`]),
      side: 15,
      game: 1,
      edited: { 0: "(;GM[4];B[aa];W[bb])" },
      branches: [],
      depth: 2,
    };
    const earlier = { ...work, file: new Blob(["c3 d4"]), game: 0, edited: {} };
    const desk = { work, past: [{ work: earlier, action: "opening two.sgf" }], future: [] };
    const opening = indexedDB.open("keyval-store");
    await new Promise((done) => opening.addEventListener("success", done));
    const transaction = opening.result.transaction("keyval", "readwrite");
    transaction.objectStore("keyval").clear();
    transaction.objectStore("keyval").put({ version: 1, time: 1, desk }, "rookfive 1 0.5");
    await new Promise((done) => transaction.addEventListener("complete", done));
  }, NAMED);
  await page.goto("#gomoku");
  await expectMoves(page, "h8 i7");
  await reload(page);
  expect(await downloaded(page, "Save all 2 games")).toMatch(
    /B\[aa\];W\[bb\].*PB\[one\].*B\[jj\]/s,
  );
  await button(page, /Undo opening two.sgf/).click();
  await expectMoves(page, "c3 d4");
});

test("a browser that stores nothing says so, and is asked to keep the work", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    const persist = async () => {
      document.title = "asked";
    };
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  await page.reload();
  await expect(page.getByTestId("unstored")).toContainText("does not keep your work");
  await expect(page.getByTestId("unstored")).not.toContainText("null");
  await click(page, "h8");
  await expect(page).toHaveTitle("asked");
});
