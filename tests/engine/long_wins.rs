//! Wins that need quiet moves, which are the proof search's job.

use super::{nodes, public_wins_by_fours};
use rookfive::engine::{Engine, Level, Solver, Verdict};
use rookfive::gomoku::{Game, Point, Rule, Size, Threat};

/// From self-play on 20×20. Rapfi agrees that the player to move wins.
const WINS: [&str; 3] =
    ["f13 d17 f14 c12", "d11 e11 f14 c12 c16 e10 f13 e12", "l11 j9 g9 k8 i11 m11 h10 j12"];

fn game(moves: &str) -> Game {
    let mut game = Game::new(Size::new(20).unwrap(), Rule::Freestyle);
    moves.split(' ').for_each(|point| game.play(point.parse().unwrap()).unwrap());
    game
}

fn winning_move(engine: &mut Engine, game: &Game) -> Option<Point> {
    let found = engine.search(game, &nodes(60_000)).unwrap();
    found.win_in.filter(|&plies| plies > 0).map(|_| found.best)
}

#[test]
fn wins_beyond_fours_and_threes_are_proven() {
    for game in WINS.map(game) {
        assert_eq!(Solver::new().by_threes(&game, &nodes(100_000)).verdict, Verdict::None);
        assert!(winning_move(&mut Engine::new(), &game).is_some(), "{game:?}");
    }
}

#[test]
fn after_a_quiet_winning_move_every_point_of_the_board_loses() {
    let mut game = game(WINS[1]);
    let best = winning_move(&mut Engine::new(), &game).unwrap();
    assert!(game.threat(best, game.to_move()) < Threat::Three);
    game.play(best).unwrap();
    let mut solver = Solver::new();
    let mut left_to_the_engine = 0;
    for reply in game.size().points() {
        let mut game = game.clone();
        if game.play(reply).is_ok()
            && !matches!(solver.by_threes(&game, &nodes(20_000)).verdict, Verdict::Win(_))
        {
            assert!(winning_move(&mut Engine::new(), &game).is_some(), "{reply}");
            left_to_the_engine += 1;
        }
    }
    assert!(left_to_the_engine < 20, "{left_to_the_engine}");
}

#[test]
fn a_full_graph_ends_the_proof_search_and_not_the_search() {
    let found = Engine::with_memory(1 << 12).search(&game(WINS[0]), &nodes(20_000)).unwrap();
    assert!(found.depth > 3 && found.eval > 500, "{found:?}");
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn the_public_wins_by_fours_are_seen_however_poor_they_look() {
    let games = public_wins_by_fours();
    let is_seen = |game: &&Game| {
        let found = Level::new(5).unwrap().search(&mut Engine::new(), game).unwrap();
        found.win_in > Some(0)
    };
    let seen = games.iter().filter(is_seen).count();
    assert!(seen * 100 >= games.len() * 99, "{seen}");
}
