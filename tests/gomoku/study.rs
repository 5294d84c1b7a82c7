//! Walking a tree and adding to it.

use crate::support::{point, points};
use rookfive::gomoku::record::{Format, Study};
use rookfive::gomoku::{MoveError, Rule, Stone};

fn study(text: &str) -> Study {
    Study::new(text.parse().unwrap())
}

/// The SGF after the root's own properties, on one line.
fn nodes(study: &Study) -> String {
    let sgf = study.record().write(Format::Sgf).unwrap().replace('\n', "");
    sgf.split_once("SZ[15]").unwrap().1.into()
}

#[test]
fn walking_changes_nothing_that_is_saved() {
    let body = "PB[a]ZZ[kept];B[hh]C[centre](;W[ii];B[jj])(;W[gg](;B[aa])(;B[bb]TR[hh];W[cc])))";
    let mut study = study(&format!("(;GM[4]SZ[15]{body}"));
    study.go(1);
    study.enter(1).unwrap();
    study.enter(1).unwrap();
    assert_eq!(study.position().moves(), points("h8 g9 b14"));
    assert_eq!(study.ending().moves(), points("h8 g9 b14 c13"));
    assert_eq!(study.branches(), [1, 1]);
    assert_eq!(nodes(&study), body);

    let mut again = Study::new(study.record());
    again.choose(&study.branches()).unwrap();
    again.go(study.depth());
    assert_eq!(again.position(), study.position());
}

#[test]
fn a_move_follows_a_branch_or_starts_one() {
    let mut study = study("h8 i9 (h9 i8) g9");
    study.go(1);
    study.play(Some(point("h9"))).unwrap();
    assert_eq!(study.ending().moves(), points("h8 h9 i8"));
    study.play(Some(point("a1"))).unwrap();
    assert_eq!(nodes(&study), ";B[hh](;W[ig];B[gg])(;W[hg](;B[ih])(;B[ao])))");
    assert!(matches!(study.play(Some(point("h8"))), Err(MoveError::Place(_))));
    study.play(None).unwrap();
    assert_eq!(study.game().to_move(), Stone::X);
}

#[test]
fn taking_back_leaves_the_other_branches() {
    let mut study = study("h8 i9 (h9 i8) g9");
    study.go(2);
    study.take_back().unwrap();
    assert_eq!((study.depth(), nodes(&study)), (1, ";B[hh];W[hg];B[ih])".into()));
    study.take_back().unwrap();
    study.take_back().unwrap();
    assert_eq!(nodes(&study), ")");
}

#[test]
fn a_faulty_variation_is_kept_but_never_entered() {
    let mut study = study("(;GM[4]SZ[15];B[hh](;W[ii])(;W[gg];B[hh]))");
    let before = nodes(&study);
    assert!(study.take_back().unwrap_err().to_string().contains("h8"));
    study.go(1);
    assert!(study.enter(1).is_err() && study.choose(&[1]).is_err());
    assert_eq!((study.depth(), nodes(&study)), (1, before));
    study.play(Some(point("g9"))).unwrap();
    assert_eq!(study.branches(), [2]);
}

#[test]
fn the_rule_decides_when_the_game_is_over() {
    let mut study = study("a1 a3 b1 b3 c1 c3 e1 e3 f1 f4 d1");
    assert_eq!(study.game().winning_line().collect::<Vec<_>>(), points("a1 b1 c1 d1 e1 f1"));
    assert_eq!(study.play(None), Err(MoveError::GameOver));
    study.set_rule(Rule::Standard);
    assert_eq!(study.game().winning_line().count(), 0);
    study.play(Some(point("d3"))).unwrap();
    assert_eq!(study.game().winning_line().collect::<Vec<_>>(), points("a3 b3 c3 d3 e3"));
    assert_eq!(study.record().rule(), Some(Rule::Standard));
}

#[test]
fn the_times_of_moves_reach_the_sgf() {
    let study = study("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,1250\n-1\n");
    assert_eq!(nodes(&study), ";B[hh];W[ii]C[Played in 1250 ms.])");
    assert_eq!(study.record().losses(Format::Sgf), []);
}

#[test]
fn the_winning_line_is_the_one_that_the_rule_counts() {
    // h8 fills a row that is blocked at both ends, and a free column.
    let stones = crate::support::board("d8 e8 f8 g8 h9 h10 h11 h12", "c8 i8");
    let mut game = rookfive::gomoku::Game::from_board(
        &stones,
        rookfive::gomoku::Stone::X,
        rookfive::gomoku::Rule::Caro,
    );
    game.play("h8".parse().unwrap()).unwrap();
    assert_eq!(game.winning_line().collect::<Vec<_>>(), points("h8 h9 h10 h11 h12"));
}
