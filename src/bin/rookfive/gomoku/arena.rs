//! `rookfive gomoku match`.

use super::saver::Saver;
use super::seed;
use super::setting::Setting;
use super::source::Source;
use crate::output::{self, BOLD};
use crate::{files, signals, threads};
use anyhow::{Context, Result, ensure};
use rookfive::arena::{Entrant, Log, Match, Played, Side, Sprt, Stop, Tally};
use rookfive::draw::printable;
use rookfive::gomoku::Rule;
use rookfive::gomoku::record::{Format, ReadError, Record};
use serde_json::{Value, json};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The most openings that are read from a file.
const MOST_OPENINGS: usize = 50_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The first engine's command, from whose side the result is given. A path runs in its own folder
    a: String,
    /// The second engine's command
    b: String,
    #[command(flatten)]
    setting: Setting,
    /// A file of openings, each played from both sides [default: balanced openings made from --seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The number of games [default: two for each opening; or with made openings 20, or until --sprt answers]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Call a game drawn after this many moves [default: when the board is full]
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Stop once the games tell between A being ELO0 and ELO1 stronger, with 5% error
    #[arg(long, value_name = "ELO0,ELO1", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// How many games run at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads::parser())]
    concurrency: usize,
    /// Chooses the made openings [default: a new one, or with --resume the file's]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The SGF file for the games [default: the first free match-N.sgf]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save")]
    force: bool,
    /// Go on with the match in that file, where only --games and --concurrency may change
    #[arg(long, requires = "save", conflicts_with = "force")]
    resume: bool,
    /// Add every line to and from the engines to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits and settings")]
struct Limits {
    /// Milliseconds for each move [default: 1000, if there is no other limit]
    #[arg(long, value_name = "N")]
    time_ms: Option<u32>,
    /// Milliseconds for each of B's moves, if not the same
    #[arg(long, value_name = "N")]
    time_ms_b: Option<u32>,
    /// Milliseconds for each engine's whole game
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    clock_ms: Option<u32>,
    /// Milliseconds that each move adds to the clock
    #[arg(long, value_name = "N", default_value_t = 0, requires = "clock_ms")]
    increment_ms: u32,
    /// Nodes for each move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How far a move or a clock may overrun before it loses the game
    #[arg(long, value_name = "N", default_value_t = 1000)]
    tolerance_ms: u32,
    /// An INFO setting for A, such as thread_num=2; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = option)]
    option_a: Vec<String>,
    /// An INFO setting for B
    #[arg(long, value_name = "KEY=VALUE", value_parser = option)]
    option_b: Vec<String>,
}

/// The setting as the protocol has it, `KEY VALUE`.
fn option(text: &str) -> Result<String> {
    let parts = text.split_once('=').filter(|(key, _)| key.split_whitespace().count() == 1);
    let (key, value) = parts.context("give a key and a value, such as thread_num=2")?;
    Ok(format!("{} {}", key.trim(), value.trim().replace(['\r', '\n'], " ")))
}

fn sprt(text: &str) -> Result<Sprt> {
    let (low, high) = text.split_once(',').context("give two Elo differences, such as 0,10")?;
    Sprt::new(low.trim().parse()?, high.trim().parse()?)
        .context("the first difference must be the lower")
}

