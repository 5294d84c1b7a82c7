//! `rookfive gomoku match`.

mod process;
mod referee;
mod tally;

use super::input::{Setting, Source};
use crate::output::{self, BOLD, printable};
use crate::{files, parallel};
use anyhow::{Context, Result, ensure};
use referee::{Ending, Entrant, Played};
use rookfive::engine::balanced_opening;
use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{Board, Stone};
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;
use tally::{Sprt, Tally};

#[derive(clap::Args)]
pub struct Arguments {
    /// The first engine's command, from whose side the result is given
    a: String,
    /// The second engine's command
    b: String,
    #[command(flatten)]
    setting: Setting,
    /// A file of openings, each played from both sides [default: balanced openings made from --seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The number of games [default: two for each opening, or 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Milliseconds for each move
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u32,
    /// Milliseconds for each of B's moves, if not the same
    #[arg(long, value_name = "N")]
    time_ms_b: Option<u32>,
    /// How late a move may be before it loses the game
    #[arg(long, value_name = "N", default_value_t = 1000)]
    tolerance_ms: u32,
    /// Call a game drawn after this many moves [default: when the board is full]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Stop once the games tell between A being ELO0 and ELO1 stronger, with 5% error
    #[arg(long, value_name = "ELO0,ELO1")]
    sprt: Option<Sprt>,
    /// How many games run at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parallel::thread_count())]
    concurrency: usize,
    /// Chooses the made openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// The SGF file for the games [default: the first free match-N.sgf]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
}

impl Arguments {
    pub fn run(self, json: bool) -> Result<()> {
        let entrant = |command: &str, time: u32| {
            Entrant::new(
                command,
                Duration::from_millis(time.into()),
                Duration::from_millis(self.tolerance_ms.into()),
            )
        };
        let entrants = [
            entrant(&self.a, self.time_ms)?,
            entrant(&self.b, self.time_ms_b.unwrap_or(self.time_ms))?,
        ];
        let (rule, openings) = (self.setting.rule.unwrap_or_default(), self.read_openings()?);
        let games =
            self.games.map_or(if openings.is_empty() { 20 } else { 2 * openings.len() }, |games| {
                games as usize
            });
        let path = self.save.clone().map_or_else(|| files::unused_name("match"), Ok)?;
        process::end_all_on_interrupt()?;
        entrants.iter().try_for_each(Entrant::try_out)?;
        files::write(&path, "", self.force)?;
        let mut file = std::fs::File::options().append(true).open(&path)?;

        let (bar, mut tally, mut forfeits) =
            (output::progress(games, "games"), Tally::default(), [0; 2]);
        let play = |number: usize| {
            let opening = if openings.is_empty() {
                self.made_opening(number / 2)
            } else {
                openings[number / 2 % openings.len()].clone()
            };
            let players = [&entrants[number % 2], &entrants[1 - number % 2]];
            (
                number,
                referee::play(players, opening.game(rule), self.max_moves.unwrap_or(usize::MAX)),
            )
        };
        parallel::in_order(
            self.concurrency,
            0..games,
            play,
            |(number, Played { record, ending })| {
                let a = Stone::ALL[number % 2];
                file.write_all(record.write(Format::Sgf)?.as_bytes())
                    .with_context(|| format!("cannot write {}", path.display()))?;
                if let Ending::Forfeit(loser, reason) = &ending {
                    forfeits[usize::from(*loser != a)] += 1;
                    bar.suspend(|| {
                        output::warn(format!(
                            "game {}: {} forfeits: {reason}",
                            number + 1,
                            if *loser == a { "A" } else { "B" }
                        ))
                    });
                }
                tally.add(ending.winner().map(|winner| winner == a));
                bar.set_message(tally.to_string());
                bar.inc(1);
                Ok(self.sprt.is_none_or(|sprt| sprt.decision(&tally).is_none()))
            },
        )?;
        drop(bar);

        let sprt = self.sprt.map(|sprt| (sprt.log_likelihood_ratio(&tally), sprt.decision(&tally)));
        if json {
            return output::json(json!({
                "a": self.a, "b": self.b, "rule": rule, "games": tally.games(), "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
                "score": tally.score(), "elo": tally.elo(), "elo_error": tally.elo_error(), "forfeits": {"a": forfeits[0], "b": forfeits[1]},
                "sprt": sprt.map(|(llr, decision)| json!({"llr": llr, "accepted": decision})), "file": path.to_string_lossy(),
            }));
        }
        let mut text = format!(
            "A: {}\nB: {}\n{} games, {rule} rule\n{BOLD}A: {tally}{BOLD:#}\n",
            printable(&self.a),
            printable(&self.b),
            tally.games()
        );
        text.extend(
            (forfeits != [0; 2])
                .then(|| format!("Forfeits: {} by A, {} by B\n", forfeits[0], forfeits[1])),
        );
        text.extend(sprt.map(|(llr, decision)| {
            format!(
                "SPRT: log-likelihood ratio {llr:.2}, {} accepted\n",
                decision.unwrap_or("neither")
            )
        }));
        output::text(text + &format!("The games are in {}\n", printable(&path.to_string_lossy())))
    }

    fn read_openings(&self) -> Result<Vec<Record>> {
        let Some(source) = self.openings.as_deref().map(Source) else { return Ok(Vec::new()) };
        let check = |(number, record): (usize, Result<Record>)| {
            let playable = record.and_then(|record| {
                ensure!(
                    record.game(self.setting.rule.unwrap_or_default()).outcome().is_none(),
                    "the game is already over"
                );
                Ok(record)
            });
            playable.with_context(|| format!("{}, opening {number}", source.name()))
        };
        let needed = self.games.map_or(50_000, |games| games.div_ceil(2).min(50_000) as usize);
        source.games(self.setting.size, None).take(needed).map(check).collect()
    }

    fn made_opening(&self, pair: usize) -> Record {
        let mut record = Record::new(Board::new(self.setting.size), Stone::X);
        let moves = balanced_opening(
            self.setting.size,
            self.setting.rule.unwrap_or_default(),
            u64::from(self.seed) << 32 | pair as u64,
        );
        moves
            .into_iter()
            .for_each(|point| record.push(point).expect("an opening's moves are on vacant points"));
        record
    }
}
