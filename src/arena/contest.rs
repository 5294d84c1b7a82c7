//! A match: its openings, its games in order, and when it stops.

use super::conditions::Conditions;
use super::log::Log;
use super::process::Process;
use super::{Entrant, Interrupt, Played, Sprt, Tally};
use crate::engine::balanced_opening;
use crate::gomoku::record::Record;
use crate::gomoku::{Game, Rule, Size};
use crate::in_order;
use std::{io, thread};

/// The games of a match with made openings and no sequential test.
const DEFAULT_GAMES: usize = 20;

/// Why a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The games that were asked for have been played.
    Games,
    /// Every opening has been played from both sides.
    Openings,
    /// The sequential test has its answer.
    Decided,
    /// The match's [`Interrupt`] was triggered.
    Interrupted,
    /// [`Match::MOST_FORFEITS`] games in a row were forfeited, so an engine is broken, and the tally says
    /// nothing of its strength.
    Forfeits,
}

/// A match between two engines, which play each opening once with each colour.
pub struct Match {
    /// The engines A and B.
    pub entrants: [Entrant; 2],
    /// The rule of every game.
    pub rule: Rule,
    /// The openings to play, in order. If there are none, balanced ones are made as the match goes.
    pub openings: Vec<Record>,
    /// The board of the made openings.
    pub size: Size,
    /// The seed of the made openings.
    pub seed: u32,
    /// The number of games, if not the [`usual`](Self::most_games) one.
    pub games: Option<usize>,
    /// The moves after which a game is drawn.
    pub max_moves: Option<usize>,
    /// The test whose answer stops the match.
    pub sprt: Option<Sprt>,
    /// How many games run at once.
    pub concurrency: usize,
    /// Where the lines to and from the engines are written.
    pub log: Log,
    /// A handle that ends this match.
    pub interrupt: Interrupt,
    /// The pair of the last recalled game, and its opening as that game has it.
    recalled: Option<(usize, Game)>,
}

impl Match {
    /// A match stops after this many forfeits in a row.
    pub const MOST_FORFEITS: usize = 10;

    /// A freestyle match on 15×15, with balanced openings that are made as it goes.
    pub fn new(entrants: [Entrant; 2]) -> Self {
        Self {
            entrants,
            size: Size::STANDARD,
            rule: Rule::default(),
            openings: Vec::new(),
            seed: 0,
            games: None,
            max_moves: None,
            sprt: None,
            concurrency: 1,
            log: Log::default(),
            interrupt: Interrupt::default(),
            recalled: None,
        }
    }

    /// The most games that the match will play, or `None` if only the sequential test ends it. The usual number is two
    /// for each given opening, or else 20.
    pub fn most_games(&self) -> Option<usize> {
        match self.games {
            None if !self.openings.is_empty() => Some(2 * self.openings.len()),
            None if self.sprt.is_none() => Some(DEFAULT_GAMES),
            games => games,
        }
    }

    /// Starts and stops each engine once, so that one that cannot run is reported as an error and not as lost games.
    ///
    /// # Errors
    /// If either command cannot be started.
    pub fn try_out(&self) -> io::Result<()> {
        let start = |entrant| Process::start(entrant, &self.interrupt, Log::default()).map(drop);
        self.entrants.iter().try_for_each(start)
    }

    /// Adds a saved game of this match to its tally, so that [`run`](Self::run) goes on after it.
    ///
    /// # Errors
    /// If it was played by other engines, under other conditions, or from another of the given openings.
    /// A made opening is taken from the game, as another version of this crate may make others.
    pub fn recall(&mut self, record: Record, tally: &mut Tally) -> io::Result<()> {
        let index = tally.games();
        let differs = |what: &str| Err(io::Error::other(format!("game {} has {what}", index + 1)));
        let commands = self.entrants.each_ref().map(|entrant| Some(entrant.command.clone()));
        // Some files do not tell two engines of one name apart.
        if record.names() != self.names(index)
            && (record.names() != commands || commands[0] != commands[1])
        {
            return differs("other engines, or has them in another order");
        }
        if record.rule() != Some(self.rule) {
            return differs("another rule");
        }
        if let Some(changes) =
            Conditions::saved_in(&record).and_then(|saved| saved.changes_to(&self.conditions()))
        {
            let what =
                if changes.contains("--seed") { "another opening" } else { "other conditions" };
            return differs(&format!("{what}: {changes}"));
        }
        let Some(played) = Played::of(record, index) else { return differs("no result") };
        if self.openings.is_empty() && index.is_multiple_of(2) {
            let mut opening = Game::new(self.size, self.rule);
            let mut moves = played.record.moves()[..played.record.given_moves()].iter();
            if moves.try_for_each(|&point| opening.replay(point)).is_err() {
                return differs("another board");
            }
            self.recalled = Some((index / 2, opening));
        }
        let opening = Record::from(&self.opening(index / 2));
        if played.record.start() != opening.start()
            || !played.record.moves().starts_with(opening.moves())
        {
            return differs("another opening or board");
        }
        tally.add(&played);
        Ok(())
    }

