//! Many games that advance together.

use super::{area, cell, strike_fouls};
use crate::geometry::threat::Shape;
use crate::gomoku::game::lines::Lines;
use crate::gomoku::{Board, Outcome, Point, Rule, Size, Stone};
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
/// let mut batch = Batch::new(2, Size::MIN, Rule::Freestyle);
/// batch.step(&[0, 24])?;
/// assert_eq!((batch.cells()[0], batch.cells()[25 + 24]), (1, 1));
/// assert!(batch.step(&[1, 24]).is_err());
/// # Ok::<(), rookfive::gomoku::arrays::StepError>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    size: Size,
    referee: Referee,
    states: Vec<State>,
    cells: Vec<u8>,
}

/// Applies the whole of the rules to a board's cells.
#[derive(Clone)]
struct Referee {
    empty: Lines,
    /// The point of each cell.
    points: Vec<Point>,
}

#[derive(Clone, Copy, Default)]
struct State {
    stones: u16,
    outcome: Option<Outcome>,
}

impl State {
    fn turn(self) -> Stone {
        Stone::ALL[usize::from(self.stones % 2)]
    }
}

/// Why a step was refused. No game has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepError {
    /// There must be this many moves, one for each game.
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
    /// This many empty boards.
    pub fn new(games: usize, size: Size, rule: Rule) -> Self {
        Self {
            size,
            referee: Referee {
                empty: Lines::new(&Board::new(size), rule),
                points: size.rows().flatten().collect(),
            },
            states: vec![State::default(); games],
            cells: vec![0; games * area(size)],
        }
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

    /// Every board, one after another.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    fn board(&self, game: usize) -> &[u8] {
        &self.cells[game * area(self.size)..][..area(self.size)]
    }

    /// Whose turn it is in a game.
    pub fn to_move(&self, game: usize) -> Stone {
        self.states[game].turn()
    }

    /// How a game has ended, if it has.
    pub fn outcome(&self, game: usize) -> Option<Outcome> {
        self.states[game].outcome
    }

    /// Plays a move in each game. That of a finished game is ignored, and a forbidden point loses.
    ///
    /// # Errors
    /// If there is not one move for each game, or one is not on a vacant point.
    pub fn step(&mut self, moves: &[i64]) -> Result<(), StepError> {
        self.check(moves)?;
        let size = self.size;
        let rule = self.rule();
        let games = self.states.iter_mut().zip(self.cells.chunks_exact_mut(area(size)));
        for ((state, cells), &index) in games.zip(moves) {
            if state.outcome.is_some() {
                continue;
            }
            let index = index as usize;
            let stone = state.turn();
            if rule.restricts(stone) || may_make_five(size.side(), cells, index, cell(stone)) {
                state.outcome = self.referee.judge(cells, index, stone);
            }
            cells[index] = cell(stone);
            state.stones += 1;
            if usize::from(state.stones) == cells.len() {
                state.outcome.get_or_insert(Outcome::Draw);
            }
        }
        Ok(())
    }

    fn check(&self, moves: &[i64]) -> Result<(), StepError> {
        if moves.len() != self.games() {
            return Err(StepError::Count(self.games()));
        }
        let games = self.states.iter().zip(self.cells.chunks_exact(area(self.size)));
        for (game, ((state, cells), &index)) in games.zip(moves).enumerate() {
            match usize::try_from(index).ok().and_then(|index| cells.get(index)) {
                Some(0) => {}
                _ if state.outcome.is_some() => {}
                Some(_) => return Err(StepError::Occupied(game)),
                None => return Err(StepError::OffBoard(game)),
            }
        }
        Ok(())
    }

    /// Empties a game's board.
    pub fn reset(&mut self, game: usize) {
        self.states[game] = State::default();
        self.cells[game * area(self.size)..][..area(self.size)].fill(0);
    }

    /// For every board, whether each point is vacant. A finished game has none.
    ///
    /// Outside renju these are the legal points. In it, see [`strike_fouls`](Self::strike_fouls).
    pub fn vacancies(&self) -> Vec<bool> {
        let mut vacant: Vec<bool> = self.cells.iter().map(|&cell| cell == 0).collect();
        for (state, vacant) in self.states.iter().zip(vacant.chunks_exact_mut(area(self.size))) {
            if state.outcome.is_some() {
                vacant.fill(false);
            }
        }
        vacant
    }

    /// Takes the points that the mover may not play out of one game's vacancies.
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
        if shapes.at_least(stone, Shape::Five).exist() {
            return Some(Outcome::Five(stone));
        }
        lines.rule.restricts(stone).then(|| lines.foul(point, shapes))?.map(Outcome::Foul)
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
