//! Chess and gomoku geometry, done once at build time.
//!
//! The build script generates every table as readable Rust. At run time there is nothing to
//! initialise: [`chess`] looks attacks up, and [`gomoku`] scores boards by five-square windows.
//! The same generator compiles any chess variant into a legal move generator; see the module `variant`.
//!
//! ```
//! use rookfive::chess::{ROOK_MASKS, Square, attacks};
//! use rookfive::gomoku::{self, Board, Size, Stone};
//!
//! assert_eq!(ROOK_MASKS[9], 0x0202_0202_0202_fd02);
//! assert_eq!(attacks::rook(Square::A1, Square::A3.bitboard()).len(), 9);
//!
//! let mut board = Board::new(Size::STANDARD);
//! board.place("h8".parse()?, Stone::X)?;
//! board.place("i8".parse()?, Stone::X)?;
//! assert_eq!(gomoku::score(&board).flags(Stone::X)["j8".parse()?], 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! `std`, `movegen`, `rules`, `variant` and `codegen` are on by default. With no features, the crate is the lookups
//! and scoring alone: `no_std`, with no allocation and no dependencies.
//!
//! | feature | adds | needs `std` |
//! |---|---|---|
//! | `std` | `in_order` for threads, and `variant::Game` | yes |
//! | `movegen` | `chess::Position`: legal moves, FEN, EPD, UCI, SAN and plain perft | no |
//! | `perft` | `chess::perft`: threads, a hash table and suites | yes |
//! | `pgn` | `chess::pgn`: reading and writing chess games. It needs a C compiler, for zstd. | yes |
//! | `rules` | `gomoku::Game`: make, undo, threats and four rule sets | no |
//! | `records` | `gomoku::record`: game files | yes |
//! | `engine` | `engine`: the gomoku solver, search, playing levels and review | yes |
//! | `protocol` | `protocol`: the Gomocup protocol, and the program `pbrain-rookfive` | yes |
//! | `arena` | `arena`: matches between Gomocup programs | yes |
//! | `draw` | `draw`: boards as text and SVG | yes |
//! | `variant` | `variant`: legal moves for any chess variant | no |
//! | `codegen` | `codegen`: the generator of tables and of variants' rules | yes |
//! | `tables` | `tables`: a catalogue of the enabled features' tables | no |
//! | `serde` | `Serialize` and `Deserialize` for the value types | no |
//! | `cli` | the programs `rookfive` and `pbrain-rookfive` | yes |

#![cfg_attr(not(any(feature = "std", test)), no_std)]

#[cfg(feature = "arena")]
pub mod arena;
pub mod chess;
#[cfg(feature = "codegen")]
pub mod codegen;
#[cfg(feature = "draw")]
pub mod draw;
#[cfg(any(feature = "pgn", feature = "records"))]
mod encoding;
#[cfg(feature = "engine")]
pub mod engine;
#[cfg(any(feature = "pgn", feature = "records"))]
mod folder;
mod generated;
// The trainer and the search for multipliers share it with the generator. It may change in any release.
#[doc(hidden)]
pub mod geometry;
pub mod gomoku;
#[cfg(any(feature = "pgn", feature = "records"))]
mod gzip;
mod parse_error;
#[cfg(feature = "protocol")]
pub mod protocol;
#[cfg(feature = "serde")]
mod serialize;
mod simd;
#[cfg(feature = "tables")]
pub mod tables;
#[cfg(feature = "variant")]
pub mod variant;

#[cfg(feature = "std")]
mod threads;

#[cfg(any(feature = "pgn", feature = "records"))]
pub use encoding::Encoding;
#[cfg(any(feature = "pgn", feature = "records"))]
pub use folder::Folder;
pub use parse_error::ParseError;
pub use simd::Simd;
#[cfg(feature = "std")]
pub use threads::in_order;

#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/generator.md")]
#[doc = include_str!("../docs/variants.md")]
#[doc = include_str!("../docs/chess.md")]
#[doc = include_str!("../docs/scoring.md")]
#[doc = include_str!("../docs/rules.md")]
#[doc = include_str!("../docs/engine.md")]
struct Manual;
