//! Prints a PGN file again, or facts about each of its positions, for `scripts/check_pgn.py`.
//!
//! `cargo run --release --example chess_probe -- pgn|facts|annotations FILE`

use rookfive::chess::Color;
use rookfive::chess::pgn::{Annotation, Reader, Score};
use std::io::{self, BufWriter, Write};
use std::{error::Error, fs::File};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mode, file] = &arguments[..] else {
        return Err("usage: chess_probe pgn|facts|annotations FILE".into());
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for game in Reader::new(File::open(file)?) {
        let game = game?;
        if mode == "pgn" {
            write!(out, "{game}")?;
            continue;
        }
        if mode == "annotations" {
            game.annotated_line()
                .try_for_each(|(_, annotation)| writeln!(out, "{}", numbers(&annotation)))?;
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

/// The clock and the time taken in milliseconds, the score and the depth, with `-` for each that is absent.
fn numbers(annotation: &Annotation<'_>) -> String {
    let [clock, elapsed] = [annotation.clock, annotation.elapsed]
        .map(|time| time.map(|time| time.as_millis().to_string()));
    let score = annotation.eval.map(|eval| match eval.score {
        Score::Centipawns(centipawns) => centipawns.to_string(),
        Score::Mate(moves) => format!("#{moves}"),
    });
    let depth = annotation.eval.and_then(|eval| eval.depth).map(|depth| depth.to_string());
    [clock, elapsed, score, depth].map(|number| number.unwrap_or("-".into())).join(" ")
}
