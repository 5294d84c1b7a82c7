//! `rookfive variant`.

use crate::files;
use crate::output::{self, BOLD, Format};
use crate::perft::Report;
use anyhow::{Context, Result};
use rookfive::codegen::{Variant, Variants};
use rookfive::draw::{Picture, VariantDiagram, printable};
use rookfive::variant::AnyGame;
use serde_json::json;
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the built-in variants, or those of a variants.ini
    #[command(after_help = "Example:\n  rookfive variant list --config variants.ini")]
    List(Config),
    /// Draw a position, and list its legal moves
    #[command(after_help = "Example:\n  rookfive variant moves xiangqi --play \"h3e3 h10g8\"")]
    Moves(Start),
    /// Count the sequences of legal moves of some length
    #[command(after_help = "Example:\n  rookfive variant perft shogi 4")]
    Perft {
        #[command(flatten)]
        start: Start,
        /// The number of plies, at most 32
        #[arg(value_parser = clap::value_parser!(u32).range(..=32))]
        depth: u32,
        /// Give the count under each first move
        #[arg(long)]
        divide: bool,
    },
}

#[derive(clap::Args)]
pub struct Config {
    /// A variants.ini with further variants, or - for standard input
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Start {
    /// A built-in variant, or one in the file of --config
    name: String,
    #[command(flatten)]
    config: Config,
    /// The position [default: the variant's start]
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play from there, such as "e2e4 e7e5"
    #[arg(long, value_name = "MOVES")]
    play: Option<String>,
    /// Read --fen as shogi's SFEN, and write SFEN and USI moves
    #[arg(long)]
    usi: bool,
}

impl Config {
    fn variants(&self) -> Result<Variants> {
        let Some(path) = &self.config else { return Ok(Variants::built_in().clone()) };
        let read = || anyhow::Ok(Variants::read(&files::read_text(path)?)?);
        read().with_context(|| files::name(path))
    }

    pub fn variant(&self, name: &str) -> Result<Variant> {
        Ok(self.variants()?.get(name)?)
    }
}

impl Start {
    fn game(&self) -> Result<AnyGame> {
        let mut game = AnyGame::new(&self.config.variant(&self.name)?)?;
        match &self.fen {
            Some(sfen) if self.usi => game.set_sfen(sfen)?,
            Some(fen) => game.set_fen(fen)?,
            None => {}
        }
        for (number, text) in (1..).zip(self.play.iter().flat_map(|moves| moves.split_whitespace()))
        {
            let played = game.parse_move(text).and_then(|mv| game.play(mv));
            played.with_context(|| format!("move {number} of --play, {text:?}"))?;
        }
        Ok(game)
    }

    /// The legal moves as text, in alphabetical order.
    fn moves(&self, game: &AnyGame) -> Vec<String> {
        let texts = game.moves().into_iter().filter_map(|mv| game.texts_of(mv));
        let mut moves = Vec::from_iter(
            texts.map(|[coordinates, usi]| if self.usi { usi } else { coordinates }),
        );
        moves.sort();
        moves
    }
}

impl Command {
    pub fn run(self, format: Format) -> Result<()> {
        match self {
            Self::List(config) => list(&config.variants()?, format.is_json()?),
            Self::Moves(start) => moves(&start, format),
            Self::Perft { start, depth, divide } => perft(&start, depth, divide, format.is_json()?),
        }
    }
}

fn list(variants: &Variants, is_json: bool) -> Result<()> {
    let (mut rows, mut text) = (Vec::new(), format!("{BOLD}{:24} board  notes{BOLD:#}\n", "name"));
    for name in variants.names() {
        let variant = variants.get(name);
        let sides =
            variant.as_ref().ok().map(|variant| (variant.spec().width, variant.spec().height));
        let not_judged =
            Vec::from_iter(variant.iter().flat_map(|variant| variant.spec().unjudged.keys()));
        let refused = variant.err().map(|error| error.to_string());
        let notes = match &refused {
            Some(reason) => format!("refused: {reason}"),
            None if not_judged.is_empty() => String::new(),
            None => format!("not judged: {}", not_judged.join(", ")),
        };
        let board = sides.map_or(String::new(), |(width, height)| format!("{width}x{height}"));
        text += &(printable(format!("{name:24} {board:6} {notes}").trim_end()) + "\n");
        let (width, height) = sides.unzip();
        rows.push(json!({"name": name, "width": width, "height": height, "refused": refused, "not_judged": not_judged}));
    }
    if is_json { output::json(rows.into()) } else { output::text(text) }
}

fn moves(start: &Start, format: Format) -> Result<()> {
    let game = start.game()?;
    let (moves, outcome) = (start.moves(&game), game.outcome());
    let fen = if start.usi { game.sfen() } else { game.fen() };
    if format == Format::Json {
        let outcome = outcome.map(|outcome| outcome.verdict.to_string());
        return output::json(
            json!({"fen": fen, "moves": moves, "check": game.is_check(), "outcome": outcome}),
        );
    }
    let state = game.status();
    if format == Format::Svg {
        return output::text(VariantDiagram(&game).svg(&[&start.name, &state]));
    }
    let listed: String = moves.chunks(12).map(|line| line.join(" ") + "\n").collect();
    output::text(format!(
        "{}\n{fen}\n{BOLD}{state}. Legal moves: {}{BOLD:#}\n{listed}",
        game.diagram(),
        moves.len()
    ))
}

fn perft(start: &Start, depth: u32, divide: bool, is_json: bool) -> Result<()> {
    let mut game = start.game()?;
    let firsts = if depth == 0 { Vec::new() } else { start.moves(&game) };
    let (bar, started) = (output::progress(firsts.len(), "moves"), Instant::now());
    let mut divided = Vec::new();
    for text in firsts {
        game.play(game.parse_move(&text)?)?;
        divided.push((text, game.perft(depth - 1)));
        game.undo();
        bar.inc(1);
    }
    let seconds = started.elapsed().as_secs_f64();
    drop(bar);
    Report { divided: (depth > 0).then_some(divided), seconds }.print(divide, is_json)
}
