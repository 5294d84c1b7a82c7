//! The seed of a run that names none.

use std::hash::{BuildHasher, RandomState};

/// Another seed at each call.
pub fn draw() -> u32 {
    RandomState::new().hash_one(()) as u32
}
