//! What the engine must always do.

use super::{nodes, open_position};
use crate::support::judge::{Judge, at};
use crate::support::{Random, board, point, public};
use rookfive::engine::{Clock, Engine, Limits, Ranking, balanced_opening, move_by_scores};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Game, Outcome, Rule, Size, Stone, Window, windows};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

fn opening(size: Size, rule: Rule, seed: u64) -> Game {
    let mut game = Game::new(size, rule);
    balanced_opening(size, rule, seed).into_iter().for_each(|point| game.play(point).unwrap());
    game
}

#[test]
fn it_takes_fives_blocks_fives_and_never_fouls_by_choice() {
    let mut random = Random::new(15);
    let mut engine = Engine::new();
    for round in 0..1500 {
        let side = random.pick(&[5, 6, 8, 11]);
        let density = random.pick(&[15, 25, 35, 45]);
        let game = open_position(&mut random, side, density, Rule::ALL[round % 5]);
        let own = game.to_move();
        let mut judge = Judge::new(game.board(), game.rule());
        let mut wanted =
            [judge.fives(own), Vec::new(), judge.fives(!own), judge.empties(), judge.empties()];
        wanted[1] = if wanted[2].is_empty() { Vec::new() } else { judge.blocks(!own) };
        wanted[2..4].iter_mut().for_each(|points| points.retain(|&point| judge.allows(point, own)));
        let best = at(engine.search(&game, &nodes([0, 30, 1000][round % 3])).unwrap().best);
        assert!(
            wanted.iter().find(|points| !points.is_empty()).unwrap().contains(&best),
            "{best:?} in {game:?}"
        );
        wanted[1].clear();
        assert!(
            wanted
                .iter()
                .find(|points| !points.is_empty())
                .unwrap()
                .contains(&at(move_by_scores(&game).unwrap())),
            "{game:?}"
        );
    }
}

#[test]
fn it_moves_when_its_only_block_is_forbidden() {
    let game = Game::from_board(&board("f8 g8 h9 h10 d4", "e5 f6 g7 i9"), Stone::X, Rule::Renju);
    let found = Engine::new().search(&game, &nodes(1000)).unwrap();
    assert!(found.best != point("h8") && game.is_legal(found.best) && found.win_in == Some(-2));
}

#[test]
fn it_fills_the_last_point_and_then_has_no_move() {
    let mut game = Game::new(Size::MIN, Rule::Standard);
    let mut engine = Engine::new();
    while let Some(found) = engine.search(&game, &nodes(500)) {
        game.play(found.best).unwrap();
    }
    assert_eq!((game.outcome(), move_by_scores(&game)), (Some(Outcome::Draw), None));
}

#[test]
fn limits_hold_and_one_thread_is_deterministic() {
    let game = Game::from_board(&board("h8", "i9"), Stone::X, Rule::Renju);
    let [first, second] = [0; 2].map(|_| Engine::new().search(&game, &nodes(50_000)).unwrap());
    assert_eq!(first, second);
    assert!(
        (50_000..51_000).contains(&first.nodes) && first.line[0] == first.best,
        "{first:?} {game:?}"
    );
    let mut depths = Vec::new();
    Engine::new()
        .search_with(&game, &Limits::new().with_depth(4), |found| depths.push(found.depth));
    assert_eq!(depths, [1, 2, 3, 4]);
    let mut engine = Engine::with_memory(0);
    engine.set_threads(3);
    for limits in [Limits::new().with_stop(Arc::new(AtomicBool::new(true))), nodes(30_000)] {
        assert!(game.is_legal(engine.search(&game, &limits).unwrap().best));
    }
}

#[test]
fn threads_share_a_node_limit_however_many_are_asked_for() {
    let game = Game::from_board(&board("h8", "i9"), Stone::X, Rule::Renju);
    let mut engine = Engine::new();
    engine.set_threads(usize::MAX);
    let found = engine.search(&game, &nodes(256_000)).unwrap();
    // The first thread uses its whole share, and ends the others when it has.
    let threads = std::thread::available_parallelism().unwrap().get() as u64;
    assert!((256_000 / threads..260_000).contains(&found.nodes), "{}", found.nodes);
}

#[test]
fn a_callers_clock_measures_the_time() {
    static TICKS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_secs(TICKS.fetch_add(1, Ordering::Relaxed));
    let game = Game::from_board(&board("h8", "i9"), Stone::X, Rule::Renju);
    let limits = Limits::new().with_time(Duration::from_secs(50)).with_clock(clock);
    let found = Engine::new().search(&game, &limits).unwrap();
    assert!((1_000..10_000).contains(&found.nodes), "{}", found.nodes);
}

#[test]
fn on_a_game_clock_unsettled_positions_get_more_time() {
    static TICKS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_millis(TICKS.fetch_add(1, Ordering::Relaxed));
    let limits = Clock::new().with_left(Duration::from_millis(2100)).limits().with_clock(clock);
    // The ticks of searches whose last four iterations agreed on the move, and of the others.
    let mut times = [Vec::new(), Vec::new()];
    let mut random = Random::new(3);
    for _ in 0..24 {
        let game = Game::from_board(&random.board(15, [1, 1]), Stone::X, Rule::Freestyle);
        let mut choices = Vec::new();
        TICKS.store(0, Ordering::Relaxed);
        Engine::new().search_with(&game, &limits, |found| choices.push(found.best));
        let changed = choices.iter().rev().take(4).any(|choice| Some(choice) != choices.last());
        times[usize::from(changed)].push(TICKS.load(Ordering::Relaxed));
    }
    assert!(times.concat().iter().all(|&time| time <= 3 * 2100 / 14), "{times:?}");
    let [settled, unsettled] = times.map(|times| times.iter().sum::<u64>() / times.len() as u64);
    assert!(settled < 2100 / 14 && settled < unsettled, "{settled} and {unsettled}");
}

