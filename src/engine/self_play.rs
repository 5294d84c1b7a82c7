//! Games of the engine against itself, to learn from.

use super::random::Random;
use super::{Engine, Limits};
use crate::gomoku::record::origins::SELF_PLAYER;
use crate::gomoku::record::{GameResult, Record};
use crate::gomoku::{Game, Outcome, Point, Rule, Size, Stone, Threat};

/// An opening is drawn again, up to this many times, while it leans further than this to one side.
const OPENING_TRIES: usize = 12;
const OPENING_LEAN: i32 = 200;
/// One calm move in this many is played by chance, since a search also meets what good play avoids.
const STRAY_ODDS: usize = 24;
/// A game is drawn at this length, as little is learnt from filling the board.
const LONGEST: usize = 120;

/// Plays seeded games, and records each move's evaluation.
///
/// A searched move has SGF's property `V`: the evaluation before it, from X's side. The opening's
/// moves have none, nor have the few that are played by chance. `GN` holds the seed.
///
/// ```
/// use rookfive::engine::SelfPlay;
/// use rookfive::gomoku::{Rule, Size};
///
/// let games = SelfPlay::new(Size::STANDARD, Rule::Renju, 300);
/// assert_eq!(games.game(1, 7), games.game(1, 7));
/// assert_eq!(games.place_of(&games.game(1, 7)), Ok((1, 7)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    size: Size,
    rule: Rule,
    nodes: u64,
}

impl SelfPlay {
    /// Self-play that searches this many nodes for each move.
    pub fn new(size: Size, rule: Rule, nodes: u64) -> Self {
        Self { size, rule, nodes }
    }

    /// Plays the game at an index of the run that a seed names. No two runs share a game. The game is the same on
    /// every machine, for one version of this crate.
    pub fn game(&self, run: u32, index: u32) -> Record {
        let seed = u64::from(run) << 32 | u64::from(index);
        let mut random = Random::new(seed, b"selfplay");
        let mut engine = Engine::new();
        let limits = Limits::for_play().with_nodes(self.nodes);
        let mut game = self.opening(&mut random, &mut engine, &limits);
        let mut evals = vec![None; game.moves().len()];
        while game.outcome().is_none() && game.moves().len() < LONGEST {
            let is_open = evals.last().is_some_and(|&eval| eval.is_some_and(is_undecided));
            let strays = is_open && random.below(STRAY_ODDS) == 0;
            let point = if strays && let Some(point) = stray(&game, &mut random) {
                evals.push(None);
                point
            } else {
                let found = engine.search(&game, &limits).expect("the board is not full");
                evals.push(Some(if game.to_move() == Stone::X { found.eval } else { -found.eval }));
                found.best
            };
            game.play(point).expect("the point is vacant");
        }
        self.record(&game, seed, &evals)
    }

    /// The run and the index of a saved game.
    ///
    /// # Errors
    /// The name of the setting in which the game differs from these: `size`, `rule` or `nodes`.
    pub fn place_of(&self, record: &Record) -> Result<(u32, u32), &'static str> {
        let is_ours = record.names()[0] == Some(self.player());
        match record.root_property("GN").and_then(|seed| seed.parse::<u64>().ok()) {
            _ if record.size() != self.size => Err("size"),
            _ if record.rule() != Some(self.rule) => Err("rule"),
            Some(seed) if is_ours => Ok(((seed >> 32) as u32, seed as u32)),
            _ => Err("nodes"),
        }
    }

    fn player(&self) -> String {
        format!("{SELF_PLAYER}{} nodes", self.nodes)
    }

    fn opening(&self, random: &mut Random, engine: &mut Engine, limits: &Limits) -> Game {
        let mut game = random.scatter(self.size, self.rule);
        for _ in 1..OPENING_TRIES {
            if engine.search(&game, limits).is_some_and(|found| found.eval.abs() <= OPENING_LEAN) {
                break;
            }
            game = random.scatter(self.size, self.rule);
        }
        game
    }

    fn record(&self, game: &Game, seed: u64, evals: &[Option<i32>]) -> Record {
        let mut record = Record::from(game);
        record.set_names([Some(self.player()), Some(self.player())]);
        let winner = game.outcome().and_then(Outcome::winner);
        record.set_result(Some(GameResult::of(winner)));
        record.add_property(0, "GN", &seed.to_string());
        for (ply, eval) in (1..).zip(evals) {
            if let Some(eval) = eval {
                record.add_property(ply, "V", &eval.to_string());
            }
        }
        record
    }
}

fn is_undecided(eval: i32) -> bool {
    eval.abs() < 4 * OPENING_LEAN
}

/// A plausible move at random, unless either player threatens to win.
fn stray(game: &Game, random: &mut Random) -> Option<Point> {
    let strongest = |point| game.threat(point, Stone::X).max(game.threat(point, Stone::O));
    if game.size().points().any(|point| strongest(point) >= Threat::FourThree) {
        return None;
    }
    let is_plausible =
        |&point: &Point| game.is_legal(point) && strongest(point) >= Threat::ClosedThree;
    let choices: Vec<Point> = game.size().points().filter(is_plausible).collect();
    (!choices.is_empty()).then(|| choices[random.below(choices.len())])
}
