//! Whole variants: their descriptions, their positions, and their legal moves.

mod descriptions;
mod games;
mod invented;
mod naive;

use rookfive::codegen::Variant;
use rookfive::variant::AnyGame;

/// A built-in variant after some moves from a FEN, or from its start.
fn game(name: &str, fen: &str, moves: &str) -> AnyGame {
    let mut game = AnyGame::new(&Variant::built_in(name).unwrap()).unwrap();
    if !fen.is_empty() {
        game.set_fen(fen).unwrap();
    }
    for text in moves.split_whitespace() {
        game.play(game.parse_move(text).unwrap()).unwrap();
    }
    game
}

fn sorted(game: &AnyGame) -> Vec<String> {
    let mut moves = game.move_texts();
    moves.sort();
    moves
}
