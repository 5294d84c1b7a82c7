//! A Cargo package that compiles one variant, with the programs of `examples/variant`.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MANIFEST: &str = r#"# Unpack this folder beside a clone of rookfive, or change the two paths below.
#
#     cargo run --release -- 5            counts the sequences of five moves
#     cargo run --release --bin search    plays a game against itself

[package]
name = "variant"
version = "0.1.0"
edition = "2024"
default-run = "perft"

[workspace]

[dependencies]
rookfive = { path = "../rookfive", default-features = false, features = ["std", "variant"] }

[build-dependencies]
rookfive = { path = "../rookfive", default-features = false, features = ["codegen"] }
"#;

#[derive(Serialize, Tsify)]
pub struct PackageFile {
    path: &'static str,
    text: String,
}

#[wasm_bindgen(js_name = packageFiles)]
pub fn package_files(ini: &str, name: &str) -> Result<Vec<Ts<PackageFile>>, JsError> {
    let build_script = format!(
        r#"use rookfive::codegen::{{Error, Variant}};

fn main() -> Result<(), Error> {{
    Variant::read(include_str!("variants.ini"), {name:?})?.module()?.write("game.rs")
}}
"#
    );
    let files = [
        ("Cargo.toml", MANIFEST),
        ("build.rs", &build_script),
        ("variants.ini", ini),
        ("src/lib.rs", include_str!("../../../../../examples/variant/src/lib.rs")),
        ("src/bin/perft.rs", include_str!("../../../../../examples/variant/src/bin/perft.rs")),
        ("src/bin/search.rs", include_str!("../../../../../examples/variant/src/bin/search.rs")),
    ];
    let file = |(path, text): (_, &str)| Ok(PackageFile { path, text: text.into() }.into_ts()?);
    files.into_iter().map(file).collect()
}
