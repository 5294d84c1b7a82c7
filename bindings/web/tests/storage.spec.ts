import { readFileSync } from "node:fs";
import {
  alert,
  button,
  cell,
  click,
  downloaded,
  expect,
  expectMoves,
  isWebKit,
  openFile,
  reload,
  test,
} from "./page.ts";

const FILE = "(;GM[4]PB[one];B[hh];W[ii])(;GM[4]PB[two];B[aa])";
const unstored = (page) => page.getByTestId("unstored");

/** Runs a function on the browser's store, and gives its request's result. */
const inStore = (page, action, argument?) =>
  page.evaluate(
    async ([action, argument]) => {
      const opening = indexedDB.open("keyval-store");
      opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
      await new Promise((done) => opening.addEventListener("success", done));
      const transaction = opening.result.transaction("keyval", "readwrite");
      const request = new Function(`return ${action}`)()(
        transaction.objectStore("keyval"),
        argument,
      );
      await new Promise((done) => transaction.addEventListener("complete", done));
      return request?.result;
    },
    [action.toString(), argument],
  );

const keysOf = (page) => inStore(page, (store) => store.getAllKeys());

async function removeFiles(page) {
  await expect.poll(async () => `${await keysOf(page)}`).toContain("rookfive-file");
  await inStore(page, (store) => store.delete(IDBKeyRange.bound("rookfive-file", "rookfive-filf")));
}

test.beforeEach(async ({ page }) => {
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
});

test("sixty other tabs leave a tab's file alone, and do not fill the store", async ({
  page,
  otherTab,
}) => {
  test.skip(isWebKit, "WebDriver opens no further tabs");
  test.slow();
  await openFile(page, "two.sgf", FILE);
  await expectMoves(page, "h8 i7");
  await otherTab.goto("#gomoku?moves=a1");
  await click(otherTab, "b2");
  await expectMoves(otherTab, "a1 b2");
  await reload(otherTab);
  await otherTab.close();
  for (let count = 0; count < 60; count++) {
    const tab = await page.context().newPage();
    await tab.goto("#gomoku");
    await expectMoves(tab, "a1 b2");
    await tab.close();
  }
  expect((await keysOf(page)).length).toBeLessThan(55);
  await page.reload();
  await expect(page.getByTestId("players")).toContainText("one");
  await expect(button(page, "Save all 2 games")).toBeVisible();
  await page.getByText("Work from other tabs").click();
  await button(page, "Bring it here").click();
  await expectMoves(page, "a1 b2");
});

test("bytes that have gone are stored again", async ({ page }) => {
  await openFile(page, "two.sgf", FILE);
  await removeFiles(page);
  await click(page, "c3");
  await expect.poll(async () => `${await keysOf(page)}`).toContain("rookfive-file");
  await reload(page);
  await expectMoves(page, "h8 i7 c3");
  await expect(button(page, "Save all 2 games")).toBeVisible();
});

test("if they go while the page is closed, it says so and keeps the changed game", async ({
  page,
}) => {
  await openFile(page, "two.sgf", FILE);
  await expectMoves(page, "h8 i7");
  await click(page, "c3");
  await reload(page);
  await expectMoves(page, "h8 i7 c3");
  await page.goto("manual/web.html");
  await removeFiles(page);
  await page.goto("#gomoku");
  await expectMoves(page, "h8 i7 c3");
  await expect(alert(page)).toContainText("Could not open two.sgf again");
});

test("what fits is stored, and the page says what does not", async ({ page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (value.byteLength > 10_000) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  await page.reload();
  await openFile(page, "large.sgf", FILE.repeat(500));
  await expect(unstored(page)).toContainText("large.sgf does not fit");
  await button(page, "New").click();
  await click(page, "a1 b2 c3");
  await expect(unstored(page)).toContainText("This game is stored");
  await reload(page);
  await expectMoves(page, "a1 b2 c3");

  await openFile(page, "large.sgf", FILE.repeat(500));
  await expect(unstored(page)).toContainText("large.sgf does not fit");
  await reload(page);
  await expectMoves(page, "h8 i7");
});

test("what release c840c41 stored opens whole", async ({ page }) => {
  const stored = readFileSync("../../tests/data/released/c840c41/page-store.json", "utf8");
  await page.goto("manual/web.html");
  const fill = (store, stored) => {
    store.clear();
    for (const [key, value] of Object.entries(JSON.parse(stored))) {
      store.put(typeof value === "string" ? new TextEncoder().encode(value).buffer : value, key);
    }
  };
  await inStore(page, fill, stored);
  await page.goto("#gomoku");
  await cell(page, "h8").waitFor();
  await reload(page);
  await expect(page.getByRole("list", { name: "Mistakes" })).toContainText("White loses the game");
  expect(await downloaded(page, "Save all 2 games")).toMatch(/B\[aa\];W\[bn\].*PB\[one\]/s);
  await button(page, /Undo b2/).click();
  await button(page, /Undo opening/).click();
  await expectMoves(page, "a1");
});
