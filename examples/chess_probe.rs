//! Prints a PGN file again, or facts about each of its positions, for `scripts/check_pgn.py`.
//!
//! `cargo run --release --example chess_probe -- pgn|facts FILE`

use rookfive::chess::Color;
use rookfive::chess::pgn::Reader;
use std::io::{self, BufWriter, Write};
use std::{error::Error, fs::File};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mode, file] = &arguments[..] else {
        return Err("usage: chess_probe pgn|facts FILE".into());
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for game in Reader::new(File::open(file)?) {
        let game = game?;
        if mode == "pgn" {
            write!(out, "{game}")?;
            continue;
        }
        let mut earlier = Vec::new();
        for ply in game.main_line() {
            earlier.push(ply.before().zobrist());
            let position = ply.after();
            let repetitions = position.repetitions(&earlier);
            let [white, black] =
                Color::ALL.map(|color| u8::from(position.has_insufficient_material(color)));
            writeln!(out, "{position} {:016x} {repetitions} {white}{black}", position.polyglot())?;
        }
    }
    Ok(out.flush()?)
}
