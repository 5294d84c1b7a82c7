// A worker for the large module's jobs.

import { ready } from "../gomoku/module.ts";
import type { jobs } from "./jobs.ts";
import { Runner } from "./runner.ts";

export class Helper extends Runner<typeof jobs> {
  constructor() {
    super(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), ready);
  }
}
