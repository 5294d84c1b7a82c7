//! Counts the sequences of legal moves. The arguments are the depth, and perhaps a FEN.

use std::{error::Error, time::Instant};
use variant::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let depth = arguments
        .next()
        .map_or(Ok(4), |depth| depth.parse())
        .map_err(|_| "the depth must be a number")?;
    let position = match arguments.next() {
        Some(fen) => fen.parse::<Position>().map_err(|error| error.to_string())?,
        None => Position::default(),
    };
    println!("{}\nnodes seconds", position.diagram());
    let started = Instant::now();
    let nodes = position.perft(depth);
    println!("{nodes} {:.6}", started.elapsed().as_secs_f64());
    Ok(())
}
