//! A game in progress: make and undo, threats, and the rules.

pub(crate) mod lines;
mod renju;
mod rule;

use super::scoring::Scores;
use super::{Board, Direction, PlaceError, Point, Shape, Size, Stone, Threat};
use crate::generated::gomoku_keys::STONE_KEYS;
use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use core::iter::successors;
use core::{error::Error, fmt};
use lines::{Lines, Shapes};
pub use renju::Foul;
pub use rule::Rule;

/// The key for O being on move.
pub(crate) const TURN_KEY: u64 = STONE_KEYS[0][STRIDE - 1];

#[inline(always)]
pub(crate) fn stone_key(point: Point, stone: Stone) -> u64 {
    STONE_KEYS[stone as usize][point.offset()]
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This player made a winning line.
    Five(Stone),
    /// X played a forbidden point, so O wins.
    Foul(Foul),
    /// The board is full.
    Draw,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Five(stone) => Some(stone),
            Self::Foul(_) => Some(Stone::O),
            Self::Draw => None,
        }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The point is taken or off the board.
    Place(PlaceError),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(error) => error.fmt(f),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl Error for MoveError {}

/// A game under a rule, with make and undo. It takes 7 KB and never allocates.
///
/// A move updates only the points on its four lines, so every point's [`threat`](Self::threat) is
/// always a lookup away.
///
/// ```
/// use rookfive::gomoku::{Foul, Game, Rule, Size, Stone, Threat};
///
/// // 10  . . X
/// //  9  . . X
/// //  8  X X *
/// //     f g h
/// let mut game = Game::new(Size::STANDARD, Rule::Renju);
/// for point in "f8 a1 g8 a15 h9 o1 h10 o15".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// assert_eq!(game.foul("h8".parse()?), Some(Foul::DoubleThree));
/// assert_eq!(game.threat("e8".parse()?, Stone::X), Threat::Three);
/// assert_eq!(game.undo(), Some("o15".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    board: Board,
    pub(crate) lines: Lines,
    /// Indexed by offset, and large enough that updates past the border need no test.
    shapes: [Shapes; STRIDE * STRIDE],
    moves: [Point; MAX_SIDE * MAX_SIDE],
    played: usize,
    /// The number of moves that would fill the board.
    room: usize,
    to_move: Stone,
    hash: u64,
    ending: Option<Ending>,
}

/// A game's first ending.
#[derive(Clone, Copy)]
struct Ending {
    outcome: Outcome,
    /// The moves that had been played when it came.
    played: usize,
}

