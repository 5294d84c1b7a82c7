//! Many games that advance together.

use super::{area, cell, strike_fouls, write_board};
use crate::Simd;
use crate::gomoku::game::lines::Lines;
use crate::gomoku::game::{TURN_KEY, stone_key};
use crate::gomoku::{Board, Game, Outcome, Point, Rule, Size, Stone};
use crate::simd::vector::{Columns, Kernel};
use std::collections::TryReserveError;
use std::sync::Arc;
use std::{error::Error, fmt};

/// Games of one size and rule, which each take a move at every step.
///
/// It holds only their cells, so a step is much cheaper than as many [`Game`](crate::gomoku::Game)s.
/// Threats and fouls are found when they are asked for.
///
/// ```
/// use rookfive::gomoku::arrays::Batch;
/// use rookfive::gomoku::{Rule, Size};
///
/// let mut batch = Batch::new(2, Size::MIN, Rule::Freestyle)?;
/// batch.step(&[0, 24], |_| true)?;
/// assert_eq!((batch.cells()[0], batch.cells()[25 + 24]), (1, 1));
/// assert!(batch.step(&[1, 24], |_| true).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    size: Size,
    referee: Arc<Referee>,
    states: Vec<State>,
    cells: Vec<u8>,
}

/// Applies the whole of the rules to a board's cells.
struct Referee {
    empty: Lines,
    /// The point of each cell.
    points: Vec<Point>,
}

#[derive(Clone, Copy)]
struct State {
    key: u64,
    stones: u16,
    turn: Stone,
    outcome: Option<Outcome>,
}

impl State {
    const START: Self = Self { key: 0, stones: 0, turn: Stone::X, outcome: None };
}

/// Why a step was refused. No game has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepError {
    /// The step needs this many moves, one for each game.
    Count(usize),
    /// The move of the game at this index is no cell of the board.
    OffBoard(usize),
    /// The move of the game at this index is on a stone.
    Occupied(usize),
}

impl fmt::Display for StepError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(games) => write!(f, "there must be {games} moves, one for each game"),
            Self::OffBoard(game) => write!(f, "moves[{game}] is off the board"),
            Self::Occupied(game) => {
                write!(f, "moves[{game}] is on a point that is already occupied")
            }
        }
    }
}

impl Error for StepError {}

impl Batch {
    /// How many planes [`write_planes`](Self::write_planes) gives for each game.
    pub const PLANES: usize = 3;

    /// A batch of this many games on empty boards.
    ///
    /// # Errors
    /// If there is no memory for them.
    pub fn new(games: usize, size: Size, rule: Rule) -> Result<Self, TryReserveError> {
        let referee = Referee {
            empty: Lines::new(&Board::new(size), rule),
            points: size.rows().flatten().collect(),
        };
        let mut batch = Self::with_room(games, size, Arc::new(referee))?;
        batch.states.resize(games, State::START);
        batch.cells.resize(games * area(size), 0);
        Ok(batch)
    }

    fn with_room(games: usize, size: Size, referee: Arc<Referee>) -> Result<Self, TryReserveError> {
        let mut batch = Self { size, referee, states: Vec::new(), cells: Vec::new() };
        batch.states.try_reserve_exact(games)?;
        batch.cells.try_reserve_exact(games.saturating_mul(area(size)))?;
        Ok(batch)
    }

    /// Replaces the game at an index by a position. If the position holds a five, that game is over.
    ///
    /// # Panics
    /// If the board has another size.
    pub fn set(&mut self, game: usize, board: &Board, to_move: Stone) {
        assert_eq!(board.size(), self.size, "the boards must have one size");
        let position = Game::from_board(board, to_move, self.rule());
        let stones = (board.count(Stone::X) + board.count(Stone::O)) as u16;
        self.states[game] =
            State { key: position.zobrist(), stones, turn: to_move, outcome: position.outcome() };
        write_board(board, self.board_mut(game));
    }

    /// Sets how a game has ended, where its stones alone do not show it.
    pub fn set_outcome(&mut self, game: usize, outcome: Option<Outcome>) {
        self.states[game].outcome = outcome;
    }

