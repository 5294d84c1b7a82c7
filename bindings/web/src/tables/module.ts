// The small module, which may be called once it is ready.

import init from "../../built/tables.js";
import pack from "../../built/tables_bg.wasm.pack?url";
import { compile, once } from "../packs.ts";

export const ready = once(async () => init({ module_or_path: await compile(pack) }));

export * from "../../built/tables.js";
