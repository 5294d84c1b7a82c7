// Finds a Rust that can build WebAssembly, and installs one where it can.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const TARGET = "wasm32-unknown-unknown";
const RUST_VERSION = "1.94.0";

type Environment = NodeJS.ProcessEnv;

/** What a program prints, or nothing if it is missing or fails. */
function output(
  program: string,
  args: string[],
  env: Environment = process.env,
): string | undefined {
  const { status, stdout } = spawnSync(program, args, { env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

function hasTarget(env: Environment): boolean {
  const library = output("rustc", ["--print", "target-libdir", "--target", TARGET], env);
  return library !== undefined && existsSync(library);
}

function withToolchain(prefix: string): Environment {
  return {
    ...process.env,
    PATH: [join(prefix, "bin"), process.env.PATH].join(delimiter),
    // conda-forge's Rust otherwise asks for conda-forge's C compiler.
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER: "cc",
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: "cc",
  };
}

/** The environment to run cargo in. A toolchain from micromamba goes into `prefix`. */
export function toolchain(prefix: string): Environment {
  const own = withToolchain(prefix);
  if (hasTarget(process.env)) return process.env;
  if (hasTarget(own)) return own;

  console.log(`Installing Rust's target ${TARGET}`);
  output("rustup", ["target", "add", TARGET]);
  if (hasTarget(process.env)) return process.env;
  const packages = [`rust=${RUST_VERSION}`, `rust-std-${TARGET}`];
  output("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  if (hasTarget(own)) return own;

  const missing = output("rustc", ["--version"])
    ? `Rust's target ${TARGET} is missing, and neither rustup nor micromamba could install it.`
    : `Rust is missing. Install version ${RUST_VERSION} or later with rustup.`;
  throw new Error(`${missing} The target comes with: rustup target add ${TARGET}`);
}