impl Game {
    /// A game on an empty board, with X to move.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self::from_board(&Board::new(size), Stone::X, rule)
    }

    /// A game that starts from any stones. If they hold a winning line, it is already over.
    pub fn from_board(board: &Board, to_move: Stone, rule: Rule) -> Self {
        let lines = Lines::new(board, rule);
        let side = board.size().side();
        let mut shapes = [Shapes::default(); STRIDE * STRIDE];
        board.size().points().for_each(|point| shapes[point.offset()] = lines.shapes(point));
        let room = side * side - board.count(Stone::X) - board.count(Stone::O);
        let has_five = |&player: &Stone| {
            board.stones().any(|(point, stone)| {
                stone == player && shapes[point.offset()].fives(stone).exist()
            })
        };
        let outcome = [!to_move, to_move].into_iter().find(has_five).map(Outcome::Five);
        let turn = if to_move == Stone::O { TURN_KEY } else { 0 };
        Self {
            board: board.clone(),
            lines,
            shapes,
            moves: [Point::at(0); _],
            played: 0,
            room,
            to_move,
            hash: board.stones().fold(turn, |hash, (point, stone)| hash ^ stone_key(point, stone)),
            ending: outcome
                .or((room == 0).then_some(Outcome::Draw))
                .map(|outcome| Ending { outcome, played: 0 }),
        }
    }

    /// Plays a move. A forbidden point is played, and loses the game.
    ///
    /// # Errors
    /// If the point is taken or off the board, or the game is over.
    #[inline]
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        if self.ending.is_some() {
            Err(MoveError::GameOver)
        } else {
            self.replay(point).map_err(MoveError::Place)
        }
    }

    /// Plays a move even after the end, as records sometimes do. The first outcome stands.
    ///
    /// # Errors
    /// If the point is taken or off the board.
    #[inline]
    pub fn replay(&mut self, point: Point) -> Result<(), PlaceError> {
        self.board.check_vacant(point)?;
        self.moves[self.played] = point;
        self.played += 1;
        if self.ending.is_none() {
            self.ending =
                self.outcome_of(point).map(|outcome| Ending { outcome, played: self.played });
        }
        self.toggle(point, self.to_move);
        Ok(())
    }

    /// Takes the last move back and returns it.
    #[inline]
    pub fn undo(&mut self) -> Option<Point> {
        let point = *self.moves().last()?;
        self.played -= 1;
        self.ending = self.ending.filter(|ending| ending.played <= self.played);
        self.toggle(point, !self.to_move);
        Some(point)
    }

    /// Takes back every move after the first `plies`.
    #[cfg(feature = "engine")]
    pub(crate) fn rewind(&mut self, plies: usize) {
        while self.played > plies {
            self.undo();
        }
    }

    #[inline(always)]
    fn outcome_of(&self, point: Point) -> Option<Outcome> {
        let outcome = self.shapes(point).outcome(self.to_move, self.rule(), || self.foul(point));
        outcome.or((self.played == self.room).then_some(Outcome::Draw))
    }

    fn toggle(&mut self, point: Point, stone: Stone) {
        self.board.toggle(point, stone);
        self.lines.toggle(point, stone);
        self.hash ^= stone_key(point, stone) ^ TURN_KEY;
        self.to_move = !self.to_move;
        self.refresh(point, Direction::East);
        self.refresh(point, Direction::North);
        self.refresh(point, Direction::NorthEast);
        self.refresh(point, Direction::NorthWest);
    }

    /// Occupied points and the border are looked up with the rest, which is cheaper than a branch.
    #[inline(always)]
    fn refresh(&mut self, point: Point, direction: Direction) {
        let line = self.lines.line(point, direction);
        let mut both_ways = |steps: i32| {
            self.shapes[line.offset(-steps)].0[direction as usize] = line.pair(-steps);
            self.shapes[line.offset(steps)].0[direction as usize] = line.pair(steps);
        };
        both_ways(1);
        both_ways(2);
        both_ways(3);
        both_ways(4);
        if self.lines.reach() == 5 {
            both_ways(5);
        }
    }

    #[inline(always)]
    pub(crate) fn shapes(&self, point: Point) -> Shapes {
        self.shapes[point.offset() % (STRIDE * STRIDE)]
    }

    /// What a player's stone would make on a point; [`Threat::None`] if the point is not vacant.
    #[inline]
    pub fn threat(&self, point: Point, stone: Stone) -> Threat {
        if !self.board.is_vacant(point) {
            return Threat::None;
        }
        self.shapes(point).judged_threat(stone, self.rule(), || self.foul(point))
    }

    /// What a player's stone on a point makes along one line, whether or not it is there yet.
    #[inline]
    pub fn shape(&self, point: Point, stone: Stone, direction: Direction) -> Shape {
        if self.size().contains(point) {
            self.shapes(point).get(stone, direction)
        } else {
            Shape::Dead
        }
    }

    /// Why X may not play on a vacant point, whoever is to move. Only renju has fouls.
    #[inline]
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let shapes = self.shapes(point);
        let suspect =
            shapes.may_foul() && self.rule() == Rule::Renju && self.board.is_vacant(point);
        if suspect { self.judge(point, shapes) } else { None }
    }

    #[cold]
    fn judge(&self, point: Point, shapes: Shapes) -> Option<Foul> {
        self.lines.clone().foul(point, shapes)
    }

    /// Every point that X may not play, whoever is to move.
    pub fn fouls(&self) -> impl Iterator<Item = (Point, Foul)> + '_ {
        self.size().points().filter_map(|point| Some((point, self.foul(point)?)))
    }

    /// If X is to move and could block O's five only on a forbidden point, that point and its foul. X has then lost.
    pub fn forbidden_block(&self) -> Option<(Point, Foul)> {
        let makes_five = |point, stone| self.threat(point, stone) == Threat::Five;
        let is_open = self.rule().restricts(self.to_move) && self.outcome().is_none();
        let block =
            is_open.then(|| self.fouls().find(|&(point, _)| makes_five(point, Stone::O)))?;
        block.filter(|_| !self.size().points().any(|point| makes_five(point, Stone::X)))
    }

    /// Plays a line of moves on a copy of the game, and returns the [`forbidden_block`](Self::forbidden_block) that it
    /// ends in, if any.
    pub fn forbidden_block_in(&self, line: &[Point]) -> Option<(Point, Foul)> {
        let mut game = self.clone();
        line.iter()
            .map_while(|&point| game.play(point).ok().map(|()| game.forbidden_block()))
            .flatten()
            .next()
    }

    /// Whether a point is vacant, and not forbidden to the player to move.
    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        self.board.is_vacant(point) && (self.to_move == Stone::O || self.foul(point).is_none())
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| ending.outcome)
    }

    /// How many of the [`moves`](Self::moves) had been played when the game ended.
    pub fn ended_at(&self) -> Option<usize> {
        self.ending.map(|ending| ending.played)
    }

    /// The stones that won the game, from one end to the other. There are none unless a five won it.
    pub fn winning_line(&self) -> impl Iterator<Item = Point> + use<> {
        let mut board = self.board.clone();
        let (played, later) = self.moves().split_at(self.ended_at().unwrap_or(0));
        for &point in later {
            board.remove(point);
        }
        let winner = match self.outcome() {
            Some(Outcome::Five(winner)) => Some(winner),
            _ => None,
        };
        let lines = Lines::new(&board, self.rule());
        let is_own = |point: &Point| winner.is_some() && board.get(*point) == winner;
        let walk = |start, direction, steps| {
            successors(Some(start), move |at: &Point| at.step(direction, steps))
        };
        let run = |point, direction| {
            let first = walk(point, direction, -1).take_while(is_own).last().unwrap_or(point);
            walk(first, direction, 1).take(walk(first, direction, 1).take_while(is_own).count())
        };
        // Set-up stones have no last move, so any of them may have won.
        let is_winning = |&(point, stone): &(Point, Stone)| {
            Some(stone) == winner && played.last().is_none_or(|&last| last == point)
        };
        let fives = board.stones().filter(is_winning).flat_map(|(point, stone)| {
            lines.shapes(point).fives(stone).map(move |direction| run(point, direction))
        });
        fives.min_by_key(|run| run.clone().count()).into_iter().flatten()
    }

    /// The five-square scores of the position, computed now.
    pub fn scores(&self) -> Scores {
        super::score(&self.board)
    }

    /// The stones on the board.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The board's size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.board.size()
    }

    /// The rule in force.
    #[inline]
    pub const fn rule(&self) -> Rule {
        self.lines.rule
    }

    /// Whose turn it is.
    #[inline]
    pub const fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The moves played since the game was made, in order.
    #[inline]
    pub fn moves(&self) -> &[Point] {
        &self.moves[..self.played]
    }

    /// A hash of the stones and the turn.
    #[doc(alias = "hash")]
    #[inline]
    pub const fn zobrist(&self) -> u64 {
        self.hash
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Game, {}, {} to move, after {:?}\n{}",
            self.rule(),
            self.to_move,
            self.moves(),
            self.board
        )
    }
}
