import { readdirSync, readFileSync, statSync } from "node:fs";
import { button, cell, choose, click, downloaded, expect, test } from "./page.ts";

const hex = (squares) => {
  const bit = (name) => 1n << BigInt(name.charCodeAt(0) - 97 + 8 * (name[1] - 1));
  const bits = squares.split(" ").reduce((sum, name) => sum + bit(name), 0n);
  return `0x${bits.toString(16).padStart(16, "0")}`;
};

test("blockers cut a rook's attacks, and the link keeps them", async ({ page }) => {
  await page.goto("#attacks?piece=rook&square=a1");
  await click(page, "a3 c1 h8 h8");
  await expect(page.getByTestId("attacks")).toHaveText(hex("b1 c1 a2 a3"));
  await page.reload();
  await expect(page.getByTestId("occupied")).toHaveText(hex("c1 a3"));
  await choose(page, "Knight");
  await choose(page, "The piece");
  await click(page, "h8");
  await expect(page.getByTestId("attacks")).toHaveText(hex("g6 f7"));
});

test("the mask has the squares where a blocker counts", async ({ page }) => {
  const masks = { rook: "d2 d3 d5 d6 d7 b4 c4 e4 f4 g4", bishop: "b2 c3 e5 f6 g7 b6 c5 e3 f2" };
  for (const [piece, squares] of Object.entries({
    ...masks,
    queen: `${masks.rook} ${masks.bishop}`,
  })) {
    await page.goto(`#attacks?piece=${piece}&square=d4`);
    await expect(page.getByTestId("mask")).toHaveText(hex(squares));
  }
});

for (const piece of ["rook", "bishop", "queen", "knight", "king", "pawn"]) {
  test(`a ${piece}'s quoted lines are in generated/, and make its attacks`, async ({ page }) => {
    await page.goto(`#attacks?piece=${piece}&color=black&square=f3&blockers=c3-f6-d5-g2`);
    const attacks = BigInt(await page.getByTestId("attacks").innerText());
    let union = 0n;
    for (const figure of await page.locator(".source").all()) {
      const [, file, line] = (await figure.locator("figcaption").innerText()).match(
        /(.*), line (\d+)/,
      );
      const text = readFileSync(`../../${file}`, "utf8").split("\n")[line - 1].trim();
      await expect(figure.locator("mark")).toHaveText(text);
      const entry = text.match(/0x\w+/g).at(-1);
      // A byte is a rank, which is shifted up to the piece's own.
      if (!file.includes("masks")) union |= BigInt(entry) << (entry.length === 4 ? 16n : 0n);
    }
    expect(union).toBe(attacks);
  });
}

test("clicking a square lists its windows", async ({ page }) => {
  await page.goto("#windows");
  await expect(page.getByText("572 windows")).toBeVisible();
  await button(page, "Connect Four").click();
  await expect(page.getByText("69 windows")).toBeVisible();
  await cell(page, 0).click();
  await expect(page.locator(".offsets")).toHaveText(["0 1 2 3", "0 7 14 21", "0 8 16 24"]);
  await page.getByLabel("Length").selectOption("9");
  await expect(page.getByText(/There is no table/)).toBeVisible();
});

test("the chess export comes in each language, and so does every table", async ({ page }) => {
  await page.goto("#export");
  for (const language of ["C and C++", "C#", "Python", "Rust"]) {
    await choose(page, language);
    expect(await downloaded(page, /Download/)).toMatch(/rook_?attacks/i);
  }
  await choose(page, "JSON");
  const table = page.getByLabel("Table", { exact: true });
  await table.selectOption("rook-masks");
  expect(JSON.parse(await downloaded(page, /Download/)).values[9]).toBe("0x020202020202fd02");

  await page.goto("#export?width=7&height=6&length=4&language=json");
  for (const option of await table.locator("option").all()) {
    await table.selectOption(await option.getAttribute("value"));
    await expect(page.getByRole("status")).toHaveText(/\d bytes/);
  }
  await table.selectOption("windows");
  expect(JSON.parse(await downloaded(page, /Download/)).values).toHaveLength(69);
});

test("the tables need under 250 KB, the variants under 600 KB, and all the rest under 2 MB", async ({
  page,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto("");
  await page.getByTestId("attacks").waitFor();
  await page.getByRole("link", { name: "Windows" }).click();
  await cell(page, 0).waitFor();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(Buffer.concat(bodies).length).toBeLessThan(250_000);
  const bytes = (isVariants) =>
    readdirSync("dist/assets")
      .filter((file) => /variants/i.test(file) === isVariants)
      .reduce((sum, file) => sum + statSync(`dist/assets/${file}`).size, 0);
  expect(bytes(true)).toBeLessThan(600_000);
  expect(bytes(false)).toBeLessThan(2_000_000);
});
