//! The chess tables. Squares are numbered from a1 = 0 to h8 = 63.

use super::board::Step;
use super::lookup::Parameter;
use super::pieces::Lookups;
use super::plan::{Ride, Sliders};
use super::{Board, Error, Module, Piece, Table};

const BOARD: Board = Board::CHESS;
const SMALL: &str = "the chessboard's tables are within every limit";

const WHOLE: &str = "The squares that a rook sees on an empty board, indexed by its square.

a1 is index 0 and bit 0, b1 is 1, and h8 is 63. A mask is the rook's file XOR its rank,
so it runs to the edges and leaves out the rook's own square.";

const INNER: &str = "The squares where a piece can shorten a rook's rays, indexed by its square.

a1 is index 0 and bit 0, b1 is 1, and h8 is 63. A mask leaves out the rook's own square
and the last square of each ray. Magic and PEXT lookups AND the occupancy with it.";

/// Whether a rook's mask holds the last square of each ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// The mask is the rook's attacks on an empty board, as in the table `rook-masks`.
    Included,
    /// The mask has only the squares where a blocker matters, as in the table `rook-inner-masks`.
    Excluded,
}

/// The mask of a rook on each square.
pub fn rook_masks(edges: Edges) -> Table {
    let mask = |[square]: [usize; 1]| {
        let mut squares: Vec<usize> = Vec::new();
        for step in Step::COMPASS.into_iter().filter(|step| step.is_straight()) {
            let ray = BOARD.ray(square, step);
            squares.extend(if edges == Edges::Included {
                &ray
            } else {
                Ride::SLIDE.blockers(&ray)
            });
        }
        squares.sort_unstable();
        squares
    };
    let (name, about) = match edges {
        Edges::Included => ("rook-masks", WHOLE),
        Edges::Excluded => ("rook-inner-masks", INNER),
    };
    let label =
        |[square]: [usize; 1]| format!("{}: {}", BOARD.name(square), BOARD.names(&mask([square])));
    BOARD.sets(name, [64], mask).expect(SMALL).with_about(about).with_labels(label)
}

/// The slider tables, with the lookups `rook_attacks`, `bishop_attacks` and `queen_attacks`.
///
/// Each takes a square from a1 = 0 to h8 = 63, and the occupied squares with a1 in bit 0.
pub fn sliders(layout: Sliders) -> Module {
    let sliders = pieces(layout, &[("rook", "R"), ("bishop", "B"), ("queen", "Q")]);
    sliders
        .and_then(|sliders| Module::from(rook_masks(Edges::Included)).with(sliders))
        .expect(SMALL)
}

/// Every attack table: those of [`sliders`], the leapers', `between` and `line`.
///
/// It adds the lookups `knight_attacks(square)`, `king_attacks(square)` and
/// `pawn_attacks(square, colour)`, where white is 0 and black 1.
pub fn attacks(layout: Sliders) -> Module {
    let all = || sliders(layout).with(leapers()?)?.with(BOARD.between()?)?.with(BOARD.line()?);
    all().expect(SMALL)
}

/// The pieces of these names and descriptions.
pub fn pieces(layout: Sliders, pieces: &[(&str, &str)]) -> Result<Module, Error> {
    let mut lookups = Lookups::new(&BOARD, layout)?;
    for (name, betza) in pieces {
        Piece::new(name, betza)?.add_to(&mut lookups, &BOARD)?;
    }
    lookups.module()
}

/// The knight, the king and the pawn. The pawn's lookup takes its square first, as the others do.
pub fn leapers() -> Result<Module, Error> {
    let mut pawn = Lookups::new(&BOARD, Sliders::Split)?;
    Piece::new("pawn", "fF")?.with_colours().add_to(&mut pawn, &BOARD)?;
    pawn.written[0].parameters = vec![Parameter::SQUARE, Parameter::COLOUR];
    pieces(Sliders::Split, &[("knight", "N"), ("king", "K")])?.with(pawn.module()?)
}
