//! Generates every shogi piece, on haitaka's numbering: along each file, from white's side.

use rookfive::codegen::{Board, Error, Piece};
use std::time::Instant;

/// White moves toward higher rows, and black toward lower ones.
const PIECES: [(&str, &str); 15] = [
    ("rook", "R"),
    ("bishop", "B"),
    ("dragon", "RF"),
    ("horse", "BW"),
    ("king", "K"),
    ("white-lance", "fR"),
    ("black-lance", "bR"),
    ("white-knight", "ffN"),
    ("black-knight", "bbN"),
    ("white-silver", "FfW"),
    ("black-silver", "FbW"),
    ("white-gold", "WfF"),
    ("black-gold", "WbF"),
    ("white-pawn", "fW"),
    ("black-pawn", "bW"),
];

fn main() -> Result<(), Error> {
    println!("cargo::rerun-if-changed=build.rs");
    let started = Instant::now();
    let pieces: Result<Vec<Piece>, Error> =
        PIECES.iter().map(|(name, betza)| Piece::new(name, betza)).collect();
    let module = Board::by_columns(9, 9)?.pieces(&pieces?)?;
    module.write("shogi.rs")?;
    let seconds = started.elapsed().as_secs_f64();
    let bytes: usize =
        module.tables().iter().map(|table| table.values().len() * table.number().bytes()).sum();
    println!("cargo::rustc-env=SHOGI_TABLES={} KB, made in {seconds:.2} s", bytes / 1000);
    Ok(())
}
