import { button, choose, click, downloaded, expect, test } from "./page.ts";

test("the page says what it is, and has its manual", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("header")).toContainText("lookup tables");
  await page.getByRole("link", { name: "Read the manual" }).click();
  await expect(page.getByRole("heading", { name: "The page" })).toBeVisible();
  await expect
    .poll(() =>
      page
        .locator("img")
        .first()
        .evaluate((img) => img.naturalWidth),
    )
    .toBeGreaterThan(0);
});

test("every link of the manual leads to its page and heading", async ({ page }) => {
  await page.goto("manual/web.html");
  const { reached, broken } = await page.evaluate(async () => {
    const reached = new Set([location.href]);
    const broken: string[] = [];
    for (const address of reached) {
      const { hash } = new URL(address);
      const html = await (await fetch(address)).text();
      const found = new DOMParser().parseFromString(html, "text/html");
      const heading = hash ? found.getElementById(hash.slice(1)) : found.querySelector("nav ~ h1");
      if (!heading) broken.push(address);
      for (const link of found.querySelectorAll("a")) {
        const { href } = new URL(link.getAttribute("href") ?? "", address);
        if (href.startsWith(location.origin) && href.includes("/manual/")) reached.add(href);
      }
    }
    return { reached: [...reached], broken };
  });
  expect(broken).toEqual([]);
  expect(reached.join(" ")).toContain("manual/cli/engines.html#saved-runs");
});

test("the heat map has a legend, and words are explained where they are used", async ({ page }) => {
  const expectTerms = async (terms) => {
    for (const term of terms) {
      await expect(page.locator("dt", { hasText: new RegExp(`^${term}$`) }).first()).toBeAttached();
    }
  };
  await page.goto("#gomoku");
  await expect(page.getByRole("list", { name: "What the heat map shows" })).toContainText("a four");
  await expectTerms([
    "flags",
    "values",
    "window",
    "freestyle",
    "standard",
    "renju",
    "caro",
    "caro-loose",
  ]);
  await choose(page, "Solve");
  await expectTerms(["ply", "win by fours"]);
  await page.goto("#export");
  await expectTerms(["split", "magic", "pext"]);
});

test("exports have names of their own, and only their own controls", async ({ page }) => {
  await page.goto("#export?language=python&sliders=pext");
  await expect(button(page, "Download rookfive_chess_pext.py")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText(/\d bytes/);
  await expect(page.getByLabel("Stride")).toBeHidden();
  await choose(page, "C and C++");
  await page.getByLabel("Table", { exact: true }).selectOption("windows");
  await expect(page.getByRole("radio", { name: "Magic" })).toBeHidden();
  await page.getByLabel("Stride").selectOption("16");
  await page.getByLabel("Type", { exact: true }).selectOption("u32");
  await page.getByLabel("Prefix").fill("wide");
  await expect(page.locator(".source")).toContainText(/uint32_t WIDE_/);
  const header = await downloaded(page, "Download wide_windows_15x15_length5_stride16_u32.h");
  expect(header).toMatch(/0,\s*16,\s*32,\s*48,\s*64/);
});

test("a piece of one's own is tried, worked out and downloaded", async ({ page }) => {
  const attacked = page.getByTestId("attacked");
  await page.goto("#pieces?name=zebra&betza=Z&width=12&height=12&square=a1");
  await expect(attacked).toHaveText("It attacks c4 d3.");
  await page.getByLabel("Betza's notation").fill("nN");
  await expect(attacked).toHaveText("It attacks b3 c2.");
  await click(page, "a2");
  await expect(attacked).toHaveText("It attacks c2.");
  await expect(page.locator(".panel")).toContainText("ZEBRA");
  await page.getByLabel("Language").selectOption("go");
  expect(await downloaded(page, "Download the tables")).toMatch(/func Zebra/);
  expect(await downloaded(page, "Download a build script")).toMatch(/fn main.*"nN"/s);
  await page.getByLabel("Betza's notation").fill("nX");
  await expect(attacked).toContainText(/There is no such piece.*X/);
});

test("the pieces of the built-in games are offered", async ({ page }) => {
  const attacked = page.getByTestId("attacked");
  await page.goto("#pieces");
  await expect(attacked).toHaveText("It attacks a3 b3 e6 e7 e8 i3.");
  await page.getByLabel("Start from").selectOption("shogi");
  await button(page, "Shogi knight").click();
  await expect(attacked).toHaveText("It attacks d5 f5.");
  await page.getByLabel("Start from").selectOption("capablanca");
  await button(page, "Archbishop").click();
  await expect(attacked).toContainText("f5 g1 g2 g4 g5");
});
