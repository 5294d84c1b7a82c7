//! A table with one set for each square, for moves that nothing blocks.

use crate::codegen::board::{Board, Sets};
use crate::codegen::lookup::{Expression, Parameter, Type};
use crate::codegen::{Error, Table};

/// On a larger board, a picture for each square would be more than anyone reads.
const MAX_DRAWN_SQUARES: usize = 256;

#[derive(Clone, PartialEq)]
pub struct BySquare {
    pub name: String,
    /// What the sets are, such as `Where the knight leaps`.
    pub about: String,
    /// The piece to draw above each entry, if any.
    pub piece: Option<String>,
    /// 2 if each square has a set for white and one for black, and otherwise 1.
    pub colours: usize,
    pub sets: Sets,
}

impl BySquare {
    pub fn get(&self, colour: usize, square: usize) -> &[u64] {
        self.sets.get(square * self.colours + colour % self.colours)
    }

    fn shape(&self) -> Vec<usize> {
        let squares = self.sets.len() / self.colours;
        if self.colours == 1 { vec![squares] } else { vec![squares, self.colours] }
    }

    pub fn read(&self, square: Expression) -> Expression {
        let source = self.sets.kind().source(&self.name, &self.shape());
        match self.colours {
            1 => source.entry(Type::Set, [square]),
            _ => source.entry(Type::Set, [square, Parameter::COLOUR.value()]),
        }
    }

    pub fn table(&self, board: &Board) -> Result<Table, Error> {
        let names =
            |colour, square| board.names(&self.sets.squares(square * self.colours + colour));
        let table = self.sets.table(&self.name, &self.shape())?;
        let about = format!("{}, indexed by {}", self.about, board.numbering());
        let table = match self.colours {
            1 => table
                .with_about(&format!("{about}."))
                .with_labels(|[square]| format!("{}: {}", board.name(square), names(0, square))),
            _ => table.with_about(&format!("{about},\nthen by white 0 or black 1.")).with_labels(
                |[square, colour]| {
                    let side = ["white", "black"][colour];
                    format!("{side} on {}: {}", board.name(square), names(colour, square))
                },
            ),
        };
        Ok(match &self.piece {
            Some(piece) => drawn(table, board, piece),
            None => table,
        })
    }
}

/// Draws the piece on each square, above that square's entry.
pub fn drawn(table: Table, board: &Board, piece: &str) -> Table {
    let heading = |[square]: [usize; 1]| match board.coordinates(square) {
        Some(_) => format!("The {piece} on {}, index {square}.", board.name(square)),
        None => format!("Index {square} is off the board."),
    };
    let table = table.with_headings(heading);
    if board.squares().count() > MAX_DRAWN_SQUARES {
        return table;
    }
    let last_word =
        piece.rsplit('-').next().and_then(|word| word.chars().nth(usize::from(word == "knight")));
    let letter = last_word.map_or('*', |letter| letter.to_ascii_uppercase());
    table.with_pictures(board, |[square]| Some((square, letter)))
}
