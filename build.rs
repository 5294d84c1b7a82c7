//! Generates the tables into `OUT_DIR`, and mirrors them to `generated/` in a checkout.

#[allow(dead_code, unused_imports, reason = "the library exports the rest")]
#[path = "src/codegen/mod.rs"]
mod codegen;
#[path = "src/codegen/files/mod.rs"]
mod files;
#[allow(dead_code, reason = "parts serve only the engine")]
#[path = "src/geometry/mod.rs"]
mod geometry;

use std::env;

/// Whether this crate is the one being built, rather than a dependency.
const PRIMARY: bool = option_env!("CARGO_PRIMARY_PACKAGE").is_some();

fn main() -> Result<(), codegen::Error> {
    println!("cargo::rustc-cfg=library");
    declare_x86_vectors();

    let files = files::generate::<PRIMARY>()?.into_iter().map(|file| (file.name, file.module));
    let files: Vec<_> = files.collect();
    if PRIMARY {
        return mirror!("generated").write(&files);
    }
    files.iter().try_for_each(|(name, module)| module.write(name))
}

fn has(variable: &str, value: &str) -> bool {
    env::var(variable).is_ok_and(|list| list.split(',').any(|item| item == value))
}

/// AVX code is compiled for every x86-64 target that allows vector registers. A kernel's target does not.
fn declare_x86_vectors() {
    println!("cargo::rustc-check-cfg=cfg(x86_vectors)");
    if has("CARGO_CFG_TARGET_FEATURE", "sse2") && has("CARGO_CFG_TARGET_ARCH", "x86_64") {
        println!("cargo::rustc-cfg=x86_vectors");
    }
}
