//! Boards and scores as flat arrays.

use crate::support::Random;
use rookfive::gomoku::{self, Stone, arrays};

#[test]
fn arrays_hold_what_the_board_and_its_scores_do() {
    let mut random = Random::new(18);
    for side in 5..=26 {
        let board = random.board(side, [20, 20]);
        let symbol = |symbol| ".XO".find(symbol).map(|cell| cell as u8);
        let mut cells: Vec<u8> = board.to_string().chars().filter_map(symbol).collect();
        assert_eq!(arrays::read_board(board.size(), &cells), Ok(board.clone()));
        let mut written = vec![9; cells.len()];
        arrays::write_board(&board, &mut written);
        assert_eq!(written, cells);

        let scores = gomoku::score(&board);
        let [mut flags, mut values] = [0; 2].map(|_| vec![9; 2 * cells.len()]);
        arrays::write_scores(&scores, &mut flags, &mut values);
        let places = Stone::ALL
            .into_iter()
            .flat_map(|stone| board.size().rows().flatten().map(move |point| (stone, point)));
        let expected =
            places.map(|(stone, point)| (scores.flags(stone)[point], scores.values(stone)[point]));
        assert!(flags.into_iter().zip(values).eq(expected));

        cells[side + 1] = 3;
        assert_eq!(arrays::read_board(board.size(), &cells).unwrap_err().index, side + 1);
    }
}
