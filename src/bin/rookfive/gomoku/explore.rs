//! `rookfive gomoku explore`.

use super::collection::{self, Reporter, Ruled};
use super::input::Choice;
use super::setting::Setting;
use super::source::Source;
use crate::files::Inputs;
use crate::output::{self, BOLD, Format};
use anyhow::{Context, Result};
use rookfive::draw::{MoveCounts, Picture};
use rookfive::gomoku::record::{self, Explorer, NextMove, Results};
use rookfive::gomoku::{Game, Point, Stone};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Game files or folders of them, or - for standard input
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// The position, as moves or as a file [default: the empty board]
    #[arg(long, value_name = "MOVES")]
    at: Option<String>,
    #[command(flatten)]
    setting: Setting,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let inputs = Inputs::find(&self.inputs, record::files_in)?;
        let bar = output::progress(inputs.paths.len(), "files");
        let mut reporter = Reporter::new(&inputs, &bar);
        let choice = Choice { setting: self.setting, ..Choice::default() };
        let mut games = collection::games(&inputs, &choice, &bar)
            .filter_map(|(place, game)| reporter.take(&place, game))
            .peekable();
        // With no `--size`, it is the games' own board that is explored.
        let mut setting = self.setting;
        setting.size = setting.size.or(games.peek().map(|first| first.record.size()));
        let position = self.position(setting).context("--at")?;
        let mut explorer = Explorer::new(&position);
        let mut other_boards = BTreeMap::new();
        for Ruled { record, rule } in games {
            if record.size() != position.size() {
                *other_boards.entry(record.size()).or_insert(0) += 1;
            }
            explorer.add(&record, rule);
        }
        bar.finish_and_clear();
        for (size, games) in other_boards {
            output::warn(format!(
                "games on {size} are left out: {games}; --size {} explores those",
                size.side()
            ));
        }

        let next = explorer.next_moves();
        let counts: Vec<(Point, u64)> =
            next.iter().map(|next| (next.point, next.results.games)).collect();
        let picture = MoveCounts { board: position.board(), counts: &counts };
        let title = title(&explorer, &position, reporter.read);
        match format {
            Format::Json => output::json(json!({
                "games": explorer.results().games,
                "opening": explorer.opening(),
                "next": next.iter().map(next_json).collect::<Vec<_>>(),
            })),
            Format::Svg => output::raw(picture.svg(&[&title])),
            Format::Text => output::text(format!(
                "{BOLD}{title}{BOLD:#}\n{}{}",
                picture.colored_text(),
                table(&next, position.to_move())
            )),
        }?;
        reporter.finish("read")
    }

    fn position(&self, setting: Setting) -> Result<Game> {
        let rule = setting.rule.unwrap_or_default();
        let Some(at) = self.at.as_deref().filter(|at| !at.trim().is_empty()) else {
            return Ok(Game::new(setting.size(), rule));
        };
        let source = Source(at.as_ref());
        let record = source.games(setting, None).next().context("it holds no position")?.1?;
        source.warn(&record.warnings, true);
        Ok(record.game(rule))
    }
}

fn title(explorer: &Explorer, position: &Game, read: usize) -> String {
    let opening = explorer.opening().map_or(String::new(), |name| format!("{name}. "));
    let games = output::count(explorer.results().games);
    format!(
        "{opening}{games} of {} games reach this position. {} to move",
        output::count(read as u64),
        position.to_move()
    )
}

fn next_json(next: &NextMove) -> Value {
    let Results { games, x_wins, draws, o_wins, .. } = next.results;
    json!({
        "move": next.point,
        "games": games,
        "x_wins": x_wins,
        "draws": draws,
        "o_wins": o_wins,
        "no_result": next.results.no_result(),
        "opening": next.opening,
    })
}

fn table(next: &[NextMove], mover: Stone) -> String {
    let row = |next: &NextMove| {
        let Results { games, x_wins, draws, o_wins, .. } = next.results;
        let score =
            next.results.score(mover).map_or("-".into(), |score| format!("{:.0}%", 100.0 * score));
        let opening = next.opening.unwrap_or_default();
        format!(
            "{:4} {games:>7} {x_wins:>7} {draws:>7} {o_wins:>7} {:>10} {score:>9}  {opening}",
            next.point,
            next.results.no_result()
        )
        .trim_end()
        .to_owned()
            + "\n"
    };
    let heading = format!(
        "\n{BOLD}move   games  X wins   draws  O wins  no result  {mover} scores{BOLD:#}\n"
    );
    if next.is_empty() {
        String::new()
    } else {
        heading + &next.iter().map(row).collect::<String>()
    }
}