    /// Whether a saved game records its limits and options, so that [`recall`](Self::recall) can check them. Files from
    /// older releases do not.
    pub fn has_conditions(record: &Record) -> bool {
        Conditions::saved_in(record).is_some()
    }

    /// The seed of a saved game's generated opening, if the game records it.
    pub fn seed_of(record: &Record) -> Option<u32> {
        Conditions::saved_in(record)?.get("seed")?.parse().ok()
    }

    fn conditions(&self) -> Conditions {
        let mut conditions = Conditions::of(&self.entrants);
        conditions.add("max-moves", self.max_moves);
        conditions.add("sprt", self.sprt);
        conditions.add("seed", Some(self.seed).filter(|_| self.openings.is_empty()));
        conditions
    }

    /// Plays the games that the tally does not have yet, and adds them to it. `each` is called with every new game, in
    /// order.
    ///
    /// # Errors
    /// If `each` fails, or the log cannot be written.
    pub fn run(
        self,
        tally: &mut Tally,
        each: impl FnMut(&Played, &Tally) -> io::Result<()>,
    ) -> io::Result<Stop> {
        let conditions = self.conditions();
        let play = |index| {
            let mut record = self.play(index, self.opening(index / 2));
            conditions.save_in(&mut record);
            Played::of(record, index).expect("the referee states a result")
        };
        let indices = tally.games()..self.most_games().unwrap_or(usize::MAX);
        if self.concurrency <= 1 || self.is_decided(tally) {
            return self.take(indices.map(play), tally, each);
        }
        thread::scope(|scope| {
            let games = in_order(scope, self.concurrency, indices, play)?;
            // However this ends, the games that were started ahead are not needed.
            let _ending = EndsEngines(&self.interrupt);
            self.take(games, tally, each)
        })
    }

    fn take(
        &self,
        mut games: impl Iterator<Item = Played>,
        tally: &mut Tally,
        mut each: impl FnMut(&Played, &Tally) -> io::Result<()>,
    ) -> io::Result<Stop> {
        // The test gives no answer in the middle of a run of forfeits.
        let mut forfeits = 0;
        while forfeits > 0 || !self.is_decided(tally) {
            if forfeits == Self::MOST_FORFEITS {
                return Ok(Stop::Forfeits);
            }
            let played = games.next();
            self.log.check()?;
            match played {
                _ if self.interrupt.is_triggered() => return Ok(Stop::Interrupted),
                Some(played) => {
                    forfeits = if played.forfeit.is_some() { forfeits + 1 } else { 0 };
                    tally.add(&played);
                    each(&played, tally)?;
                }
                None if self.games.is_none() && !self.openings.is_empty() => {
                    return Ok(Stop::Openings);
                }
                None => return Ok(Stop::Games),
            }
        }
        Ok(Stop::Decided)
    }

    fn is_decided(&self, tally: &Tally) -> bool {
        self.sprt.is_some_and(|sprt| sprt.decision(tally).is_some())
    }

    /// The opening of a pair of games.
    fn opening(&self, pair: usize) -> Game {
        if !self.openings.is_empty() {
            return self.openings[pair % self.openings.len()].game(self.rule);
        }
        if let Some((_, opening)) = self.recalled.as_ref().filter(|(last, _)| *last == pair) {
            return opening.clone();
        }
        let mut game = Game::new(self.size, self.rule);
        for point in
            balanced_opening(self.size, self.rule, u64::from(self.seed) << 32 | pair as u64)
        {
            game.replay(point).expect("an opening's moves are on vacant points");
        }
        game
    }
}

struct EndsEngines<'a>(&'a Interrupt);

impl Drop for EndsEngines<'_> {
    fn drop(&mut self) {
        self.0.trigger();
    }
}
