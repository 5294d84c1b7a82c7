//! The explorer, against a recount on plain pairs of numbers.

use crate::support::Random;
use rookfive::gomoku::record::{Explorer, Record};
use rookfive::gomoku::{Point, Rule, Size, Symmetry};
use std::collections::{BTreeMap, BTreeSet};

/// Steps from the centre.
type Pair = (i32, i32);

fn views((x, y): Pair) -> [Pair; 8] {
    [(x, y), (-y, x), (-x, -y), (y, -x), (-x, y), (y, x), (x, -y), (-y, -x)]
}

/// The same for all positions that differ only by a view and the order of moves.
fn class(moves: &[Pair]) -> BTreeSet<(usize, Pair)> {
    let view = |view: usize| {
        moves.iter().enumerate().map(|(ply, &pair)| (ply % 2, views(pair)[view])).collect()
    };
    (0..8).map(view).min().unwrap()
}

fn record(moves: &[Pair], result: &str) -> Record {
    let name = |&(x, y): &Pair| Point::new((7 + x) as usize, (7 + y) as usize).unwrap().to_string();
    let mut record: Record =
        moves.iter().map(name).collect::<Vec<_>>().join(" ").parse().unwrap_or(Record::new(
            rookfive::gomoku::Board::new(Size::STANDARD),
            rookfive::gomoku::Stone::X,
        ));
    record.set_result(result.parse().ok());
    record
}

#[test]
fn counts_equal_a_plain_recount() {
    const RESULTS: [&str; 4] = ["B+R", "0", "W+", "?"];
    let mut random = Random::new(25);
    let mut game = || {
        let mut moves = Vec::new();
        for _ in 0..1 + random.below(7) {
            let pair = (random.below(3) as i32 - 1, random.below(3) as i32 - 1);
            moves.extend((!moves.contains(&pair)).then_some(pair));
        }
        (moves, random.below(4))
    };
    let games: Vec<(Vec<Pair>, usize)> = (0..1500).map(|_| game()).collect();
    let records: Vec<Record> =
        games.iter().map(|(moves, result)| record(moves, RESULTS[*result])).collect();
    for (index, (moves, _)) in games[..25].iter().enumerate() {
        let at = &moves[..moves.len().min(index % 5)];
        let mut explorer = Explorer::new(&record(at, "?").game(Rule::Freestyle));
        records.iter().for_each(|record| explorer.add(record, Rule::Freestyle));

        let reaching: Vec<_> = games
            .iter()
            .filter(|(moves, _)| {
                moves.get(..at.len()).is_some_and(|start| class(start) == class(at))
            })
            .collect();
        // A move is known by its own pair together with the position, in the same view.
        let kind = |moves: &[Pair]| {
            let view = |view: usize| {
                let owner = |ply: usize| if ply == at.len() { 2 } else { ply % 2 };
                moves
                    .iter()
                    .enumerate()
                    .map(|(ply, &pair)| (owner(ply), views(pair)[view]))
                    .collect::<BTreeSet<_>>()
            };
            (0..8).map(view).min().unwrap()
        };
        let mut expected = BTreeMap::new();
        for (moves, result) in reaching.iter().filter(|(moves, _)| moves.len() > at.len()) {
            expected.entry(kind(&moves[..=at.len()])).or_insert([0; 4])[*result] += 1;
        }
        let next = explorer.next_moves();
        let found = next.iter().map(|next| {
            let pair = (next.point.column() as i32 - 7, next.point.row() as i32 - 7);
            let decided = [next.results.x_wins, next.results.draws, next.results.o_wins];
            let [x, draws, o] = decided;
            (kind(&[at, &[pair]].concat()), [x, draws, o, next.results.games - x - draws - o])
        });
        assert_eq!((explorer.results().games, next.len()), (reaching.len() as u64, expected.len()));
        assert_eq!(BTreeMap::from_iter(found), expected, "{at:?}");
        assert!(next.is_sorted_by(|a, b| a.results.games >= b.results.games));
    }
}

#[test]
fn the_26_openings_have_one_name_each_in_every_view() {
    let name = |moves: &[Pair]| Explorer::new(&record(moves, "?").game(Rule::Renju)).opening();
    let square =
        |reach: i32| (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| (x, y)));
    let mut names = BTreeMap::new();
    for white in square(1).filter(|&pair| pair != (0, 0)) {
        for black in square(2).filter(|&pair| pair != (0, 0) && pair != white) {
            let moves = [(0, 0), white, black];
            let found = name(&moves).unwrap();
            assert_eq!(*names.entry(class(&moves)).or_insert(found), found);
        }
    }
    assert_eq!((names.len(), BTreeSet::from_iter(names.values()).len()), (26, 26));
    assert_eq!(name(&[(0, 0), (0, 1), (2, -2), (3, 3)]), Some("Yusei"));
    assert_eq!(name(&[(1, -1), (1, 1), (0, 0)]), Some("Hogetsu"));
    assert_eq!(name(&[(0, 0), (0, 2), (1, 1)]), None);
}

#[test]
fn a_symmetry_is_undone_by_its_inverse() {
    let size = Size::new(6).unwrap();
    for point in size.points() {
        for symmetry in Symmetry::ALL {
            assert_eq!(
                symmetry.inverse().apply(size, symmetry.apply(size, point).unwrap()),
                Some(point)
            );
        }
    }
}
