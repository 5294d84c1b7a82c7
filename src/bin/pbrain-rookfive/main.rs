//! The engine as a Gomocup tournament program. `docs/protocol.md` lists its commands.

mod brain;
mod input;
mod settings;
mod swap2;

use std::io::{self, Write};

fn main() {
    if let Some(argument) = std::env::args_os().nth(1) {
        match argument.to_str() {
            Some("-h" | "--help") => return say(HELP),
            Some("-V" | "--version") => {
                return say(concat!("pbrain-rookfive ", env!("CARGO_PKG_VERSION")));
            }
            _ => {}
        }
    }
    let mut brain = brain::Brain::new(input::listen());
    while let Some(reply) = brain.next_reply() {
        match reply {
            Ok(None) => {}
            Ok(Some(reply)) => say(&reply),
            Err(error) => say(&format!("ERROR {error}")),
        }
    }
    // Freeing a large table takes longer than a manager waits.
    std::process::exit(0);
}

/// Writes a line, and ends the program if nobody is listening.
fn say(line: &str) {
    let mut out = io::stdout().lock();
    if writeln!(out, "{line}").and_then(|()| out.flush()).is_err() {
        std::process::exit(0);
    }
}

const HELP: &str = "A gomoku engine that speaks the Gomocup protocol on standard input and output.

Example:
  printf 'START 15\\nINFO timeout_turn 200\\nTURN 7,7\\n' | pbrain-rookfive";
