// The large module, ready to call. The workers run it too.

import init from "../../built/gomoku.js";
import pack from "../../built/gomoku_bg.wasm.pack?url";
import { compile } from "../packs.ts";

export const module = await compile(pack);
await init({ module_or_path: module });

export * from "../../built/gomoku.js";
