//! Analysing every move of a game.

#[cfg(feature = "records")]
mod annotate;
mod defence;
mod segment;

use super::limits::Budget;
use super::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Point, Stone};
#[cfg(feature = "records")]
use crate::gomoku::{Rule, record::Record};
#[cfg(feature = "records")]
pub use annotate::Annotations;
pub use defence::BestTry;
use segment::Segment;
use std::fmt;

/// The search for the best try gets `DEFENCE_FACTOR` times the limits of one position, and at least
/// `LEAST_DEFENCE_NODES`.
const DEFENCE_FACTOR: u32 = 40;
const LEAST_DEFENCE_NODES: u64 = 4_000;

/// How bad a move was, by the fall in its player's win rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Mark {
    /// The win rate fell by at least 10 percentage points.
    Inaccuracy,
    /// The win rate fell by at least 20 percentage points.
    Mistake,
    /// The win rate fell by at least 30 percentage points.
    Blunder,
}

impl Mark {
    fn of(fall: f64) -> Option<Self> {
        match fall {
            0.3.. => Some(Self::Blunder),
            0.2.. => Some(Self::Mistake),
            0.1.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

/// Writes `inaccuracy`, `mistake` or `blunder`.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

/// A move of a game, and what the engine makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move's number in the game, from 1, with passes counted.
    pub ply: usize,
    /// The player who made the move.
    pub player: Stone,
    /// The point of the move.
    pub point: Point,
    /// The engine's analysis of the position before the move, from the player's side.
    pub analysis: Analysis,
    /// How bad the move was, if it was bad. The engine's own choice is never marked.
    pub mark: Option<Mark>,
    /// A forced win that the player had before the move, if the engine found none after it.
    pub missed_win: Option<Vec<Point>>,
    /// The opponent's forced win after the move, if the opponent had none before it.
    pub allowed_win: Option<Vec<Point>>,
    /// The best try in place of this move, if it is the move that lost the game.
    pub defence: Option<BestTry>,
}

/// The engine's view of a whole game. It knows only the wins that its searches find.
///
/// A proof carries to the positions before and after it, so neighbouring moves agree on who wins and how fast.
///
/// ```
/// use rookfive::engine::{Engine, Limits, Review};
/// use rookfive::gomoku::{Game, Rule, Size};
///
/// let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
/// for point in "h8 h9 i8 i9 j8 a1 k8 g8 l8".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// let review = Review::new(&game, &mut Engine::new(), &Limits::new().with_nodes(300), || {});
/// assert_eq!(review.losing_move().unwrap().point, "a1".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    /// The game's segments, which its passes separate.
    games: Vec<Game>,
    moves: Vec<ReviewedMove>,
    /// The index of the losing move in `moves`.
    losing: Option<usize>,
    win_rates: Vec<f64>,
    unsearched: usize,
}

impl Review {
    /// The default number of nodes for each position. With it a review takes a few seconds, and the best try about five
    /// more.
    pub const USUAL_NODES: u64 = 100_000;

    /// Reviews a game. Each position is searched within the limits, and `progress` is called after each. Moves after
    /// the end of the game are left out. The search for the best try then gets up to 40 times the limits.
    pub fn new(
        game: &Game,
        engine: &mut Engine,
        limits: &Limits,
        mut progress: impl FnMut(),
    ) -> Self {
        let numbers = Vec::from_iter(1..=game.moves().len());
        Self::of(vec![game.clone()], &numbers, engine, limits, &mut progress)
    }

    /// Reviews a record's whole main line, as [`new`](Self::new) does a game. Moves before a pass are included.
    #[cfg(feature = "records")]
    pub fn of_record(
        record: &Record,
        rule: Rule,
        engine: &mut Engine,
        limits: &Limits,
        mut progress: impl FnMut(),
    ) -> Self {
        let games: Vec<Game> = record.games_to_the_end(rule).collect();
        let numbers = Vec::from_iter(record.all_plies_before().iter().map(|before| before + 1));
        Self::of(games, &numbers, engine, limits, &mut progress)
    }

