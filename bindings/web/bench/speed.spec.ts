// The page's nodes a second beside a native release build's, on the same searches.
// They take turns, and each keeps its best.

import { execFileSync } from "node:child_process";
import { expect, type Page, test } from "@playwright/test";

const PROGRAM = process.env.ROOKFIVE ?? "../../target/release/rookfive";
const POSITIONS = ["h8-i9-a1", "h8-h9-i10-g7-l7", "d4-e5-f4-c7-g8-e3", "m12-k11-l9-j9-k8-n10"];
const TURNS = 2;
/** A search is timed up to the iteration that passes this. */
const LEAST_NODES = 1_600_000;
/** As the page has them. */
const OPTIONS = ["--hash", "32", "--lines", "2", "--format", "json"];

interface Run {
  depth: number;
  nodes: number;
  rate: number;
}

function native(moves: string, limit: number): Run {
  const command = ["gomoku", "best", ...moves.split("-"), "--nodes", `${limit}`, ...OPTIONS];
  const { depth, nodes, seconds } = JSON.parse(`${execFileSync(PROGRAM, command)}`);
  return { depth, nodes, rate: Math.round(nodes / seconds) };
}

async function inPage(page: Page, moves: string): Promise<Run> {
  await page.goto(`#gomoku?moves=${moves}`);
  await page.getByRole("radio", { name: "Analyse" }).check();
  await page.getByRole("radio", { name: "2", exact: true }).check();
  // Stopping discards the engine's tables.
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Analyse" }).click();
  const reached = await page.waitForFunction(
    (least) => {
      const text = document
        .querySelector("[data-testid=progress]")
        ?.textContent?.replaceAll(",", "");
      const [depth = 0, nodes = 0, thousands = 0] = text?.match(/\d+/g)?.map(Number) ?? [];
      return nodes >= least ? { depth, nodes, rate: 1000 * thousands } : undefined;
    },
    LEAST_NODES,
    { polling: 250 },
  );
  await page.getByRole("radio", { name: "Scores" }).check();
  return (await reached.jsonValue()) as Run;
}

test("nodes a second", async ({ page }) => {
  const rows = [];
  for (const moves of POSITIONS) {
    const best = { page: 0, native: 0 };
    for (let turn = 0; turn < TURNS; turn++) {
      const web = await inPage(page, moves);
      const own = native(moves, web.nodes + 1);
      expect.soft(own.depth).toBe(web.depth);
      best.page = Math.max(best.page, web.rate);
      best.native = Math.max(best.native, own.rate);
    }
    rows.push({ moves, ...best, ratio: (best.page / best.native).toFixed(2) });
  }
  console.table(rows);
});
