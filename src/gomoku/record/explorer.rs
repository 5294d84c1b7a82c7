//! What was played from a position, over many games.

use super::main_line::MainLine;
use super::{GameResult, Record, renju_openings};
use crate::gomoku::{Board, Game, Point, Rule, Stone, Symmetry};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// An opening explorer: counts the games that reach a position, in any order of moves and any orientation.
///
/// ```
/// use rookfive::gomoku::Rule;
/// use rookfive::gomoku::record::{Explorer, Record};
///
/// let mut explorer = Explorer::new(&"h8 h9".parse::<Record>()?.game(Rule::Renju));
/// explorer.add(&"h8 h9 i9 1-0".parse()?, Rule::Renju);
/// explorer.add(&"h8 g8 g7 0-1".parse()?, Rule::Renju);
/// let next = explorer.next_moves()[0];
/// assert_eq!((next.point, next.opening), ("i9".parse()?, Some("Kagetsu")));
/// assert_eq!((next.results.games, next.results.x_wins), (2, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explorer {
    position: Game,
    stones: usize,
    /// The board under each symmetry.
    images: [Board; 8],
    results: Results,
    next: BTreeMap<Point, Results>,
}

/// The results of a set of games. A game with no result counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The number of games.
    pub games: u64,
    /// The games that X won.
    pub x_wins: u64,
    /// The games that were drawn.
    pub draws: u64,
    /// The games that O won.
    pub o_wins: u64,
}

/// A move that was played from the explored position. If that position is symmetric, equivalent moves are counted
/// together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextMove {
    /// The point, in the position's own orientation.
    pub point: Point,
    /// The results of the games that continued with this move.
    pub results: Results,
    /// The name of the renju opening that this move completes, if it is the third move.
    pub opening: Option<&'static str>,
}

impl Results {
    fn add(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result.map(GameResult::winner) {
            Some(Some(Stone::X)) => self.x_wins += 1,
            Some(Some(Stone::O)) => self.o_wins += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }

    /// The games that have no result.
    pub fn no_result(&self) -> u64 {
        self.games - self.x_wins - self.draws - self.o_wins
    }

    /// A player's share of the points, from 0 to 1; `None` if no game has a result.
    pub fn score(&self, stone: Stone) -> Option<f64> {
        let wins = if stone == Stone::X { self.x_wins } else { self.o_wins };
        let decided = self.x_wins + self.draws + self.o_wins;
        (decided > 0).then(|| (wins as f64 + self.draws as f64 / 2.0) / decided as f64)
    }
}

impl Explorer {
    /// An explorer for one position, with no games counted yet.
    pub fn new(position: &Game) -> Self {
        Self {
            position: position.clone(),
            stones: stones(position.board()),
            images: Symmetry::ALL.map(|symmetry| symmetry.board(position.board())),
            results: Results::default(),
            next: BTreeMap::new(),
        }
    }

    /// Counts a game if its main line reaches the position, with the result of its
    /// [`ending`](Record::ending) under the rule.
    pub fn add(&mut self, record: &Record, rule: Rule) {
        let visits = record.segments().filter_map(|segment| self.visit(segment));
        let Some(next) = visits.max() else { return };
        let (_, result) = record.ending(rule);
        self.results.add(result);
        if let Some(point) = next {
            self.next.entry(point).or_default().add(result);
        }
    }

    /// Whether a game's main line reaches the position.
    pub fn is_reached_by(&self, record: &Record) -> bool {
        record.segments().any(|segment| self.visit(segment).is_some())
    }

    /// If these moves reach the position, the one that follows, unless they end there.
    fn visit(&self, segment: &MainLine) -> Option<Option<Point>> {
        let (played, later) =
            segment.moves.split_at_checked(self.stones.checked_sub(stones(&segment.start))?)?;
        let mut board = segment.start.clone();
        let mut turn = segment.first;
        for &point in played {
            board.toggle(point, turn);
            turn = !turn;
        }
        let views = Symmetry::ALL.into_iter().zip(&self.images);
        let matching =
            views.filter(|&(_, image)| turn == self.position.to_move() && *image == board);
        // Of twins, the topmost and then the rightmost stands for all.
        let twins =
            matching.map(|(symmetry, _)| symmetry.inverse().apply(board.size(), *later.first()?));
        twins.max_by_key(|twin| twin.map(|point| (point.row(), point.column())))
    }

    /// The games that reached the position, whether or not they went on.
    pub fn results(&self) -> Results {
        self.results
    }

    /// The renju opening of the position's first three moves.
    pub fn opening(&self) -> Option<&'static str> {
        self.opening_of(self.position.moves())
    }

    fn opening_of(&self, moves: &[Point]) -> Option<&'static str> {
        let x_began = self.position.to_move() == Stone::ALL[self.stones % 2];
        let is_from_the_start = self.stones == self.position.moves().len() && x_began;
        renju_openings::name(self.position.size(), moves).filter(|_| is_from_the_start)
    }

    /// The moves that were played, the most frequent first.
    pub fn next_moves(&self) -> Vec<NextMove> {
        let next_move = |(&point, &results)| {
            let opening = match *self.position.moves() {
                [first, second] => self.opening_of(&[first, second, point]),
                _ => None,
            };
            NextMove { point, results, opening }
        };
        let mut moves: Vec<NextMove> = self.next.iter().map(next_move).collect();
        moves.sort_by_key(|next| Reverse(next.results.games));
        moves
    }
}

fn stones(board: &Board) -> usize {
    board.count(Stone::X) + board.count(Stone::O)
}