fn milliseconds(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

impl Limits {
    fn entrant(&self, command: &str, turn: Option<u32>, options: &[String]) -> Result<Entrant> {
        let mut entrant = Entrant::new(command)?;
        entrant.turn = turn.map(milliseconds);
        entrant.clock = self.clock_ms.map(milliseconds);
        entrant.increment = milliseconds(self.increment_ms);
        entrant.nodes = self.nodes;
        entrant.tolerance = milliseconds(self.tolerance_ms);
        entrant.options = options.into();
        Ok(entrant)
    }
}

impl Arguments {
    pub fn run(self, json: bool) -> Result<()> {
        let path = self.save.clone().map_or_else(|| files::unused_name("match", "sgf"), Ok)?;
        self.check_names(&path)?;
        let openings = self.read_openings()?;
        let first = self.resume.then(|| Saver::first_game(&path)).flatten();
        let rule = self.rule(&openings, first.as_ref())?;
        let seed = self.seed.or_else(|| Match::seed_of(&first?)).unwrap_or_else(seed::draw);
        let mut contest = self.contest(rule, seed, openings)?;
        let interrupt = contest.interrupt.clone();
        signals::on_ending(move || interrupt.trigger())?;
        contest.try_out()?;

        let mut tally = Tally::default();
        let mut saver = match self.resume {
            true => recall(&mut contest, &path, &mut tally)?,
            false => Saver::empty(&path, self.force)?,
        };
        if let Some(log) = &self.log {
            contest.log = Log::new(files::append(log)?);
        }

        let bar = match contest.most_games() {
            Some(games) => output::progress(games, "games"),
            None => output::spinner("playing"),
        };
        let stop = contest.run(&mut tally, |played: &Played, tally: &Tally| {
            saver.append(&played.record).map_err(|error| io::Error::other(format!("{error:#}")))?;
            if let Some((side, comment)) = played.forfeit.zip(played.record.comment()) {
                let (_, cause) = comment.split_once(' ').unwrap_or_default();
                bar.suspend(|| output::warn(format!("game {}: {side} {cause}", tally.games())));
            }
            bar.set_message(tally.to_string());
            bar.set_position(tally.games() as u64);
            Ok(())
        })?;
        drop(bar);

        if stop == Stop::Openings && self.sprt.is_some() {
            output::warn(
                "the openings ran out before the test had an answer; give more, or pass --games to repeat them",
            );
        }
        if stop == Stop::Forfeits {
            output::warn(format!(
                "the match stopped after {} forfeits in a row, and shows nothing of strength; mend the engine, \
                 or raise --tolerance-ms",
                Match::MOST_FORFEITS
            ));
        }
        if json {
            output::json(self.json(rule, seed, &tally, stop, &path))
        } else {
            output::text(self.text(rule, &tally, stop, &path))
        }?;
        if stop == Stop::Interrupted {
            std::process::exit(signals::INTERRUPTED);
        }
        Ok(())
    }

    /// Refuses one file for two jobs.
    fn check_names(&self, saved: &Path) -> Result<()> {
        for written in [saved].into_iter().chain(self.log.as_deref()) {
            let is_read =
                self.openings.as_ref().is_some_and(|openings| files::is_same(openings, written));
            ensure!(!is_read, "{} holds the openings; choose another name", written.display());
        }
        let is_log = self.log.as_ref().is_some_and(|log| files::will_be_same(log, saved));
        ensure!(
            !is_log,
            "--log and --save are both {}; give the log another name",
            saved.display()
        );
        // A match that is resumed is SGF already, whatever its name.
        ensure!(
            self.resume || Format::of_path(saved) == Ok(Format::Sgf),
            "cannot write {}: a match is saved as SGF; end the name in .sgf",
            saved.display()
        );
        Ok(())
    }

    fn contest(&self, rule: Rule, seed: u32, openings: Vec<Record>) -> Result<Match> {
        let limits = &self.limits;
        let a = limits.entrant(&self.a, limits.time_ms, &limits.option_a)?;
        let b = limits.entrant(&self.b, limits.time_ms_b.or(limits.time_ms), &limits.option_b)?;
        let mut contest = Match::new([a, b]);
        contest.rule = rule;
        contest.openings = openings;
        contest.size = self.setting.size();
        contest.seed = seed;
        contest.games = self.games.map(|games| games as usize);
        contest.max_moves = self.max_moves;
        contest.sprt = self.sprt;
        contest.concurrency = self.concurrency;
        Ok(contest)
    }

    /// The rule of the whole match: the flag's, the openings', or that of the game that it resumes from.
    fn rule(&self, openings: &[Record], resumed: Option<&Record>) -> Result<Rule> {
        if let Some(rule) = self.setting.rule {
            return Ok(rule);
        }
        let mut named = openings.iter().chain(resumed).filter_map(|record| record.rule());
        let rule = named.next().unwrap_or_default();
        ensure!(
            named.all(|other| other == rule),
            "the openings or the saved games name different rules; choose one with --rule"
        );
        Ok(rule)
    }

    fn read_openings(&self) -> Result<Vec<Record>> {
        let Some(source) = self.openings.as_deref().map(Source) else { return Ok(Vec::new()) };
        let check = |(number, record): (usize, Result<Record, ReadError>)| {
            let playable = || {
                let record = record?;
                let game = record.game(self.setting.rule_for(&record)?);
                ensure!(game.outcome().is_none(), "the game is already over");
                source.warn(&record.warnings, number == 1);
                Ok(record)
            };
            playable().with_context(|| format!("{}, opening {number}", source.name()))
        };
        let needed =
            self.games.map_or(MOST_OPENINGS, |games| MOST_OPENINGS.min(games.div_ceil(2) as usize));
        let openings = source.open(self.setting, true).with_context(|| source.name())?;
        (1..).zip(openings).take(needed).map(check).collect()
    }

    fn json(&self, rule: Rule, seed: u32, tally: &Tally, stop: Stop, path: &Path) -> Value {
        let sprt = self.sprt.map(|sprt| {
            let accepted = accepted(sprt, tally, stop);
            json!({"llr": sprt.log_likelihood_ratio(tally), "accepted": accepted})
        });
        let [a_ms, b_ms] = tally.times.map(|times| {
            json!({"mean": in_milliseconds(times.mean()), "max": in_milliseconds(times.longest)})
        });
        json!({
            "a": self.a,
            "b": self.b,
            "rule": rule,
            "seed": self.openings.is_none().then_some(seed),
            "games": tally.games(),
            "wins": tally.wins,
            "draws": tally.draws,
            "losses": tally.losses,
            "score": tally.score(),
            "elo": tally.elo(),
            "elo_error": tally.elo_error(),
            "forfeits": {"a": tally.forfeits[0], "b": tally.forfeits[1]},
            "move_ms": {"A": a_ms, "B": b_ms},
            "sprt": sprt,
            "stopped_by": match stop {
                Stop::Openings => "openings",
                Stop::Decided => "sprt",
                Stop::Interrupted => "interrupt",
                Stop::Forfeits => "forfeits",
                _ => "games",
            },
            "file": path.to_string_lossy(),
        })
    }

    fn text(&self, rule: Rule, tally: &Tally, stop: Stop, path: &Path) -> String {
        let mut text = format!("A: {}\nB: {}\n", printable(&self.a), printable(&self.b));
        let cut_short = match stop {
            Stop::Interrupted => ", interrupted",
            Stop::Forfeits => ", stopped by a run of forfeits",
            _ => "",
        };
        text += &format!("{} games, {} rule{cut_short}\n", tally.games(), rule);
        text += &format!("{BOLD}A: {tally}{BOLD:#}\n");
        for (side, times) in Side::ALL.into_iter().zip(tally.times) {
            let mean = in_milliseconds(times.mean());
            let longest = in_milliseconds(times.longest);
            text += &format!("{side}'s moves: mean {mean:.0} ms, longest {longest:.0} ms\n");
        }
        let [by_a, by_b] = tally.forfeits;
        if by_a + by_b > 0 {
            text += &format!("Forfeits: {by_a} by A, {by_b} by B\n");
        }
        if let Some(sprt) = self.sprt {
            let ratio = sprt.log_likelihood_ratio(tally);
            let accepted = accepted(sprt, tally, stop).unwrap_or("neither".into());
            text += &format!("SPRT: log-likelihood ratio {ratio:.2}, {accepted} accepted\n");
        }
        text + &format!("The games are in {}\n", printable(&path.to_string_lossy()))
    }
}

/// The name of the hypothesis that the games support.
fn accepted(sprt: Sprt, tally: &Tally, stop: Stop) -> Option<String> {
    sprt.decision(tally)
        .filter(|_| stop != Stop::Forfeits)
        .map(|hypothesis| format!("{hypothesis:?}"))
}

fn recall(contest: &mut Match, path: &Path, tally: &mut Tally) -> Result<Saver> {
    let mut is_checked = false;
    let saver = Saver::resume(path, |record| {
        is_checked |= Match::has_conditions(&record);
        Ok(contest.recall(record, tally)?)
    })?;
    if !is_checked && tally.games() > 0 {
        output::warn(format!(
            "{} does not record its limits, options or seed, so make sure that they are the same",
            path.display()
        ));
    }
    Ok(saver)
}

/// To a tenth.
fn in_milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 10_000.0).round() / 10.0
}
