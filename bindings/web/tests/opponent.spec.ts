import { alert, button, choose, click, expect, reload, tap, test } from "./page.ts";

const stones = (page) => page.locator("[data-stone]");

async function expectMyTurn(page, count) {
  await expect(stones(page)).toHaveCount(count);
  await expect(page.getByText("The engine has Black, and you have White.")).toBeVisible();
  await expect(page.getByTestId("status")).toContainText("White");
}

async function playWhite(page, level = "2") {
  await page.goto("#gomoku");
  await choose(page, "Play");
  await choose(page, level);
  await button(page, "Let it play Black").click();
  await expectMyTurn(page, 1);
}

test("taking back gives the user's turn again", async ({ page }) => {
  await playWhite(page);
  await click(page, "c3");
  await expectMyTurn(page, 3);
  await button(page, "Take back").click();
  await expectMyTurn(page, 1);
  await click(page, "c3");
  await expectMyTurn(page, 3);
});

test("neither a refused click nor Undo changes the sides", async ({ page }) => {
  await playWhite(page);
  await click(page, "h8");
  await expectMyTurn(page, 1);
  await click(page, "c3");
  await expectMyTurn(page, 3);
  await button(page, /Undo/).click();
  await expectMyTurn(page, 1);
  await page.keyboard.press("ArrowLeft");
  await click(page, "d4");
  await expect(alert(page)).toContainText("the engine has Black");
  await page.keyboard.press("ArrowRight");
  for (const [turn, point] of "a1 o15 a15 o1 a3 o13 a13 o3 c1 m15".split(" ").entries()) {
    if ((await page.getByTestId("status").innerText()).includes("has won")) break;
    await click(page, point);
    await expect(stones(page)).toHaveCount(2 * turn + 3);
  }
  await click(page, "b7");
  await expect(page.getByText("The engine has Black, and you have White.")).toBeVisible();
});

test("an engine that fails to load says so, and can be tried again", async ({ page }) => {
  await page.goto("#gomoku");
  await choose(page, "Play");
  await page.evaluate(() => {
    const Real = Worker;
    window.Worker = function Broken() {
      window.Worker = Real;
      return new Real("missing.js", { type: "module" });
    };
  });
  await button(page, "Let it play Black").click();
  await expect(page.getByText(/The engine could not move/)).toBeVisible();
  await button(page, "Try again").click();
  await expectMyTurn(page, 1);
});

test("the engine moves after a pass, and in a new game", async ({ page }) => {
  await playWhite(page);
  await button(page, "Pass").click();
  await expectMyTurn(page, 2);
  await button(page, "New").click();
  await expectMyTurn(page, 1);
});

test("a reload keeps the game, the tool and the level, and the reply comes", async ({ page }) => {
  await playWhite(page, "6");
  await click(page, "c3");
  await reload(page);
  await expect(page.getByRole("radio", { name: "6", exact: true })).toBeChecked();
  await expectMyTurn(page, 3);
});

test("stepping back and on while it thinks does not lose the reply", async ({ page }) => {
  await playWhite(page, "6");
  await click(page, "c3");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await expectMyTurn(page, 3);
});

test("a double click gives it one side", async ({ page }) => {
  await page.goto("#gomoku");
  await choose(page, "Play");
  await choose(page, "1");
  await button(page, "Let it play Black").dblclick({ delay: 150 });
  await expectMyTurn(page, 1);
  await click(page, "c3");
  await expectMyTurn(page, 3);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a whole game is played as White", async ({ page }) => {
    await playWhite(page, "3");
    const status = page.getByTestId("status");
    for (const [turn, point] of "a1 o15 a15 o1 a3 o13 a13 o3 c1 m15".split(" ").entries()) {
      if ((await status.innerText()).includes("has won")) break;
      await tap(page, point);
      await expect(stones(page)).toHaveCount(2 * turn + 3);
    }
    await expect(status).toContainText("Black has won");
    await expect(status).toBeInViewport();
  });
});
