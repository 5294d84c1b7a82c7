//! What needs a clock or threads elsewhere. `scripts/check_targets` runs it on WebAssembly, which has neither.

use rookfive::engine::{Engine, Limits, Solver, Verdict};
use rookfive::gomoku::{Game, Rule, Size};
use std::time::Duration;

fn game(moves: &str) -> Game {
    let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
    moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
    game
}

#[test]
fn a_search_on_several_threads_ends_by_time() {
    let game = game("h8 i9 j7");
    let limits = Limits::new().with_time(Duration::from_millis(20));
    let mut engine = Engine::new();
    engine.set_threads(2);
    let found = engine.search(&game, &limits).unwrap();
    assert!(game.board().is_vacant(found.best));
}

#[test]
fn the_solver_finds_a_win_by_threes() {
    let solved = Solver::new().by_threes(&game("h8 a1 i8 a15 j9 o1 j10 o15"), &Limits::new());
    assert!(matches!(solved.verdict, Verdict::Win(_)));
}
