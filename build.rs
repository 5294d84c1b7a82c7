//! Generates the tables into `OUT_DIR`, and mirrors them to `generated/` in a checkout.

#[path = "src/codegen/mod.rs"]
mod codegen;
#[path = "src/geometry/mod.rs"]
mod geometry;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Whether this crate is the one being built, rather than a dependency.
const PRIMARY: bool = option_env!("CARGO_PRIMARY_PACKAGE").is_some();
/// Files that Cargo leaves in a packaged, fetched or vendored copy, which must stay untouched.
const COPY_MARKERS: [&str; 3] = ["Cargo.toml.orig", ".cargo-ok", ".cargo-checksum.json"];

fn main() -> io::Result<()> {
    let directory = |name| PathBuf::from(env::var_os(name).expect("Cargo sets this variable"));
    let (root, out) = (directory("CARGO_MANIFEST_DIR"), directory("OUT_DIR"));
    let mirror = PRIMARY && !COPY_MARKERS.iter().any(|marker| root.join(marker).exists());

    println!("cargo::rerun-if-changed=build.rs");
    declare_x86_vectors();
    for (name, source) in codegen::generate::<PRIMARY>() {
        fs::write(out.join(name), &source)?;
        if mirror {
            let path = root.join("generated").join(name);
            println!("cargo::rerun-if-changed=generated/{name}");
            if let Err(error) = write_if_changed(&path, &source) {
                println!("cargo::warning=cannot update generated/{name}: {error}");
            }
        }
    }
    Ok(())
}

/// AVX code is compiled when it can be chosen: at run time with `std`, or by the target's features.
fn declare_x86_vectors() {
    println!("cargo::rustc-check-cfg=cfg(x86_vectors)");
    let has =
        |name, value| env::var(name).is_ok_and(|list| list.split(',').any(|item| item == value));
    let reachable = has("CARGO_FEATURE_STD", "1") || has("CARGO_CFG_TARGET_FEATURE", "avx2");
    if reachable && has("CARGO_CFG_TARGET_ARCH", "x86_64") {
        println!("cargo::rustc-cfg=x86_vectors");
    }
}

fn write_if_changed(path: &Path, source: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == source.as_bytes()) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, source)?;
    // A file newer than this run would make Cargo run the script again on the next build.
    let built = fs::metadata(env::current_exe()?)?.modified()?;
    fs::File::options().write(true).open(path)?.set_modified(built)
}
