//! `rookfive gomoku puzzles`.

use super::collection::{self, Place, Reporter, Ruled};
use super::input::Choice;
use super::saving;
use super::setting::Setting;
use crate::files::Inputs;
use crate::named::{Named, one_of};
use crate::output::{self, BOLD, Format, spaced};
use crate::{range, signals, threads};
use anyhow::Result;
use indicatif::ProgressBar;
use rookfive::draw::{printable, worksheet};
use rookfive::engine::{Kind, Puzzle, PuzzleFinder};
use rookfive::gomoku::record::{self, Record};
use rookfive::in_order;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(clap::Args)]
pub struct Arguments {
    /// Game files or folders of them, - for standard input, or one game's moves
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    setting: Setting,
    /// Write the workbook: an SGF with each puzzle's stones, task and solutions
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Only wins of this kind
    #[arg(long, value_parser = one_of(&[("fours", Kind::Fours), ("threes", Kind::Threes)]))]
    kind: Option<Named<Kind>>,
    /// Only wins of this many plies, the five included, such as 7, 5..9 or 5..
    #[arg(long, value_name = "RANGE", value_parser = range::parse)]
    plies: Option<RangeInclusive<usize>>,
    /// Only puzzles with one first move
    #[arg(long)]
    unique: bool,
    /// Only wins that the player missed
    #[arg(long)]
    missed: bool,
    /// Stop after this many puzzles
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
    /// The nodes in which a puzzle must be settled; more find longer ones
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    nodes: u64,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads::parser())]
    threads: Option<usize>,
}

struct Found<'a> {
    place: Place<'a>,
    puzzle: Puzzle,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let inputs = Inputs::find(&self.inputs, record::files_in)?;
        if let Some(path) = &self.output {
            saving::check_sgf(path, self.force, "a workbook", &inputs.paths)?;
        }
        let stop = signals::stop_flag()?;
        let bar = output::progress(inputs.paths.len(), "files");
        let mut reporter = Reporter::new(&inputs, &bar);
        let choice = Choice { setting: self.setting, ..Choice::default() };
        let found =
            self.find(collection::games(&inputs, &choice, &bar), &bar, &mut reporter, &stop)?;
        bar.finish_and_clear();

        let written = self.output.as_deref().filter(|_| !found.is_empty());
        if let Some(path) = written {
            let workbook = found.iter().map(|found| found.record().write(record::Format::Sgf));
            saving::write(path, &workbook.collect::<Result<String, _>>()?, self.force)?;
        } else if self.output.is_some() {
            output::warn("no puzzle was found, so no file is written");
        }
        match format {
            Format::Json => output::json(json!({
                "puzzles": found.iter().map(Found::json).collect::<Vec<_>>(),
                "file": written.map(Path::to_string_lossy),
            })),
            Format::Svg => output::raw(worksheet(found.iter().map(|found| &found.puzzle))),
            Format::Text => output::text(text(&found, reporter.read)),
        }?;
        signals::exit_if_set(&stop);
        reporter.finish("searched")
    }

    fn find<'a>(
        &self,
        games: impl Iterator<Item = (Place<'a>, Result<Ruled>)> + Send,
        bar: &ProgressBar,
        reporter: &mut Reporter<'a>,
        stop: &AtomicBool,
    ) -> Result<Vec<Found<'a>>> {
        let search = |(place, record): (Place<'a>, Result<Ruled>)| {
            let mut finder = PuzzleFinder::new(self.nodes);
            finder.kind = self.kind.map(|kind| kind.1);
            let puzzles = record
                .iter()
                .flat_map(|game| finder.find(&game.record, game.rule))
                .collect::<Vec<_>>();
            (place, record, puzzles)
        };
        let limit = self.limit.map_or(usize::MAX, NonZeroUsize::get);
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        std::thread::scope(|scope| {
            let threads = threads::for_cores(self.threads);
            for (place, record, puzzles) in in_order(scope, threads, games, search)? {
                reporter.take(&place, record);
                let new = puzzles
                    .into_iter()
                    .filter(|puzzle| self.wants(puzzle) && seen.insert(puzzle.key()));
                found.extend(new.map(|puzzle| Found { place: place.clone(), puzzle }));
                bar.set_message(format!("{} puzzles in {} games", found.len(), reporter.read));
                if found.len() >= limit || stop.load(Relaxed) {
                    break;
                }
            }
            anyhow::Ok(())
        })?;
        found.truncate(limit);
        Ok(found)
    }

    fn wants(&self, puzzle: &Puzzle) -> bool {
        self.plies.as_ref().is_none_or(|plies| plies.contains(&puzzle.plies))
            && (!self.unique || puzzle.solutions.len() == 1)
            && (!self.missed || puzzle.missed)
    }
}

impl Found<'_> {
    fn origin(&self) -> String {
        format!("{}, ply {}", self.place, self.puzzle.ply)
    }

    fn record(&self) -> Record {
        let mut record = self.puzzle.record();
        let missed = if self.puzzle.missed { ", where it was missed" } else { "" };
        record.set_comment(&format!("{}.\nFrom {}{missed}.", self.puzzle.task(), self.origin()));
        record
    }

    fn json(&self) -> Value {
        let Self { place, puzzle } = self;
        place.json(json!({
            "ply": puzzle.ply,
            "to_move": puzzle.position.to_move(),
            "kind": puzzle.kind.to_string(),
            "plies": puzzle.plies,
            "first_moves": puzzle.first_moves(),
            "missed": puzzle.missed,
        }))
    }
}

fn text(found: &[Found<'_>], games: usize) -> String {
    const FIRST_MOVES: &str = "first moves";
    let first_moves = |found: &Found<'_>| spaced(found.puzzle.first_moves());
    let width =
        found.iter().map(|found| first_moves(found).len()).fold(FIRST_MOVES.len(), usize::max);
    let row = |(number, found): (usize, &Found<'_>)| {
        let Puzzle { position, kind, plies, missed, .. } = &found.puzzle;
        let missed = if *missed { "missed" } else { "" };
        let first_moves = first_moves(found);
        format!(
            "{number:>4}  {} {kind:6} {plies:>5}  {missed:6}  {first_moves:width$}  {}\n",
            position.to_move(),
            printable(&found.origin())
        )
    };
    let rows: String = (1..).zip(found).map(row).collect();
    let heading = if found.is_empty() {
        String::new()
    } else {
        format!("      win by   plies          {FIRST_MOVES:width$}  from\n")
    };
    format!("{BOLD}{heading}{BOLD:#}{rows}Puzzles: {}. Games searched: {games}.\n", found.len())
}
