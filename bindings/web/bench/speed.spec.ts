// The page's nodes a second beside a native release build's, in the same positions, turn about.

import { execFileSync } from "node:child_process";
import { type Page, test } from "@playwright/test";

const PROGRAM = process.env.ROOKFIVE ?? "../../target/release/rookfive";
const POSITIONS = ["h8-i9-a1", "h8-h9-i10-g7-l7", "d4-e5-f4-c7-g8-e3", "m12-k11-l9-j9-k8-n10"];
const MILLISECONDS = 4000;

function native(moves: string): number {
  const limits = ["--time-ms", `${MILLISECONDS}`, "--hash", "32", "--format", "json"];
  const printed = execFileSync(PROGRAM, ["gomoku", "best", ...moves.split("-"), ...limits]);
  const { nodes, seconds } = JSON.parse(`${printed}`);
  return nodes / seconds;
}

/** As the page shows it, after the last iteration that it has finished. */
async function inPage(page: Page, moves: string): Promise<number> {
  await page.goto(`#gomoku?moves=${moves}`);
  await page.getByRole("radio", { name: "Analyse" }).check();
  await page.getByRole("radio", { name: "1", exact: true }).check();
  await page.waitForTimeout(MILLISECONDS);
  const progress = await page.getByTestId("progress").innerText();
  await page.getByRole("radio", { name: "Scores" }).check();
  return 1000 * Number(progress.match(/([\d,]+) thousand/)?.[1]?.replaceAll(",", ""));
}

test("nodes a second", async ({ page }) => {
  const rows = [];
  for (const moves of POSITIONS) {
    const web = await inPage(page, moves);
    const own = native(moves);
    rows.push({ moves, web, native: Math.round(own), ratio: (web / own).toFixed(2) });
  }
  console.table(rows);
});
