//! Where vector scoring writes its rows: over old scores, or into new memory.

use crate::geometry::indexing::{MAX_SIDE, STRIDE};
use crate::gomoku::scoring::Scores;
use crate::gomoku::{Plane, Size};
use crate::simd::vector::Columns;
use core::mem::MaybeUninit;

/// The rows and columns of a tile, at most.
pub const TILE: usize = 16;

#[derive(Clone, Copy)]
pub enum Part {
    Flags,
    Values,
}

/// A tile's first player, column and row.
#[derive(Clone, Copy)]
pub struct Place {
    pub player: usize,
    pub column: usize,
    pub row: usize,
}

pub trait Sheet {
    /// Writes one row of a tile.
    fn store<R: Columns>(&mut self, part: Part, place: Place, row: usize, numbers: R);
}

impl Sheet for Scores {
    #[inline(always)]
    fn store<R: Columns>(&mut self, part: Part, place: Place, row: usize, numbers: R) {
        let planes = match part {
            Part::Flags => &mut self.flags,
            Part::Values => &mut self.values,
        };
        if place.row + row < MAX_SIDE {
            let offset = (place.row + row) * STRIDE + place.column;
            let mut rows = [[0; TILE]; 2];
            let [first, second] = &mut rows;
            numbers.store([first, second]);
            for (player, row) in rows[..R::PLAYERS].iter().enumerate() {
                let plane = planes[(place.player + player) % 2].as_mut_slice();
                plane[offset..][..R::COLUMNS].copy_from_slice(&row[..R::COLUMNS]);
            }
        }
    }
}

type Rows = [[MaybeUninit<[u16; STRIDE]>; MAX_SIDE]; 2];

const _: () = assert!(size_of::<Rows>() == size_of::<[Plane<u16>; 2]>());

/// New memory for a board that one tile covers.
///
/// Each row is written once, with the zeros beside it and a row of zeros above the tile. Those stores hide behind
/// the arithmetic, where clearing the memory first would add a quarter to the time.
/// The scores are whole once the tile is stored for both players.
pub struct Fresh<'a> {
    flags: &'a mut Rows,
    values: &'a mut Rows,
}

impl<'a> Fresh<'a> {
    #[inline(always)]
    pub fn new(memory: &'a mut MaybeUninit<Scores>, size: Size) -> Self {
        let scores = memory.as_mut_ptr();
        // SAFETY: the fields are distinct and within the memory. A plane is its rows and nothing more,
        // as is asserted above, and `Rows` may be uninitialised.
        unsafe {
            (&raw mut (*scores).size).write(size);
            Self {
                flags: &mut *(&raw mut (*scores).flags).cast(),
                values: &mut *(&raw mut (*scores).values).cast(),
            }
        }
    }
}

impl Sheet for Fresh<'_> {
    #[inline(always)]
    fn store<R: Columns>(&mut self, part: Part, place: Place, row: usize, numbers: R) {
        let planes = match part {
            Part::Flags => &mut *self.flags,
            Part::Values => &mut *self.values,
        };
        let mut first = [0; STRIDE];
        let mut second = [0; STRIDE];
        numbers.store([&mut first, &mut second]);
        planes[place.player % 2][row].write(first);
        if R::PLAYERS == 2 {
            planes[1][row].write(second);
        }
        if TILE + row < MAX_SIDE {
            for player in 0..R::PLAYERS {
                planes[(place.player + player) % 2][TILE + row].write([0; STRIDE]);
            }
        }
    }
}