    /// A new batch with copies of these games.
    ///
    /// # Errors
    /// If there is no memory for them.
    ///
    /// # Panics
    /// If there is no such game.
    pub fn select(
        &self,
        games: impl ExactSizeIterator<Item = usize>,
    ) -> Result<Self, TryReserveError> {
        let mut chosen = Self::with_room(games.len(), self.size, self.referee.clone())?;
        for game in games {
            chosen.states.push(self.states[game]);
            chosen.cells.extend_from_slice(self.board(game));
        }
        Ok(chosen)
    }

    /// Replaces the game at an index by a copy of a game from another batch.
    ///
    /// # Panics
    /// If that batch has another size or rule.
    pub fn copy_from(&mut self, game: usize, other: &Self, other_game: usize) {
        assert!(
            self.size == other.size && self.rule() == other.rule(),
            "the batches must be alike"
        );
        self.states[game] = other.states[other_game];
        self.board_mut(game).copy_from_slice(other.board(other_game));
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.states.len()
    }

    /// The size of every board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rule of every game.
    pub fn rule(&self) -> Rule {
        self.referee.empty.rule
    }

    /// The cells of every board, one board after another.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    fn board(&self, game: usize) -> &[u8] {
        &self.cells[game * area(self.size)..][..area(self.size)]
    }

    fn board_mut(&mut self, game: usize) -> &mut [u8] {
        &mut self.cells[game * area(self.size)..][..area(self.size)]
    }

    /// A hash of a game's stones and turn, the same as [`Game::zobrist`].
    pub fn key(&self, game: usize) -> u64 {
        self.states[game].key
    }

    /// Whose turn it is in a game.
    pub fn to_move(&self, game: usize) -> Stone {
        self.states[game].turn
    }

    /// How a game has ended, if it has.
    pub fn outcome(&self, game: usize) -> Option<Outcome> {
        self.states[game].outcome
    }

    /// Plays a move in each game whose index passes `is_chosen`. A finished game ignores its move, and a forbidden point loses.
    ///
    /// # Errors
    /// If there is not one move for each game, or one is not on a vacant point.
    pub fn step(
        &mut self,
        moves: &[i64],
        is_chosen: impl Fn(usize) -> bool,
    ) -> Result<(), StepError> {
        self.check(moves, &is_chosen)?;
        let size = self.size;
        let rule = self.rule();
        let games = self.states.iter_mut().zip(self.cells.chunks_exact_mut(area(size)));
        for (game, ((state, cells), &index)) in games.zip(moves).enumerate() {
            if state.outcome.is_some() || !is_chosen(game) {
                continue;
            }
            let index = index as usize;
            let stone = state.turn;
            if rule.restricts(stone) || may_make_five(size.side(), cells, index, cell(stone)) {
                state.outcome = self.referee.judge(cells, index, stone);
            }
            cells[index] = cell(stone);
            state.key ^= stone_key(self.referee.points[index], stone) ^ TURN_KEY;
            state.turn = !stone;
            state.stones += 1;
            if usize::from(state.stones) == cells.len() {
                state.outcome.get_or_insert(Outcome::Draw);
            }
        }
        Ok(())
    }

    fn check(&self, moves: &[i64], is_chosen: impl Fn(usize) -> bool) -> Result<(), StepError> {
        if moves.len() != self.games() {
            return Err(StepError::Count(self.games()));
        }
        let games = self.states.iter().zip(self.cells.chunks_exact(area(self.size)));
        for (game, ((state, cells), &index)) in games.zip(moves).enumerate() {
            match usize::try_from(index).ok().and_then(|index| cells.get(index)) {
                Some(0) => {}
                _ if state.outcome.is_some() || !is_chosen(game) => {}
                Some(_) => return Err(StepError::Occupied(game)),
                None => return Err(StepError::OffBoard(game)),
            }
        }
        Ok(())
    }

    /// Empties a game's board.
    pub fn reset(&mut self, game: usize) {
        self.states[game] = State::START;
        self.board_mut(game).fill(0);
    }

    /// Writes for every board whether each point is vacant. A finished game has none.
    ///
    /// Outside renju these are the legal points. In it, see [`strike_fouls`](Self::strike_fouls).
    pub fn write_vacancies(&self, vacant: &mut [bool]) {
        vacant.iter_mut().zip(&self.cells).for_each(|(vacant, &cell)| *vacant = cell == 0);
        for (state, vacant) in self.states.iter().zip(vacant.chunks_exact_mut(area(self.size))) {
            if state.outcome.is_some() {
                vacant.fill(false);
            }
        }
    }

    /// Fills a network's input with [`PLANES`](Self::PLANES) planes for each game: the mover's stones, the opponent's,
    /// and a plane that is full if the mover is X. A marked cell gets `one`, and any other `T::default()`.
    ///
    /// # Panics
    /// If the array has another length.
    pub fn write_planes<T: Copy + Default>(&self, planes: &mut [T], one: T) {
        assert_eq!(
            planes.len(),
            Self::PLANES * self.cells.len(),
            "the array must hold every game's planes"
        );
        Simd::best().run(Planes { batch: self, planes, one });
    }

    /// Clears the points that renju forbids to the mover, in one game's mask of vacant points.
    pub fn strike_fouls(&self, game: usize, vacant: &mut [bool]) {
        if self.rule().restricts(self.to_move(game)) {
            strike_fouls(self.size, self.referee.lines(self.board(game)), vacant);
        }
    }

    /// Fills an array of two boards, X's and then O's, with each point's [`Threat`](crate::gomoku::Threat) as
    /// a number: 0 for none or a stone, 1 for a two and so up to 8 for a five, and -1 where it is forbidden.
    pub fn write_threats(&self, game: usize, threats: &mut [i8]) {
        let area = area(self.size);
        assert_eq!(threats.len(), 2 * area, "the array must hold two boards");
        let cells = self.board(game);
        let mut lines = self.referee.lines(cells);
        threats.fill(0);
        for (index, &point) in self.referee.points.iter().enumerate() {
            if cells[index] == 0 {
                let shapes = lines.shapes(point);
                for stone in Stone::ALL {
                    let threat =
                        shapes.judged_threat(stone, self.rule(), || lines.foul(point, shapes));
                    threats[stone as usize * area + index] = threat as i8 - 1;
                }
            }
        }
    }
}

