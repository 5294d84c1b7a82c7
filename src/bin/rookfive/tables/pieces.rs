//! The flags of `rookfive tables export pieces`.

use crate::output::flag;
use anyhow::{Context, Result, bail, ensure};
use rookfive::codegen::{Board, Module, Piece, Variant, Zone};
use rookfive::tables::{Options, Scope};

/// The export's name.
pub const NAME: &str = "pieces";

#[derive(clap::Args)]
#[command(next_help_heading = "Pieces")]
pub struct Pieces {
    /// A piece in Betza's notation, such as cannon=mRcpR or gold=WfF. Repeat it for more
    #[arg(long = "piece", value_name = "NAME=BETZA")]
    described: Vec<String>,
    /// Every piece of this variant, with its zones and for both colours, in place of --piece and a board
    #[arg(long, value_name = "NAME", conflicts_with_all = ["described", "within", "moves_in", "size", "width", "stride", "by_columns"])]
    variant: Option<String>,
    #[command(flatten)]
    config: crate::variant::Config,
    /// Keep a piece in a rectangle, such as general=d1-f3. With several, it stays in the one that it stands in
    #[arg(long, value_name = "NAME=ZONE")]
    within: Vec<String>,
    /// Give a piece more moves while it stands in a rectangle, such as soldier=a6-i10:sW
    #[arg(long, value_name = "NAME=ZONE:BETZA")]
    moves_in: Vec<String>,
    /// Give each lookup a first argument, 0 for white and 1 for black, whose piece is turned by half a turn
    #[arg(long, alias = "colors")]
    colours: bool,
    /// Also write NAME_attackers and NAME_path, for checks, pins and blocks
    #[arg(long)]
    attackers: bool,
}

/// Each use of a flag, as its piece's name and the text after the `=`.
fn named<'a>(flag: &str, form: &str, values: &'a [String]) -> Result<Vec<(&'a str, &'a str)>> {
    let split = |text: &'a String| {
        text.split_once('=').with_context(|| format!("--{flag} {text:?} is not {form}"))
    };
    values.iter().map(split).collect()
}

fn zone(board: &Board, text: &str) -> Result<Zone> {
    let (corner, opposite) = text.split_once('-').unwrap_or((text, text));
    board
        .zone(corner, opposite)
        .with_context(|| format!("zone {text:?}, which must be such as d1-f3"))
}

impl Pieces {
    pub fn variant(&self) -> Result<Option<Variant>> {
        ensure!(
            self.config.config.is_none() || self.variant.is_some(),
            "--config needs a --variant"
        );
        self.variant.as_ref().map(|name| self.config.variant(name)).transpose()
    }

    pub fn module(&self, options: &Options, variant: Option<&Variant>) -> Result<Module> {
        if let Some(variant) = variant {
            return Ok(variant.pieces(self.attackers)?);
        }
        ensure!(
            !self.described.is_empty(),
            "pieces needs a --piece, such as --piece cannon=pR, or a --variant"
        );
        ensure!(options.sides.is_some(), "pieces needs --width and --height, or --size");
        let board = options.board(Scope::Board)?;
        let described = named("piece", "NAME=BETZA, as cannon=pR is", &self.described)?;
        let within = named("within", "NAME=ZONE, as general=d1-f3 is", &self.within)?;
        let moves_in =
            named("moves-in", "NAME=ZONE:BETZA, as soldier=a6-i10:sW is", &self.moves_in)?;
        for (name, _) in within.iter().chain(&moves_in) {
            ensure!(
                described.iter().any(|piece| piece.0 == *name),
                "{name:?} has a zone, but no --piece has that name"
            );
        }
        let mut pieces = Vec::new();
        for (name, betza) in described {
            let zones =
                within.iter().filter(|one| one.0 == name).map(|(_, text)| zone(&board, text));
            let piece =
                Piece::new(name, betza).with_context(|| format!("--piece {name}={betza}"))?;
            let mut piece = piece.within(&zones.collect::<Result<Vec<Zone>>>()?);
            for (_, text) in moves_in.iter().filter(|one| one.0 == name) {
                let Some((corners, more)) = text.split_once(':') else {
                    bail!(
                        "--moves-in {name}={text} needs a colon and the moves, as soldier=a6-i10:sW has"
                    );
                };
                piece = piece.with_moves_in(&zone(&board, corners)?, more)?;
            }
            piece = if self.colours { piece.with_colours() } else { piece };
            pieces.push(if self.attackers { piece.with_attackers() } else { piece });
        }
        Ok(board.pieces(&pieces)?)
    }

    /// The flags that were given, each after a space.
    pub fn flags(&self) -> String {
        let config = self
            .config
            .config
            .as_ref()
            .and_then(|path| path.file_name())
            .map(|name| name.display());
        let mut flags = flag("variant", self.variant.as_ref()) + &flag("config", config);
        for (flag, values) in
            [("piece", &self.described), ("within", &self.within), ("moves-in", &self.moves_in)]
        {
            for value in values {
                flags += &format!(
                    " --{flag} {}",
                    value.split_whitespace().collect::<Vec<_>>().join("-")
                );
            }
        }
        flags
            + if self.colours { " --colours" } else { "" }
            + if self.attackers { " --attackers" } else { "" }
    }
}
