//! The engine as a Gomocup tournament program. `docs/protocol.md` lists its commands.

use rookfive::protocol::{Brain, serve};
use std::io::{self, Write};

const HELP: &str = "A gomoku engine that speaks the Gomocup protocol on standard input and output.

Example:
  printf 'START 15\\nINFO timeout_turn 200\\nTURN 7,7\\n' | pbrain-rookfive";

fn main() {
    let mut brain = Brain::new();
    let argument = std::env::args_os().nth(1).unwrap_or_default();
    // If nobody is listening, there is nobody to tell.
    let _ = match argument.to_str() {
        Some("-h" | "--help") => writeln!(io::stdout(), "{HELP}"),
        Some("-V" | "--version") => {
            writeln!(io::stdout(), "pbrain-rookfive {}", env!("CARGO_PKG_VERSION"))
        }
        _ => serve(&mut brain, io::stdin(), io::stdout()),
    };
    // Freeing a large table takes longer than a manager waits.
    std::process::exit(0);
}
