// The large module, which may be called once it is ready. The workers run it too.

import init from "../../built/gomoku.js";
import pack from "../../built/gomoku_bg.wasm.pack?url";
import { compile, once } from "../packs.ts";

export const ready = once(async () => {
  const module = await compile(pack);
  await init({ module_or_path: module });
  return module;
});

export * from "../../built/gomoku.js";