/// Plain loops, which the compiler widens to the registers of whichever instruction set runs them.
struct Planes<'a, T> {
    batch: &'a Batch,
    planes: &'a mut [T],
    one: T,
}

impl<T: Copy + Default> Kernel for Planes<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<R: Columns>(self, _: R::Cpu) {
        let Self { batch, planes, one } = self;
        let area = area(batch.size);
        for (game, planes) in planes.chunks_exact_mut(Batch::PLANES * area).enumerate() {
            let mover = batch.to_move(game);
            let (stones, turn) = planes.split_at_mut(2 * area);
            for (plane, stone) in stones.chunks_exact_mut(area).zip([mover, !mover]) {
                for (point, &held) in plane.iter_mut().zip(batch.board(game)) {
                    *point = if held == cell(stone) { one } else { T::default() };
                }
            }
            turn.fill(if mover == Stone::X { one } else { T::default() });
        }
    }
}

impl Referee {
    fn lines(&self, cells: &[u8]) -> Lines {
        let mut lines = self.empty.clone();
        for (&point, &cell) in self.points.iter().zip(cells).filter(|&(_, &cell)| cell != 0) {
            lines.toggle(point, Stone::ALL[usize::from(cell - 1)]);
        }
        lines
    }

    /// How a stone on a vacant cell ends the game.
    #[inline(never)]
    fn judge(&self, cells: &[u8], index: usize, stone: Stone) -> Option<Outcome> {
        let point = self.points[index];
        let mut lines = self.lines(cells);
        let shapes = lines.shapes(point);
        shapes.outcome(stone, lines.rule, || lines.foul(point, shapes))
    }
}

/// Whether a stone here would join five or more. Lines run on around the border, so some are false.
#[inline(always)]
fn may_make_five(side: usize, cells: &[u8], index: usize, own: u8) -> bool {
    let is_own = |at: usize| cells.get(at) == Some(&own);
    [1, side - 1, side, side + 1].into_iter().any(|stride| {
        let after = (1..5).take_while(|steps| is_own(index + steps * stride));
        let before = (1..5).take_while(|steps| is_own(index.wrapping_sub(steps * stride)));
        before.count() + after.count() >= 4
    })
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Batch of {} games, {}, {}", self.games(), self.size, self.rule())
    }
}
