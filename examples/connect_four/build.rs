//! Generates the 69 ways to win Connect Four, as a list of masks for each square.

use rookfive::codegen::{Error, Module, Visibility, Windows};

fn main() -> Result<(), Error> {
    println!("cargo::rerun-if-changed=build.rs");
    let wins = Windows::new(7, 6).with_length(4).masks_through()?.with_name("WINS")?;
    Module::from(wins).with_visibility(Visibility::Private).write("wins.rs")
}
