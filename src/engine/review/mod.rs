//! Analysing every move of a game.

#[cfg(feature = "records")]
mod annotate;
mod course;
mod defence;

use super::limits::Budget;
use super::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Point, Stone};
#[cfg(feature = "records")]
use crate::gomoku::{Rule, record::Record};
#[cfg(feature = "records")]
pub use annotate::Annotations;
use course::Course;
pub use defence::BestTry;
use std::fmt;

/// The search for a defence gets this many times the limits of a position, and at least this many nodes.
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
    /// At least 10 points of 100.
    Inaccuracy,
    /// At least 20.
    Mistake,
    /// At least 30.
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
    /// Its place in the game, from 1, with passes counted.
    pub ply: usize,
    /// Who played it.
    pub player: Stone,
    /// Where it was played.
    pub point: Point,
    /// The position before it, from the player's side.
    pub analysis: Analysis,
    /// How bad it was. The engine's own choice is never marked.
    pub mark: Option<Mark>,
    /// The win that the player had before this move, and was not found to have after it.
    pub missed_win: Option<Vec<Point>>,
    /// The rival's win after this move, if the rival had none before it.
    pub allowed_win: Option<Vec<Point>>,
    /// For the losing move, the best try in its place.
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
    /// The stretches of the game between its passes.
    games: Vec<Game>,
    moves: Vec<ReviewedMove>,
    /// An index of `moves`.
    losing: Option<usize>,
    win_rates: Vec<f64>,
    unsearched: usize,
}

impl Review {
    /// The nodes for each position with which a review takes a few seconds, and its best try about five more.
    pub const USUAL_NODES: u64 = 100_000;

    /// Searches each position up to the end of the game, within the limits, and calls `progress`
    /// after each. Any moves after the end are left out. The best try then gets up to 40 times the limits.
    pub fn new(
        game: &Game,
        engine: &mut Engine,
        limits: &Limits,
        mut progress: impl FnMut(),
    ) -> Self {
        let numbers = Vec::from_iter(1..=game.moves().len());
        Self::of(vec![game.clone()], &numbers, engine, limits, &mut progress)
    }

    /// As [`new`](Self::new), for the whole of a record's main line, with the moves before any pass.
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
            Course::new(game, engine, limits, progress)
        };
        let mut courses: Vec<Course> = games.into_iter().rev().map(search).collect();
        courses.reverse();
        let deciding = find_defence(&mut courses, engine, limits);

        let mut review = Self {
            games: Vec::new(),
            moves: Vec::new(),
            losing: None,
            win_rates: Vec::new(),
            unsearched: 0,
        };
        for (place, course) in courses.iter().enumerate() {
            let first = review.moves.len();
            review.add(course, &numbers[first..], engine, limits);
            let loses = |reviewed: &ReviewedMove| {
                Some(!reviewed.player) == course.winner() && reviewed.allowed_win.is_some()
            };
            if place == deciding {
                review.losing =
                    review.moves[first..].iter().rposition(loses).map(|index| first + index);
            }
        }
        review
    }

    fn add(&mut self, course: &Course, numbers: &[usize], engine: &mut Engine, limits: &Limits) {
        let rate = |plies: usize| course.stages[plies].win_rate(Stone::X);
        for (index, &number) in numbers.iter().enumerate().take(course.game.moves().len()) {
            let mut reviewed = course.judge(index, number);
            for (plies, line) in
                [(index, &mut reviewed.missed_win), (index + 1, &mut reviewed.allowed_win)]
            {
                if let Some(line) = line {
                    let game = course.position(plies);
                    engine.play_out(&game, game.to_move(), line, &mut Budget::new(limits));
                }
            }
            self.win_rates.resize(number, rate(index));
            self.win_rates.push(rate(index + 1));
            self.moves.push(reviewed);
            if !course.stages[index].is_searched {
                self.unsearched = self.moves.len();
            }
        }
        if self.win_rates.is_empty() {
            self.win_rates.push(rate(0));
        }
        self.games.push(course.game.clone());
    }

    /// The game, up to its end. Of a record with passes, it has the moves after the last.
    pub fn game(&self) -> &Game {
        self.games.last().expect("a review has a game")
    }

    /// Its moves, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The last move that allowed a win to the player who has it at the end.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        self.moves.get(self.losing?)
    }

    /// X's expected score in each position, from the one before the first move to the last. A move's
    /// [`ply`](ReviewedMove::ply) is the index of the position after it.
    pub fn win_rates(&self) -> &[f64] {
        &self.win_rates
    }

    /// How many of the first moves had no search, as the limits' stop flag was set. A review works backward.
    pub fn unsearched(&self) -> usize {
        self.unsearched
    }

    /// The game before one of the [`moves`](Self::moves).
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

/// Looks for the defence, and returns the index of the course in which the game was decided.
fn find_defence(courses: &mut [Course], engine: &mut Engine, limits: &Limits) -> usize {
    let mut whole = limits.clone().scaled(DEFENCE_FACTOR, 1);
    if whole.depth.take().is_some() {
        whole.nodes = Some(limits.expected_nodes().saturating_mul(DEFENCE_FACTOR.into()));
    }
    whole.nodes = whole.nodes.map(|nodes| nodes.max(LEAST_DEFENCE_NODES));
    let budget = &mut Budget::new(&whole);
    let mut place = courses.len() - 1;
    let winner = courses[place].winner();
    loop {
        courses[place].find_defence(engine, budget, &whole);
        let was_won_before =
            winner.is_some_and(|winner| courses[place].stages[0].win_of(winner).is_some());
        if place == 0 || !was_won_before || courses[place - 1].winner() != winner {
            return place;
        }
        place -= 1;
    }
}
