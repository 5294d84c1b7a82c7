//! Generates the test for four in a row on Connect Four's board.

use rookfive::codegen::{Error, Windows};

fn main() -> Result<(), Error> {
    Windows::new(7, 6).with_length(4).in_a_row()?.write("wins.rs")
}