#[test]
fn a_forced_move_is_played_at_once_but_analysed_in_full() {
    let game = Game::from_board(&board("g8 a1 o15", "h8 i8 j8 k8"), Stone::X, Rule::Freestyle);
    let depth = |limits: Limits| Engine::new().search(&game, &limits).unwrap().depth;
    assert_eq!(depth(Limits::new().with_depth(7)), 7);
    assert_eq!(depth(Clock::new().limits().with_depth(7)), 4);
    assert_eq!(depth(Limits::new()), 4);
}

/// The clock ticks whenever any thread looks at it, as if they all shared one core.
#[test]
fn many_threads_keep_to_the_time() {
    static TICKS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_millis(TICKS.fetch_add(1, Ordering::Relaxed));
    let game = Game::from_board(&board("h8", "i9"), Stone::X, Rule::Renju);
    let mut engine = Engine::new();
    engine.set_threads(256);
    engine.search(&game, &Limits::new().with_time(Duration::from_millis(500)).with_clock(clock));
    let cores = std::thread::available_parallelism().unwrap().get() as u64;
    let taken = TICKS.load(Ordering::Relaxed);
    assert!((250..=505 + 2 * cores).contains(&taken), "{taken}");
}

/// The side that claims a win plays it out against a defender with ten times the nodes.
fn claims_won(games: usize) -> usize {
    let mut claims = 0;
    for seed in 0..games {
        let mut game =
            opening(Size::new([15, 11, 20][seed % 3]).unwrap(), Rule::ALL[seed % 5], seed as u64);
        let mut engines = [Engine::new(), Engine::new()];
        let mut claimant = None;
        while game.outcome().is_none() {
            let turn = game.to_move();
            let found = engines[turn as usize]
                .search(&game, &nodes(if claimant == Some(!turn) { 30_000 } else { 3_000 }))
                .unwrap();
            claimant = claimant.or(found.win_in.filter(|&plies| plies > 0).map(|_| turn));
            game.play(found.best).unwrap();
        }
        assert_eq!(game.outcome().and_then(Outcome::winner), claimant, "{game:?}");
        claims += usize::from(claimant.is_some());
    }
    claims
}

#[test]
fn a_claimed_win_is_won() {
    assert!(claims_won(15) > 7);
}

#[test]
#[ignore = "takes minutes"]
fn the_hard_check_of_claimed_wins() {
    let claims = claims_won(600);
    println!("{claims} wins were claimed, and all were won");
    assert!(claims > 300);
}

#[test]
fn every_reported_line_counts_the_nodes_of_the_whole_iteration() {
    let game = Game::from_board(&board("h8", "i9"), Stone::X, Rule::Freestyle);
    let mut reported = Vec::new();
    let limits = Limits::new().with_depth(5);
    let lines =
        Engine::new().rank(&game, &Ranking::best(3), &limits, |lines| reported = lines.into());
    assert_eq!(reported, lines);
}

fn game(moves: &str, rule: Rule) -> Game {
    moves.parse::<Record>().unwrap().game(rule)
}

#[test]
fn with_no_finished_iteration_the_network_gives_the_value() {
    let lost = game("h8 a1 i9 a15 h9", Rule::Freestyle);
    let mut found = Engine::new().rank(&lost, &Ranking::best(2), &nodes(1), |_| {});
    found.extend(Engine::new().search(&lost, &nodes(1)));
    assert!(
        found.len() == 2 && found.iter().all(|found| found.depth == 0 && found.eval < -800),
        "{found:?}"
    );
}

#[test]
fn the_empty_board_favours_x_and_its_best_moves_are_central() {
    let empty = Game::new(Size::STANDARD, Rule::Freestyle);
    let found = Engine::new().search(&empty, &nodes(20_000)).unwrap();
    assert!(found.best == point("h8") && found.win_rate() > 0.6, "{found:?}");
    for line in Engine::new().rank(&empty, &Ranking::best(3), &nodes(100_000), |_| {}) {
        assert!(
            line.best.column().abs_diff(7) <= 3 && line.best.row().abs_diff(7) <= 3,
            "{line:?}"
        );
    }
}

#[test]
fn a_position_is_drawn_just_when_no_window_is_live() {
    let mut random = Random::new(8);
    let mut draws = 0;
    for _ in 0..400 {
        let side = random.pick(&[5, 6, 7]);
        let game = open_position(&mut random, side, 42, Rule::Freestyle);
        let holds = |window: &Window, stone| {
            window.points().iter().any(|&point| game.board().get(point) == Some(stone))
        };
        let is_dead =
            windows(game.size()).all(|window| holds(&window, Stone::X) && holds(&window, Stone::O));
        let found = Engine::new().search(&game, &nodes(200)).unwrap();
        assert_eq!(found.draw, is_dead, "{game:?}");
        assert!(!is_dead || found.win_rate() == 0.5);
        draws += usize::from(is_dead);
    }
    assert!((10..390).contains(&draws), "{draws}");
}

#[test]
#[ignore = "needs the public data"]
fn a_public_game_is_drawn_before_the_board_is_full() {
    let file = std::fs::read_to_string(public("gomoku/psq/renju15/Renju/0_9_5_0.psq")).unwrap();
    let mut record: Record = file.parse().unwrap();
    record.truncate(199);
    assert!(Engine::new().search(&record.game(Rule::Renju), &nodes(20_000)).unwrap().draw);
}
