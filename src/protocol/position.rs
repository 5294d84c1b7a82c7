//! The stones as the manager has given them.

use super::message::{numbers, write_point};
use crate::gomoku::{Board, Game, Point, Rule, Size, Stone};

/// Why a command cannot be carried out: the text after `ERROR`.
pub type Refusal = String;

#[derive(Clone)]
pub struct Position {
    board: Board,
    turn: Stone,
}

/// A line of `BOARD`.
struct Listed {
    point: Point,
    /// Whether the stone is the engine's. The protocol does not give its colour.
    own: bool,
}

impl Position {
    pub fn new(size: Size) -> Self {
        Self { board: Board::new(size), turn: Stone::X }
    }

    /// The position after these moves, each `x,y`.
    pub fn of_moves(size: Size, rows: &[String]) -> Result<Self, Refusal> {
        let mut position = Self::new(size);
        for row in rows {
            let point = position.point(row)?;
            position.play(point).map_err(|_| format!("{row} is given twice"))?;
        }
        Ok(position)
    }

    /// The position of these stones, each `x,y,field`. Their colours follow from the counts if the
    /// engine is `on_move`, and otherwise from their order.
    pub fn of_stones(size: Size, rows: &[String], on_move: bool) -> Result<Self, Refusal> {
        let mut position = Self::new(size);
        let stones: Vec<Listed> =
            rows.iter().map(|row| position.listed(row)).collect::<Result<_, _>>()?;
        let own = stones.iter().filter(|stone| stone.own).count();
        let own_is_black = match (stones.len() - own).checked_sub(own) {
            Some(behind @ (0 | 1)) if on_move => behind == 0,
            _ => stones.first().is_none_or(|stone| stone.own),
        };
        let color = |own: bool| if own == own_is_black { Stone::X } else { Stone::O };
        for Listed { point, own } in stones {
            let placed = position.board.place(point, color(own));
            placed.map_err(|_| format!("{} is given twice", write_point(size, point)))?;
        }
        position.turn = if on_move { color(true) } else { position.board.implied_turn() };
        Ok(position)
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn game(&self, rule: Rule) -> Game {
        Game::from_board(&self.board, self.turn, rule)
    }

    /// Reads `x,y`.
    pub fn point(&self, text: &str) -> Result<Point, Refusal> {
        match numbers(text).as_deref() {
            Some(&[x, y]) => self.on_board(x, y, text),
            _ => Err(format!("expected x,y, found {text:?}")),
        }
    }

    fn listed(&self, text: &str) -> Result<Listed, Refusal> {
        match numbers(text).as_deref() {
            Some(&[x, y, field @ (1 | 2)]) => {
                Ok(Listed { point: self.on_board(x, y, text)?, own: field == 1 })
            }
            Some(&[_, _, _]) => Err(format!(
                "the field in {text} must be 1 or 2; continuous games are not supported"
            )),
            _ => Err(format!("expected x,y,field, found {text:?}")),
        }
    }

    fn on_board(&self, x: usize, y: usize, text: &str) -> Result<Point, Refusal> {
        let size = self.size();
        size.point_at_xy(x, y).ok_or_else(|| format!("{text} is off the {size} board"))
    }

    pub fn play(&mut self, point: Point) -> Result<(), Refusal> {
        let placed = self.board.place(point, self.turn);
        placed.map_err(|_| format!("{} is already occupied", write_point(self.size(), point)))?;
        self.turn = !self.turn;
        Ok(())
    }

    pub fn take_back(&mut self, text: &str) -> Result<(), Refusal> {
        let lifted = self.board.remove(self.point(text)?);
        let stone = lifted.ok_or_else(|| format!("there is no stone at {text}"))?;
        let lead = self.board.count(Stone::X).wrapping_sub(self.board.count(Stone::O));
        self.turn = if lead <= 1 { self.board.implied_turn() } else { stone };
        Ok(())
    }
}