    /// `numbers` has the ply of each move of the games.
    fn of(
        games: Vec<Game>,
        numbers: &[usize],
        engine: &mut Engine,
        limits: &Limits,
        progress: &mut dyn FnMut(),
    ) -> Self {
        let limits = &limits.clone().brief();
        let search = |mut game: Game| {
            game.rewind(game.ended_at().unwrap_or(usize::MAX));
            Segment::new(game, engine, limits, progress)
        };
        let mut segments: Vec<Segment> = games.into_iter().rev().map(search).collect();
        segments.reverse();
        let deciding = find_defence(&mut segments, engine, limits);

        let mut review = Self {
            games: Vec::new(),
            moves: Vec::new(),
            losing: None,
            win_rates: Vec::new(),
            unsearched: 0,
        };
        for (place, segment) in segments.iter().enumerate() {
            let first = review.moves.len();
            review.add(segment, &numbers[first..], engine, limits);
            let loses = |reviewed: &ReviewedMove| {
                Some(!reviewed.player) == segment.winner() && reviewed.allowed_win.is_some()
            };
            if place == deciding {
                review.losing =
                    review.moves[first..].iter().rposition(loses).map(|index| first + index);
            }
        }
        review
    }

    fn add(&mut self, segment: &Segment, numbers: &[usize], engine: &mut Engine, limits: &Limits) {
        let rate = |plies: usize| segment.stages[plies].win_rate(Stone::X);
        for (index, &number) in numbers.iter().enumerate().take(segment.game.moves().len()) {
            let mut reviewed = segment.judge(index, number);
            for (plies, line) in
                [(index, &mut reviewed.missed_win), (index + 1, &mut reviewed.allowed_win)]
            {
                if let Some(line) = line {
                    let game = segment.position(plies);
                    engine.play_out(&game, game.to_move(), line, &mut Budget::new(limits));
                }
            }
            self.win_rates.resize(number, rate(index));
            self.win_rates.push(rate(index + 1));
            self.moves.push(reviewed);
            if !segment.stages[index].is_searched {
                self.unsearched = self.moves.len();
            }
        }
        if self.win_rates.is_empty() {
            self.win_rates.push(rate(0));
        }
        self.games.push(segment.game.clone());
    }

    /// The reviewed game, up to its end. If the record had passes, this holds only the moves after the last pass.
    pub fn game(&self) -> &Game {
        self.games.last().expect("a review has a game")
    }

    /// The reviewed moves, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The move that lost the game: the last one that gave the final winner a forced win.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        self.moves.get(self.losing?)
    }

    /// X's expected score in each position, from the one before the first move to the last. A move's
    /// [`ply`](ReviewedMove::ply) is the index of the position after it.
    pub fn win_rates(&self) -> &[f64] {
        &self.win_rates
    }

    /// How many moves at the start of the game were not searched, because the stop flag was set. A review works
    /// backward from the end.
    pub fn unsearched(&self) -> usize {
        self.unsearched
    }

    /// The game as it stood before one of the reviewed [`moves`](Self::moves).
    pub fn position_before(&self, reviewed: &ReviewedMove) -> Game {
        let mut plies = self.moves.partition_point(|other| other.ply < reviewed.ply);
        for game in &self.games {
            if plies < game.moves().len() {
                let mut game = game.clone();
                game.rewind(plies);
                return game;
            }
            plies -= game.moves().len();
        }
        self.game().clone()
    }
}

/// Looks for the best try, and returns the index of the segment in which the game was decided.
fn find_defence(segments: &mut [Segment], engine: &mut Engine, limits: &Limits) -> usize {
    let mut whole = limits.clone().scaled(DEFENCE_FACTOR, 1);
    if whole.depth.take().is_some() {
        whole.nodes = Some(limits.expected_nodes().saturating_mul(DEFENCE_FACTOR.into()));
    }
    whole.nodes = whole.nodes.map(|nodes| nodes.max(LEAST_DEFENCE_NODES));
    let budget = &mut Budget::new(&whole);
    let mut place = segments.len() - 1;
    let winner = segments[place].winner();
    loop {
        segments[place].find_defence(engine, budget, &whole);
        let was_won_before =
            winner.is_some_and(|winner| segments[place].stages[0].win_of(winner).is_some());
        if place == 0 || !was_won_before || segments[place - 1].winner() != winner {
            return place;
        }
        place -= 1;
    }
}
