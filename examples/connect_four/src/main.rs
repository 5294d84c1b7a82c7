//! Plays columns of Connect Four, such as `4455667`, and says who has won.

use std::process::ExitCode;

mod wins {
    include!(concat!(env!("OUT_DIR"), "/wins.rs"));
}

const WIDTH: usize = 7;
const HEIGHT: usize = 6;
const PLAYERS: [char; 2] = ['X', 'O'];

/// Each player's discs, with a bit for each `row * 7 + column`.
#[derive(Clone, Default)]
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

    /// The columns in which a player's next disc would win.
    fn winning_columns(&self, player: usize) -> Vec<usize> {
        let gaps = wins::completes_4_in_a_row(self.discs[player]);
        let wins = |&column: &usize| {
            self.clone().drop(player, column).is_some_and(|square| gaps >> square & 1 == 1)
        };
        (0..WIDTH).filter(wins).collect()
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
        if "1234567".find(name).and_then(|column| board.drop(player, column)).is_none() {
            eprintln!("move {}: {name:?} is no column from 1 to 7 with room in it", ply + 1);
            return ExitCode::from(2);
        }
        if wins::has_4_in_a_row(board.discs[player]) {
            board.print();
            println!("{} wins at move {}", PLAYERS[player], ply + 1);
            return ExitCode::SUCCESS;
        }
    }
    board.print();
    for (player, name) in PLAYERS.into_iter().enumerate() {
        for column in board.winning_columns(player) {
            println!("{name} threatens column {}", column + 1);
        }
    }
    println!("Nobody has won");
    ExitCode::SUCCESS
}
