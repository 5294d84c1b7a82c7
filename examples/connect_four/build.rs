//! Generates the 69 ways to win Connect Four, as a list of masks for each square.

use rookfive::codegen::{Module, Visibility, Windows};
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let wins = Windows::new(7, 6).with_length(4).masks_through()?.with_name("WINS")?;
    let module = Module::from(wins).with_visibility(Visibility::Private);
    fs::write(Path::new(&env::var("OUT_DIR")?).join("wins.rs"), module.to_string())?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
