//! Compiles the game in `variants.ini`, and keeps a copy of the code in `generated/` to read.
//!
//! The environment's `VARIANT` names another game, which is built in or in the file that `VARIANTS` names.

use rookfive::codegen::Variant;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::var("VARIANTS").unwrap_or("variants.ini".into());
    println!("cargo::rerun-if-env-changed=VARIANT");
    println!("cargo::rerun-if-env-changed=VARIANTS");
    println!("cargo::rerun-if-changed={file}");
    let ini = fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    match env::var("VARIANT") {
        Ok(name) => Variant::read(&ini, &name)?.module()?.write("game.rs")?,
        Err(_) => {
            let game = Variant::read(&ini, "little-camels")?.module()?;
            rookfive::mirror!("generated").write(&[("game.rs", game)])?;
        }
    }
    Ok(())
}
