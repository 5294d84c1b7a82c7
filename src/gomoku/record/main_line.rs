//! The stones and the moves that a line of a tree comes to.

use super::property::{self, Property};
use super::tree::Id;
use super::{Node, ReadError, Tree, Turn, Warning};
use crate::gomoku::{Board, Game, Point, Rule, Size, Stone};

/// More set-up values than any main line has. One value can cover the board, so this bounds the work.
const MOST_SET_UPS: usize = 20_000;

/// Any set-up stones, then alternating moves on vacant points. It is only ever derived from nodes.
#[derive(Clone, Debug)]
pub struct MainLine {
    pub start: Board,
    pub end: Board,
    pub first: Stone,
    pub moves: Vec<Point>,
    /// The line of a pass after the last move that gave the turn back.
    pub last_pass: Option<usize>,
    /// The last line on which earlier moves became set-up stones.
    order_lost: Option<usize>,
    /// The last node.
    pub(super) tip: Id,
    /// The segments before this one. A pass or more set-up stones end a segment.
    pub earlier: Vec<MainLine>,
}

impl MainLine {
    pub fn of(tree: &Tree) -> Result<Self, ReadError> {
        Self::play(tree.size(), tree.main_line())
    }

    /// Plays a line of nodes from the root.
    pub fn play<'a>(size: Size, nodes: impl Iterator<Item = Node<'a>>) -> Result<Self, ReadError> {
        let mut played = Self {
            start: Board::new(size),
            end: Board::new(size),
            first: Stone::X,
            moves: Vec::new(),
            last_pass: None,
            order_lost: None,
            tip: Id::ROOT,
            earlier: Vec::new(),
        };
        let mut tip = Id::ROOT;
        let mut stated_turn = None;
        let mut last_pass = None;
        let mut set_ups = 0;
        for property in nodes.inspect(|node| tip = node.id).flat_map(|node| node.written()) {
            let line = property.line;
            if let Some(turn) = property.turn(size) {
                let number = played.moves.len() + 1;
                let Turn { stone, point } =
                    turn.map_err(|bad| property.error(bad, number, size))?;
                stated_turn = Some(!stone);
                last_pass = point.is_none().then_some(line);
                point.map_or(Ok(()), |point| played.add_move(stone, point, line))?;
            } else if property::SET_UP.contains(&property.name) {
                set_ups += 1;
                if set_ups > MOST_SET_UPS {
                    return Err(ReadError::syntax(
                        line,
                        "at most 20,000 set-up values",
                        property.value,
                    ));
                }
                played.restart(Stone::X, line);
                played.set_up(property)?;
            } else if property.name == "PL" && played.moves.is_empty() {
                let is_white = matches!(property.value.trim(), "W" | "w" | "2");
                stated_turn = Some(if is_white { Stone::O } else { Stone::X });
            }
        }
        if played.moves.is_empty() {
            played.first = stated_turn.unwrap_or(played.start.implied_turn());
        } else if stated_turn != Some(played.to_move()) {
            played.last_pass = last_pass;
        }
        Ok(Self { tip, ..played })
    }

    /// Follows one more move of the tree.
    pub fn add_move(&mut self, stone: Stone, point: Point, line: usize) -> Result<(), ReadError> {
        self.last_pass = None;
        if stone != self.to_move() {
            self.restart(stone, line);
        }
        if self.end.get(point).is_some() {
            return Err(ReadError::Occupied { line, number: self.moves.len() + 1, point });
        }
        self.end.toggle(point, stone);
        self.moves.push(point);
        Ok(())
    }

    pub fn to_move(&self) -> Stone {
        let turns = self.moves.len() + usize::from(self.last_pass.is_some());
        if turns.is_multiple_of(2) { self.first } else { !self.first }
    }

    /// The game of these moves alone.
    pub fn game(&self, rule: Rule) -> Game {
        let mut game = Game::from_board(&self.start, self.first, rule);
        for &point in &self.moves {
            game.replay(point).expect("a record's moves are on vacant points");
        }
        game
    }

    /// What a reader should know of how the line was made to alternate.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.order_lost
            .map(Warning::OrderLost)
            .into_iter()
            .chain(self.last_pass.map(Warning::EndsInPass))
    }

    /// Turns the moves so far into set-up stones.
    fn restart(&mut self, first: Stone, line: usize) {
        if !self.moves.is_empty() {
            self.order_lost = Some(line);
            let mut earlier = std::mem::take(&mut self.earlier);
            earlier.push(self.clone());
            self.earlier = earlier;
        }
        self.start = self.end.clone();
        self.first = first;
        self.moves.clear();
    }

    /// Places or clears stones, whatever stands on their points.
    fn set_up(&mut self, property: Property<'_>) -> Result<(), ReadError> {
        if property.is_blank() {
            return Ok(());
        }
        let size = self.end.size();
        let number = self.end.count(Stone::X) + self.end.count(Stone::O) + 1;
        for point in property.points(size).map_err(|bad| property.error(bad, number, size))? {
            self.end.remove(point);
            match property.name {
                "AB" => self.end.toggle(point, Stone::X),
                "AW" => self.end.toggle(point, Stone::O),
                _ => {}
            }
        }
        self.start = self.end.clone();
        Ok(())
    }
}

/// Where things stand in their files makes no difference.
impl PartialEq for MainLine {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.first == other.first
            && self.moves == other.moves
            && self.to_move() == other.to_move()
    }
}
