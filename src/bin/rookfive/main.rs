//! The command line: parsing and printing around the library.

mod chess;
mod files;
mod gomoku;
mod named;
mod output;
mod perft;
mod range;
mod signals;
mod tables;
mod threads;
mod variant;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use output::Format;
use std::ffi::OsString;
use std::process::ExitCode;

/// Chess, its variants and gomoku, on tables generated at build time
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = "Example:\n  rookfive gomoku score h8i9h9")]
struct Arguments {
    /// The form of the output [default: text, but JSON lines for `chess games`, and for `gomoku score` of many positions]
    #[arg(long, global = true, ignore_case = true, display_order = 900)]
    format: Option<Format>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List, show and export the generated tables
    #[command(subcommand, after_help = "Example:\n  rookfive tables show rook-masks b2")]
    Tables(tables::Command),
    /// Legal moves and perft for xiangqi, shogi and any other chess variant
    #[command(subcommand, after_help = "Example:\n  rookfive variant moves xiangqi")]
    Variant(variant::Command),
    /// Attacks, legal moves, game files and perft
    #[command(subcommand, after_help = "Example:\n  rookfive chess perft 6")]
    Chess(chess::Command),
    /// Score, solve, analyse and play gomoku
    #[command(subcommand, after_help = "Example:\n  rookfive gomoku best h8i9h9")]
    Gomoku(gomoku::Command),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  rookfive completions bash > ~/.local/share/bash-completion/completions/rookfive"
    )]
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(std::env::args_os().map(shield));
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => output::fail(&error),
    }
}

fn run(Arguments { format, command }: Arguments) -> Result<()> {
    match command {
        Command::Tables(command) => command.run(format.unwrap_or_default()),
        Command::Variant(command) => command.run(format.unwrap_or_default()),
        Command::Chess(command) => command.run(format),
        Command::Gomoku(command) => command.run(format),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "rookfive", &mut script);
            output::raw(script)
        }
    }
}

/// A diagram or an opening may start with a dash. A space before it keeps it from being read as a flag.
fn shield(argument: OsString) -> OsString {
    let is_diagram = |text: &str| {
        text.len() >= 25 && text.chars().all(|c| "XONxon.-_+".contains(c) || c.is_whitespace())
    };
    let is_opening = |text: &str| {
        text.contains(',') && text.chars().all(|c| c.is_ascii_digit() || "-, ".contains(c))
    };
    match argument.to_str() {
        Some(text) if text.starts_with('-') && (is_diagram(text) || is_opening(text)) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
