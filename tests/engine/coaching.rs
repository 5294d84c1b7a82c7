//! Reviews, winning lines and puzzles from games.

use super::nodes;
use crate::support::point;
use rookfive::engine::{
    Engine, Kind, Level, Limits, Mark, PuzzleFinder, Ranking, Review, Solver, Verdict,
};
use rookfive::gomoku::record::{Format, Record};
use rookfive::gomoku::{Game, Outcome, Point, Rule, Size, Stone};

const LOST_AT_A1: &str = "h8 h9 i8 i9 j8 a1 k8 g8 l8";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn review(record: &Record) -> Review {
    Review::of_record(record, Rule::Freestyle, &mut Engine::new(), &nodes(300), || {})
}

fn annotated(text: &str) -> String {
    let mut record = record(text);
    review(&record).annotate(&mut record).unwrap();
    record.write(Format::Sgf).unwrap()
}

fn winner_after(game: &Game, line: &[Point]) -> Option<Stone> {
    let mut game = game.clone();
    line.iter().for_each(|&point| game.play(point).unwrap());
    game.outcome().and_then(Outcome::winner)
}

/// A game between two weak levels.
fn pupils_game(seed: u64, rule: Rule) -> Game {
    let mut game = Game::new(Size::STANDARD, rule);
    while game.outcome().is_none() && game.moves().len() < 60 {
        let level = Level::new(1 + (seed as u8 / 2 + game.to_move() as u8) % 2).unwrap();
        game.play(level.choose_by_seed(&mut Engine::new(), &game, seed).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_defence_leaves_the_opponent_no_short_win_and_the_blamed_move_loses() {
    let mut defences = 0;
    for seed in 0..6 {
        let game = pupils_game(seed, Rule::ALL[seed as usize % 3]);
        let review = Review::new(&game, &mut Engine::new(), &nodes(3_000), || {});
        let Some(losing) = review.losing_move() else { continue };
        let line = losing.allowed_win.as_ref().unwrap();
        let mut after = review.position_before(losing);
        after.play(losing.point).unwrap();
        assert_eq!(winner_after(&after, line), Some(!losing.player), "{game:?}");
        let Some(defence) = losing.defence.map(|best| best.point) else { continue };
        let mut defended = review.position_before(losing);
        defended.play(defence).unwrap();
        let attack = Solver::new().by_threes(&defended, &nodes(2_000)).verdict;
        assert!(defence != losing.point && !matches!(attack, Verdict::Win(_)), "{game:?}");
        defences += 1;
    }
    assert!(defences >= 4, "{defences}");
}

#[test]
fn marks_follow_the_fall_in_win_rate() {
    let review =
        Review::new(&pupils_game(1, Rule::Freestyle), &mut Engine::new(), &nodes(1_000), || {});
    for reviewed in
        review.moves().iter().filter(|reviewed| reviewed.point != reviewed.analysis.best)
    {
        let rise_of_x = review.win_rates()[reviewed.ply] - review.win_rates()[reviewed.ply - 1];
        let fall = if reviewed.player == Stone::X { -rise_of_x } else { rise_of_x };
        let marks = [(0.3, Mark::Blunder), (0.2, Mark::Mistake), (0.1, Mark::Inaccuracy)];
        assert_eq!(
            reviewed.mark,
            marks.into_iter().find(|&(least, _)| fall >= least).map(|(_, mark)| mark)
        );
    }
    let sgf = annotated("h8 h9 i8 i9 j8 j9 o15 k9");
    assert!(sgf.contains("B[oa]C[Black's win rate") && sgf.contains("BM[2]"), "{sgf}");
}

#[test]
fn a_second_review_replaces_the_first_and_keeps_what_the_user_wrote() {
    let once = annotated("h8 {Good.} h9 (i9 {My idea.}) i8 i9 j8 j9 o15 k9");
    assert!(
        ["A blunder.", "BM[2]", "white allowed"].iter().all(|part| once.contains(part)),
        "{once}"
    );
    assert_eq!(annotated(&once), once);
    let edited = once
        .replacen("A blunder.", "A blunder. Why?", 1)
        .replace("BM[2]", "TE[1]")
        .replace("The win that white allowed.", "The win that white allowed. See page 4.");
    let twice = annotated(&edited);
    for kept in ["Good.", "My idea.", "Why?", "See page 4.", "TE[1]"] {
        assert_eq!(twice.matches(kept).count(), edited.matches(kept).count(), "{kept} in {twice}");
    }
    assert_eq!(twice.matches("win rate").count(), 8);
    assert!(
        !twice.contains("BM[2]") && twice.matches(';').count() == once.matches(';').count(),
        "{twice}"
    );
}

#[test]
fn a_review_of_the_second_release_is_replaced_too() {
    let old = "(;SZ[15];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao]C[Black's win rate: 100%. The engine's choice was g8. \
               This loses the game.](;B[kh];W[gh];B[lh])(;B[kh]C[The win that white allowed.];W[gh];B[lh]))";
    let sgf = annotated(old);
    assert_eq!(
        (sgf.matches("win rate").count(), sgf.matches("B[kh]").count()),
        (9, annotated(LOST_AT_A1).matches("B[kh]").count()),
        "{sgf}"
    );
}

#[test]
fn no_variation_repeats_the_main_line() {
    for text in [LOST_AT_A1, "h8 h9 i8 i9 j8 a1 g8 k8 f8", "h8 h9 i8 i9 j8 a1"] {
        let reviewed = record(&annotated(text));
        assert_eq!(reviewed.moves(), record(text).moves());
        let tree = reviewed.tree();
        let main: Vec<_> = tree.main_line().map(|node| node.played()).collect();
        for (depth, node) in tree.main_line().enumerate() {
            for start in node.children().skip(1) {
                let line: Vec<_> =
                    std::iter::successors(Some(start), |node| node.children().next())
                        .map(|node| node.played())
                        .collect();
                assert!(!main[depth + 1..].starts_with(&line), "{text}");
            }
        }
    }
}

#[test]
fn the_moves_before_a_pass_are_reviewed_and_numbered() {
    let text = "h8 h9 a15 pass i8 i9 j8 a1 k8 g8 l8";
    let review = review(&record(text));
    let numbers: Vec<_> = review.moves().iter().map(|reviewed| reviewed.ply).collect();
    assert_eq!(numbers, [1, 2, 3, 5, 6, 7, 8, 9, 10, 11]);
    assert_eq!((review.losing_move().unwrap().point, review.win_rates().len()), (point("a1"), 12));
    assert_eq!(annotated(text).matches("win rate").count(), 10);
}

#[test]
fn a_stopped_review_says_how_far_it_came() {
    let stop = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false));
    let mut positions = 0;
    let progress = || {
        positions += 1;
        stop.store(positions >= 5, std::sync::atomic::Ordering::Relaxed);
    };
    let game = record(LOST_AT_A1).game(Rule::Freestyle);
    let review =
        Review::new(&game, &mut Engine::new(), &nodes(300).with_stop(stop.clone()), progress);
    assert_eq!((review.unsearched(), review.losing_move().unwrap().point), (5, point("a1")));
}

#[test]
fn a_proven_result_has_a_line_to_the_five_and_is_shortened() {
    let mut wins = 0;
    for seed in 0..4 {
        let mut game = pupils_game(seed, Rule::Freestyle);
        while game.undo().is_some() {
            let found = Engine::new().search(&game, &nodes(20_000)).unwrap();
            let Some(plies) = found.win_in else { break };
            let winner = if plies > 0 { game.to_move() } else { !game.to_move() };
            assert_eq!(winner_after(&game, &found.line), Some(winner), "{found:?} {game:?}");
            let shortest = Solver::new().shortest(&game, Kind::Threes, &nodes(3_000));
            if let Some(least) = shortest.plies.filter(|_| shortest.complete) {
                assert!((1..=least as i32).contains(&plies), "{found:?} {game:?}");
                wins += 1;
            }
        }
    }
    assert!(wins > 8, "{wins}");
}

#[test]
fn twins_are_ranked_once_only_when_asked() {
    let game = record("h8").game(Rule::Freestyle);
    let distances = |ranking: Ranking| {
        let lines = Engine::new().rank(&game, &ranking, &Limits::new().with_depth(2), |_| {});
        let mut distances: Vec<_> = lines
            .iter()
            .map(|line| [line.best.column().abs_diff(7), line.best.row().abs_diff(7)])
            .collect();
        distances.iter_mut().for_each(|pair| pair.sort_unstable());
        (lines.len(), std::collections::HashSet::<_>::from_iter(distances).len())
    };
    assert_eq!(distances(Ranking::best(300)), (224, 35));
    assert_eq!(distances(Ranking::best(300).without_twins()), (35, 35));
}

#[test]
fn each_puzzle_is_what_the_solver_finds() {
    let mut kinds = Vec::new();
    for seed in 0..8 {
        let rule = Rule::ALL[seed as usize % 5];
        let game = pupils_game(seed, rule);
        for puzzle in PuzzleFinder::new(30_000).find(&Record::from(&game), rule) {
            let mut position = Record::from(&game);
            position.truncate(puzzle.ply);
            let position = position.game(rule);
            let shortest = Solver::new().shortest(&position, puzzle.kind, &Limits::new());
            let first_moves =
                Solver::new().first_moves(&position, puzzle.kind, shortest.plies, &Limits::new());
            assert_eq!(
                (Some(puzzle.plies), puzzle.first_moves()),
                (shortest.plies, first_moves.points),
                "{position:?}"
            );
            let stored = record(&puzzle.record().write(Format::Sgf).unwrap());
            assert_eq!((stored.start(), stored.first()), (position.board(), position.to_move()));
            assert_eq!(stored.tree().root().children().count(), puzzle.solutions.len());
            if rule != Rule::Renju {
                assert!(
                    puzzle
                        .solutions
                        .iter()
                        .all(|line| winner_after(&position, line) == Some(position.to_move()))
                );
            }
            kinds.push((puzzle.kind, puzzle.missed));
        }
    }
    assert!(kinds.len() >= 8 && kinds.iter().any(|&(kind, _)| kind == Kind::Threes), "{kinds:?}");
}

#[test]
fn one_win_gives_one_puzzle_and_a_turned_copy_has_its_key() {
    let find = |text| PuzzleFinder::new(30_000).find(&record(text), Rule::Freestyle);
    let won = find("h8 a1 i8 a15 j9 o1 j10 o15 j8 k8 j11 j12 j7");
    let turned = find("h8 a1 h9 o1 i10 a15 j10 o15 h10 h11 k10 l10 g10");
    assert_eq!((won.len(), won[0].missed), (1, false));
    assert_eq!(won[0].key(), turned[0].key());
}
