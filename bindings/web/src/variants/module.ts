// The module of variants, which may be called once it is ready.

import init from "../../built/variants.js";
import pack from "../../built/variants_bg.wasm.pack?url";
import { compile, once } from "../packs.ts";

export const ready = once(async () => {
  const module = await compile(pack);
  await init({ module_or_path: module });
  return module;
});

export * from "../../built/variants.js";
