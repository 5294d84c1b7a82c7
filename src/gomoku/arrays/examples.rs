//! Recorded games as arrays to train on.

use super::{area, cell, index, write_board};
use crate::gomoku::record::{GameResult, Record};
use crate::gomoku::{Rule, Size, Stone};

/// Positions of one size, each with the move that was played there and the game's result.
///
/// ```
/// use rookfive::gomoku::arrays::Examples;
/// use rookfive::gomoku::{Rule, Size};
///
/// let mut examples = Examples::new(Size::STANDARD);
/// examples.add(&"h8 i9 h9 0-1".parse()?, Rule::Freestyle, false);
/// assert_eq!(examples.moves, [112, 98, 97]);
/// assert_eq!(examples.results, [Some(-1), Some(1), Some(-1)]);
/// # Ok::<(), rookfive::gomoku::record::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examples {
    /// The size of every board.
    pub size: Size,
    /// The boards, one after another.
    pub boards: Vec<u8>,
    /// The mover, as its cell: 1 or 2.
    pub movers: Vec<u8>,
    /// The index of the move.
    pub moves: Vec<u16>,
    /// The result for the mover: 1, 0 or -1. `None` if the game has no end, and its file states none.
    pub results: Vec<Option<i8>>,
}

impl Examples {
    /// No positions yet.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            boards: Vec::new(),
            movers: Vec::new(),
            moves: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Adds the position before each move, up to the game's end under the rule. With `symmetries`, each
    /// is followed by its seven turns and reflections.
    ///
    /// # Panics
    /// If the record has another size.
    pub fn add(&mut self, record: &Record, rule: Rule, symmetries: bool) {
        assert_eq!(record.size(), self.size, "the boards must have one size");
        let game = record.game(rule);
        let by_rule = game.outcome().map(|outcome| GameResult::of(outcome.winner()));
        let for_x = by_rule.or(record.stated_result()).map(|result| match result.winner() {
            Some(Stone::X) => 1,
            Some(Stone::O) => -1,
            None => 0,
        });
        let plies = game.ended_at().unwrap_or(record.moves().len());
        let area = area(self.size);
        // Each view has its own board, so that a move is one write to each.
        let mut views = vec![vec![0; area]; if symmetries { 8 } else { 1 }];
        let mut start = vec![0; area];
        write_board(record.start(), &mut start);
        for (symmetry, view) in views.iter_mut().enumerate() {
            start
                .iter()
                .enumerate()
                .for_each(|(index, &cell)| view[self.turned(index, symmetry)] = cell);
        }
        let mut mover = record.first();
        for played in record.moves()[..plies].iter().filter_map(|&point| index(self.size, point)) {
            for (symmetry, view) in views.iter_mut().enumerate() {
                let played = self.turned(played, symmetry);
                self.boards.extend_from_slice(view);
                self.movers.push(cell(mover));
                self.moves.push(played as u16);
                self.results
                    .push(for_x.map(|result| if mover == Stone::X { result } else { -result }));
                view[played] = cell(mover);
            }
            mover = !mover;
        }
    }

    /// Keeps the positions from this one on, and returns those before it.
    pub fn take_first(&mut self, count: usize) -> Self {
        let count = count.min(self.moves.len());
        Self {
            size: self.size,
            boards: self.boards.drain(..count * area(self.size)).collect(),
            movers: self.movers.drain(..count).collect(),
            moves: self.moves.drain(..count).collect(),
            results: self.results.drain(..count).collect(),
        }
    }

    /// Where a cell goes. The bits of `symmetry` mirror the columns, mirror the rows, and swap the two.
    fn turned(&self, index: usize, symmetry: usize) -> usize {
        let side = self.size.side();
        let mirrored = |at: usize, bit: usize| if symmetry & bit == 0 { at } else { side - 1 - at };
        let x = mirrored(index % side, 1);
        let y = mirrored(index / side, 2);
        if symmetry & 4 == 0 { y * side + x } else { x * side + y }
    }
}
