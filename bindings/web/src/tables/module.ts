// The small module, ready to call.

import init from "../../built/tables.js";
import pack from "../../built/tables_bg.wasm.pack?url";
import { compile } from "../packs.ts";

await init({ module_or_path: await compile(pack) });

export * from "../../built/tables.js";
