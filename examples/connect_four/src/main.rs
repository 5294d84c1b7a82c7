//! Plays columns of Connect Four, such as `4455667`, and says who has won.

use std::process::ExitCode;

include!(concat!(env!("OUT_DIR"), "/wins.rs"));

const WIDTH: usize = 7;
const HEIGHT: usize = 6;
const PLAYERS: [char; 2] = ['X', 'O'];

/// Each player's discs, with a bit for each `row * 7 + column`.
#[derive(Default)]
struct Board {
    discs: [u64; 2],
}

impl Board {
    /// Drops a disc and returns its square, unless the column is full.
    fn drop(&mut self, player: usize, column: usize) -> Option<usize> {
        let taken = self.discs[0] | self.discs[1];
        let square = (0..HEIGHT).map(|row| row * WIDTH + column).find(|at| taken >> at & 1 == 0)?;
        self.discs[player] |= 1 << square;
        Some(square)
    }

    /// Only the windows through the last disc can be new.
    fn wins(&self, player: usize, square: usize) -> bool {
        WINS[square].iter().any(|window| window & !self.discs[player] == 0)
    }

    fn print(&self) {
        for row in (0..HEIGHT).rev() {
            for square in row * WIDTH..(row + 1) * WIDTH {
                let owner = (0..2).find(|&player| self.discs[player] >> square & 1 == 1);
                print!(" {}", owner.map_or('.', |player| PLAYERS[player]));
            }
            println!();
        }
    }
}

fn main() -> ExitCode {
    let columns = std::env::args().nth(1).unwrap_or("4455667".into());
    let mut board = Board::default();
    for (ply, name) in columns.chars().enumerate() {
        let player = ply % 2;
        let Some(square) = "1234567".find(name).and_then(|column| board.drop(player, column))
        else {
            eprintln!("move {}: {name:?} is no column from 1 to 7 with room in it", ply + 1);
            return ExitCode::from(2);
        };
        if board.wins(player, square) {
            board.print();
            println!("{} wins at move {}", PLAYERS[player], ply + 1);
            return ExitCode::SUCCESS;
        }
    }
    board.print();
    println!("Nobody has won");
    ExitCode::SUCCESS
}
