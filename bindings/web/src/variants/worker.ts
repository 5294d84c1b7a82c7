// The worker that counts a perft.

import init, { type Line, Rules } from "../../built/variants.js";
import { serve } from "../worker/serve.ts";

export const jobs = {
  perft: (job: { ini: string; name: string; line: Line; depth: number }) => {
    const rules = new Rules(job.ini, job.name);
    const started = performance.now();
    const nodes = rules.perft(job.line, job.depth);
    const milliseconds = performance.now() - started;
    rules.free();
    return { nodes, milliseconds };
  },
};

serve(init, jobs);
