//! Legal moves for any chess variant, from its description.
//!
//! A description in Fairy-Stockfish's `variants.ini` format becomes [`Rules`] in one of two ways. A build
//! script compiles it with `codegen::Variant::module`, which is fastest and needs no `std`. Or `AnyGame`
//! loads it at run time. Either way, the one algorithm here does the work.
//!
//! ```
//! # #[cfg(feature = "codegen")] {
//! use rookfive::{codegen::Variant, variant::AnyGame};
//!
//! let mut game = AnyGame::new(&Variant::built_in("xiangqi")?)?;
//! assert_eq!(game.moves().len(), 44);
//! game.play(game.parse_move("h3h10")?)?;
//! assert!(game.fen().starts_with("rnbakabCr/"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "codegen")]
mod actions;
#[cfg(feature = "codegen")]
mod episode;
#[cfg(feature = "std")]
mod game;
mod generate;
mod list;
#[cfg(feature = "codegen")]
mod loaded;
mod moves;
pub(crate) mod notation;
mod outcome;
mod piece;
#[cfg(feature = "codegen")]
mod planes;
mod play;
mod position;
mod rules;
mod safety;
mod set;
pub mod spec;

pub use crate::chess::Color;
#[cfg(feature = "std")]
pub use game::Game;
pub use list::{MoveList, Storage};
#[cfg(feature = "codegen")]
pub use loaded::{AnyGame, Loaded, LoadedSet};
pub use moves::{Action, LegalMove, Move, MoveSet};
pub use notation::{FenError, FenField, MoveError};
pub use outcome::{Ending, Outcome, Verdict};
pub use piece::{Piece, Promotion, Role, Roles};
pub use position::Position;
pub use rules::{Array, Rules};
pub use set::{Mask, Set, Square, Squares, Wide};
#[cfg(feature = "codegen")]
pub use {
    actions::Actions,
    episode::Episode,
    planes::{Plane, Side},
};
