//! Operations on squares and their sets, beside cozy-chess.

use crate::support::Random;
use rookfive::chess::{Bitboard, Color, Square};

fn theirs(square: Square) -> cozy_chess::Square {
    cozy_chess::Square::index(square.index())
}

#[test]
fn squares_move_as_in_cozy_chess() {
    for square in Square::all() {
        let same = theirs(square);
        assert_eq!(
            [square.flip_file(), square.flip_rank(), square.relative_to(Color::Black)].map(theirs),
            [same.flip_file(), same.flip_rank(), same.relative_to(cozy_chess::Color::Black)]
        );
        assert_eq!(Bitboard::file(square.file()).0, same.file().bitboard().0);
        assert_eq!(Bitboard::rank(square.rank()).0, same.rank().bitboard().0);
        for (files, ranks) in (-9..=9).flat_map(|files| (-9..=9).map(move |ranks| (files, ranks))) {
            let moved = square.offset(files.into(), ranks.into());
            assert_eq!(moved.map(theirs), same.try_offset(files, ranks));
            assert_eq!(square.bitboard().shift(files.into(), ranks.into()).first(), moved);
            assert!(moved.is_none_or(
                |moved| square.distance(moved) == files.abs().max(ranks.abs()) as usize
            ));
        }
    }
    assert_eq!(
        [Bitboard::rank(8), Bitboard::file(8), Bitboard::FULL.shift(i32::MIN, 0)],
        [Bitboard::EMPTY; 3]
    );
    assert_eq!(Bitboard::LIGHT.0, cozy_chess::BitBoard::LIGHT_SQUARES.0);
}

#[test]
fn sets_combine_as_in_cozy_chess() {
    let mut random = Random::new(15);
    for _ in 0..500 {
        let [a, b] =
            [6, 40].map(|count| (0..count).fold(0, |bits, _| bits | 1 << random.below(64)));
        let [ours, other] = [a, b].map(Bitboard);
        let [same, same_other] = [a, b].map(cozy_chess::BitBoard);
        assert_eq!(
            [ours.flip_files().0, ours.flip_ranks().0, (ours - other).0],
            [same.flip_files().0, same.flip_ranks().0, (same - same_other).0]
        );
        assert_eq!(
            [ours.is_subset(other), other.is_superset(ours), ours.is_disjoint(other)],
            [
                same.is_subset(same_other),
                same_other.is_superset(same),
                same.is_disjoint(same_other)
            ]
        );
        assert!(ours.subsets().map(|set| set.0).eq(same.iter_subsets().map(|set| set.0)));
        assert_eq!(
            other.shift(2, -1),
            other.into_iter().filter_map(|square| square.offset(2, -1)).collect()
        );
    }
}
