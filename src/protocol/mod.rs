//! The Gomocup protocol, which tournament managers and analysis boards speak to an engine.
//!
//! [`serve`] is the whole of `pbrain-rookfive`. A [`Brain`] is the same engine without the threads
//! and pipes: it takes a line, and gives its answers. `docs/protocol.md` lists the commands.
//!
//! ```
//! use rookfive::protocol::Brain;
//!
//! let mut brain = Brain::new();
//! let mut answers = Vec::new();
//! for line in ["START 15", "INFO max_node 1000", "BEGIN"] {
//!     brain.obey(line, |answer| answers.push(answer.to_owned()));
//! }
//! assert_eq!(answers, ["OK", "7,7"]);
//! ```

mod brain;
pub(crate) mod message;
mod openings;
mod position;
mod serve;
mod settings;
mod yixin;

pub use brain::Brain;
pub use serve::serve;
