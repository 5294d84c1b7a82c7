//! A proven win or loss belongs to the move that is shown with it.

use super::exhaustive::{Exhaustive, Kind};
use super::{nodes, open_position};
use crate::support::judge::{Judge, at};
use crate::support::{Random, point};
use rookfive::engine::{Analysis, Engine, Level, Limits, Ranking};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Game, Point, Rule, Size, Threat};

/// Whether the verdict was short enough to be checked.
fn check(game: &Game, found: &Analysis) -> bool {
    // The exhaustive search is too slow past these plies.
    let longest = match game.size().side() {
        ..8 => 6,
        8..12 => 4,
        _ => 2,
    };
    let Some(plies) = found.win_in.filter(|plies| plies.abs() <= longest) else { return false };
    if !game.is_legal(found.best) {
        return false;
    }
    let (mover, played) = (game.to_move(), at(found.best));
    let winner = if plies > 0 { mover } else { !mover };
    let mut oracle = Exhaustive::new(Judge::new(game.board(), game.rule()), winner, Kind::Threes);
    let moves = plies.unsigned_abs().div_ceil(2);
    let holds = match plies > 0 {
        true if oracle.judge.wins(played, mover) => true,
        // The first move need make no threat, since one may stand already.
        true => oracle.after(played, mover, |oracle| {
            oracle.judge.fives(!mover).is_empty() && oracle.beats_every_reply(moves - 1)
        }),
        false => oracle.after(played, mover, |oracle| oracle.wins(moves)),
    };
    assert!(holds, "{found:?} under {} with {mover} to move in\n{}", game.rule(), game.board());
    true
}

#[test]
fn level_one_is_not_credited_with_another_moves_win() {
    let record: Record = "g9j8f6k7f8h7k9g10g8i7e9j10h8j9".parse().unwrap();
    let game = record.game(Rule::Freestyle);
    let found = Level::new(1).unwrap().search(&mut Engine::new(), &game).unwrap();
    assert_eq!(found.best, point("j7"));
    assert!(found.win_in.is_none_or(|plies| plies < 0), "{found:?}");
    check(&game, &found);
}

#[test]
fn a_barred_five_is_no_four() {
    let mut game = Game::new(Size::new(9).unwrap(), Rule::Caro);
    for name in "b9 a9 i9 b7 b8 g7 e7 h7 b2 f5 c2 e4 d2 i4 f2 e3 h1 h3".split(' ') {
        game.play(point(name)).unwrap();
    }
    let ranking = Ranking::best(4).without(&[point("e2")]);
    let lines = Engine::new().rank(&game, &ranking, &Limits::new().with_depth(4), |_| {});
    assert_eq!(lines.len(), 4);
    lines.iter().for_each(|found| _ = check(&game, found));
}

/// Searches random set-ups in every way, and returns how many verdicts were checked.
fn fuzz(seed: u64, rounds: usize) -> usize {
    let mut random = Random::new(seed);
    let mut checked = 0;
    for _ in 0..rounds {
        let side = random.pick(&[5, 6, 7, 7, 8, 8, 9, 9, 11, 15, 20, 26]);
        let density = 5 + random.below(if side > 11 { 12 } else { 35 });
        let rule = random.pick(Rule::ALL);
        let game = open_position(&mut random, side, density, rule);
        // The strongest points are the ones that a search would least expect to be barred.
        let least = random.pick(&[Threat::Five, Threat::Four, Threat::None]);
        let is_barred =
            |&point: &Point| game.threat(point, game.to_move()) >= least && random.below(4) > 0;
        let barred: Vec<Point> = game.size().points().filter(is_barred).collect();
        let ranking = random.pick(&[Ranking::best, |_| Ranking::defences()])(1 + random.below(4));
        let limits =
            nodes(random.pick(&[0, 30, 500, 5_000])).with_depth(1 + random.below(8) as u32);
        let mut engine = Engine::new();
        let mut lines = engine.rank(&game, &ranking.without(&barred), &limits, |_| {});
        assert!(lines.iter().all(|found| !barred.contains(&found.best)), "{game:?}");
        lines.extend(engine.search(&game, &limits));
        lines.extend(Level::new(1 + random.below(3) as u8).unwrap().search(&mut engine, &game));
        checked += lines.iter().filter(|found| check(&game, found)).count();
    }
    checked
}

#[test]
fn verdicts_hold_under_every_rule_size_and_ranking() {
    assert!(fuzz(1, 400) > 300);
}

#[test]
#[ignore = "takes minutes"]
fn the_hard_verdicts_hold() {
    assert!(fuzz(2, 50_000) > 30_000);
}
