//! Generates the tables into `OUT_DIR`, and mirrors them to `generated/` in a checkout.

#[allow(dead_code, unused_imports, reason = "the library exports the rest")]
#[path = "src/codegen/mod.rs"]
mod codegen;
#[path = "src/codegen/files/mod.rs"]
mod files;
#[path = "src/geometry/mod.rs"]
mod geometry;

use files::Mirror;
use std::path::PathBuf;
use std::{env, fs, io};

/// Whether this crate is the one being built, rather than a dependency.
const PRIMARY: bool = option_env!("CARGO_PRIMARY_PACKAGE").is_some();

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    declare_x86_vectors();

    let out = folder("OUT_DIR");
    let mut mirror = if PRIMARY { Mirror::of(&folder("CARGO_MANIFEST_DIR")) } else { None };
    for file in files::generate::<PRIMARY>() {
        for bulk in &file.bulk {
            fs::write(
                out.join(bulk.file_name()),
                bulk.bytes(has("CARGO_CFG_TARGET_ENDIAN", "big")),
            )?;
        }
        let name = file.name;
        let source = file.source();
        fs::write(out.join(name), &source)?;
        if PRIMARY && let Some(mirror) = &mut mirror {
            mirror.keep(name, &source);
        }
    }
    if PRIMARY && let Some(mirror) = mirror {
        mirror.finish();
    }
    Ok(())
}

fn folder(variable: &str) -> PathBuf {
    env::var_os(variable).expect("Cargo sets this variable").into()
}

fn has(variable: &str, value: &str) -> bool {
    env::var(variable).is_ok_and(|list| list.split(',').any(|item| item == value))
}

/// AVX code is compiled when it can be chosen: at run time with `std`, or by the target's features.
fn declare_x86_vectors() {
    println!("cargo::rustc-check-cfg=cfg(x86_vectors)");
    let reachable = has("CARGO_FEATURE_STD", "1") || has("CARGO_CFG_TARGET_FEATURE", "avx2");
    if reachable && has("CARGO_CFG_TARGET_ARCH", "x86_64") {
        println!("cargo::rustc-cfg=x86_vectors");
    }
}
