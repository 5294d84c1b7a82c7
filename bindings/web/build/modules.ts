// Compiles the crates to WebAssembly, and leaves what the page imports in `built/`.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildManual } from "./manual.ts";
import { TARGET, toolchain } from "./toolchain.ts";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const BUILT = join(WEB, "built");
const ROOT = join(WEB, "..", "..");
const WORK = join(ROOT, "target", "web");

const MODULES = ["tables", "variants", "gomoku"];
/** The files of `generated/` that the page quotes. */
const SOURCES = ["rook_masks.rs", "rook_lines.rs", "bishop_slots.rs", "leapers.rs"];

/** The page unzips a pack itself, so it is small on a host that compresses nothing. */
function pack(file: string): void {
  writeFileSync(join(BUILT, `${basename(file)}.pack`), gzipSync(readFileSync(file), { level: 9 }));
}

/** The pieces of the built-in variants, so that the Pieces view need not load their module. */
async function writePresets(): Promise<void> {
  const variants = await import(pathToFileURL(join(BUILT, "variants.js")).href);
  variants.initSync({ module: readFileSync(join(BUILT, "variants_bg.wasm")) });
  const names: string[] = variants.builtInNames().sort();
  const presets = Object.fromEntries(names.map((name) => [name, variants.presets(name)]));
  writeFileSync(join(BUILT, "presets.json"), JSON.stringify(presets));
}

export async function buildModules(): Promise<void> {
  const tools = { ...toolchain(join(ROOT, "target", "toolchain")), CARGO_TARGET_DIR: WORK };
  const cargo = (args: string[], env: NodeJS.ProcessEnv = tools) =>
    execFileSync("cargo", args, { cwd: WEB, env, stdio: "inherit" });

  const packages = MODULES.flatMap((name) => ["--package", name]);
  const vectors = { ...tools, RUSTFLAGS: "-Ctarget-feature=+simd128" };
  cargo(["build", "--locked", "--release", "--target", TARGET, ...packages], vectors);
  for (const name of MODULES) {
    const module = join(WORK, TARGET, "release", `${name}.wasm`);
    cargo(["run", "--locked", "--quiet", "--package", "bindgen", "--", module, BUILT]);
    pack(join(BUILT, `${name}_bg.wasm`));
  }
  await writePresets();
  for (const source of SOURCES) pack(join(ROOT, "generated", source));
  buildManual(join(ROOT, "docs"), join(BUILT, "public", "manual"));
}
