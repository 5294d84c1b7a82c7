import {
  alert,
  button,
  cell,
  click,
  expect,
  expectMoves,
  openFile,
  paste,
  reload,
  test,
  visit,
} from "./page.ts";

test("the links of release c6ed21a work", async ({ page }) => {
  await page.goto("#gomoku?size=19&rule=renju&x=a1&o=b1-c1&first=O&moves=h8-i9");
  await expect(page.locator("[data-stone]")).toHaveCount(5);
  await expect(page.getByLabel("Rule")).toHaveValue("renju");
  await expect(page.getByTestId("status")).toContainText("White");
  await page.goto("#attacks?piece=pawn&color=black&square=a2&blockers=c3");
  await expect(page.getByTestId("attacks")).toHaveText("0x0000000000000002");
  await page.goto("#windows?width=7&height=6&length=4");
  await expect(page.getByText("69 windows")).toBeVisible();
  await page.goto("#export?name=chess&language=csharp&sliders=magic&width=15&height=15&length=5");
  await expect(button(page, /chess_magic\.cs$/)).toBeVisible();
  await expect(alert(page)).toBeHidden();
});

test("a link is pasted on any view, and a pass keeps the numbers", async ({ page }) => {
  await page.goto("#gomoku");
  await click(page, "h8 i9");
  await button(page, "Pass").click();
  await click(page, "j9");
  const moves = await page.locator(".moves").innerText();
  const link = await page.url();
  await button(page, "New").click();
  await visit(page, "Windows");
  await cell(page, 0).waitFor();
  await paste(page, link);
  await expect(page.locator(".moves")).toHaveText(moves, { useInnerText: true });
  await expect(page.locator(".moves li").last()).toHaveText("4 j9");
});

test("a bad link says what is wrong, and changes nothing", async ({ page }) => {
  await page.goto("#gomoku");
  await click(page, "a1");
  for (const [link, message] of [
    ["#gomoku?move=h8", /"move", which is none of .*moves/],
    ["#gomoku?size=99", /size is "99", but must be a number from 5 to 26/],
    ["#gomoku?moves=h8-h8", /h8/],
    ["#chess", /no view "chess"/],
  ]) {
    await page.goto(link);
    await expect(alert(page)).toContainText(message);
    await expectMoves(page, "a1");
  }
  await page.goto("#export?name=nope");
  await expect(alert(page)).toContainText('name is "nope"');
});

test("a picture or a zip is no game file, and a small board is explained", async ({ page }) => {
  await page.goto("#gomoku");
  await page.getByLabel("Board", { exact: true }).selectOption("9");
  for (const [name, bytes] of [
    ["a.png", "89504e470d0a1a0a0000000d49484452"],
    ["a.zip", "504b03041400000008000000"],
  ]) {
    await openFile(page, name, Buffer.from(bytes, "hex"));
    await expect(alert(page)).toContainText(`${name}: it is not a game file`);
  }
  await paste(page, "j10");
  await expect(alert(page)).toContainText(/j10 is off the 9x9 board.*Board control/);
});

test("Copy link and a reload are right while the address is refused", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-i9-j10");
  await expectMoves(page, "h8 i9 j10");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many", "SecurityError");
    };
    navigator.clipboard.writeText = async (text) => {
      document.title = text;
    };
  });
  await page.keyboard.press("ArrowLeft");
  await button(page, "Copy link").click();
  await expect(page).toHaveTitle(/moves=h8-i9$/);
  await reload(page);
  await expectMoves(page, "h8 i9");
});

test("hundreds of quick steps end at the right address", async ({ page }) => {
  await page.goto("#gomoku?moves=h8-i9-j10");
  await expectMoves(page, "h8 i9 j10");
  await page.evaluate(() => {
    for (const key of `${",.".repeat(150)},`) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await expectMoves(page, "h8 i9");
});

test("views can be switched while their module loads", async ({ page }) => {
  await page.goto("");
  await page.getByTestId("attacks").waitFor();
  await page.evaluate(async () => {
    for (const view of ["gomoku", "export", "pieces", "windows", "gomoku"]) {
      location.hash = view;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }
  });
  await click(page, "h8");
  await expectMoves(page, "h8");
  await visit(page, "Export");
  await expect(page.getByRole("status")).toHaveText(/\d bytes/);
});
