// The worker of the large module.

import init from "../../built/gomoku.js";
import { jobs } from "./jobs.ts";
import { serve } from "./serve.ts";

serve(init, jobs);
