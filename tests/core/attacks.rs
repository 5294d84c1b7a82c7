//! The lookups against a ray walker that shares no code with the generator.

use crate::support::Random;
use rookfive::chess::attacks::{self, compact};
use rookfive::chess::{Bitboard, Color, Piece, ROOK_MASKS, Square};

fn offset(from: Square, to: Square) -> (i32, i32) {
    (to.file() as i32 - from.file() as i32, to.rank() as i32 - from.rank() as i32)
}

fn squares_where(from: Square, test: impl Fn(i32, i32) -> bool) -> Bitboard {
    Square::all().filter(|&to| to != from && test(offset(from, to).0, offset(from, to).1)).collect()
}

fn straight(files: i32, ranks: i32) -> bool {
    files == 0 || ranks == 0
}

fn diagonal(files: i32, ranks: i32) -> bool {
    files.abs() == ranks.abs()
}

/// The squares passed on the way between two that are in line.
fn passed(from: Square, to: Square) -> Bitboard {
    let (files, ranks) = offset(from, to);
    let step = files.signum() + 8 * ranks.signum();
    (1..files.abs().max(ranks.abs()))
        .map(|n| Square::from_index((from.index() as i32 + n * step) as usize).unwrap())
        .collect()
}

type Lookup = fn(Square, Bitboard) -> Bitboard;

fn check_every_subset(in_line: fn(i32, i32) -> bool, lookups: [Lookup; 2]) {
    let mut random = Random::new(1);
    for from in Square::all() {
        let rays = squares_where(from, in_line);
        let paths: Vec<(Square, Bitboard)> =
            rays.into_iter().map(|to| (to, passed(from, to))).collect();
        for choice in 0..1u32 << paths.len() {
            let blockers: Bitboard = (0..paths.len())
                .filter(|bit| choice >> bit & 1 == 1)
                .map(|bit| paths[bit].0)
                .collect();
            let expected: Bitboard = paths
                .iter()
                .filter(|(_, path)| (*path & blockers).is_empty())
                .map(|&(to, _)| to)
                .collect();
            random.below(2);
            for lookup in lookups {
                assert_eq!(lookup(from, blockers), expected, "{from} {blockers:?}");
                assert_eq!(
                    lookup(from, blockers | Bitboard(random.0.u64(..)) & !rays),
                    expected,
                    "pieces off the rays of {from}"
                );
            }
        }
    }
}

#[test]
fn rooks_stop_at_every_subset_of_blockers() {
    check_every_subset(straight, [attacks::rook, compact::rook]);
}

#[test]
fn bishops_stop_at_every_subset_of_blockers() {
    check_every_subset(diagonal, [attacks::bishop, compact::bishop]);
}

#[test]
fn rook_masks_are_the_file_and_the_rank() {
    const B2: u64 = ROOK_MASKS[9];
    assert_eq!(B2, 0x0202_0202_0202_fd02);
    for (square, mask) in Square::all().zip(ROOK_MASKS) {
        assert_eq!(
            [Bitboard(mask), attacks::rook_mask(square)],
            [squares_where(square, straight); 2]
        );
    }
}

#[test]
fn queens_and_rook_moves_follow_from_the_rays() {
    let mut random = Random::new(2);
    for from in Square::all() {
        let own: Bitboard = Square::all().filter(|_| random.below(5) == 0).collect();
        let opponent: Bitboard =
            Square::all().filter(|&square| random.below(5) == 0 && !own.contains(square)).collect();
        let seen = |rays: Bitboard| {
            rays.into_iter()
                .filter(|&to| (passed(from, to) & (own | opponent)).is_empty())
                .collect::<Bitboard>()
        };
        let rook = seen(squares_where(from, straight));
        let bishop = seen(squares_where(from, diagonal));
        assert_eq!(
            [attacks::queen(from, own | opponent), compact::queen(from, own | opponent)],
            [rook | bishop; 2]
        );
        assert_eq!(
            [attacks::rook_moves(from, own, opponent), compact::rook_moves(from, own, opponent)],
            [rook & !own; 2]
        );
    }
}

#[test]
fn leapers_reach_their_offsets() {
    for from in Square::all() {
        assert_eq!(
            attacks::knight(from),
            squares_where(from, |files, ranks| (files * ranks).abs() == 2)
        );
        assert_eq!(
            attacks::king(from),
            squares_where(from, |files, ranks| files.abs() < 2 && ranks.abs() < 2)
        );
        assert_eq!(
            attacks::pawn(from, Color::White),
            squares_where(from, |files, ranks| files.abs() == 1 && ranks == 1)
        );
        assert_eq!(
            attacks::pawn(from, Color::Black),
            squares_where(from, |files, ranks| files.abs() == 1 && ranks == -1)
        );
    }
}

#[test]
fn between_and_line_hold_for_every_pair() {
    for (a, b) in Square::all().flat_map(|a| Square::all().map(move |b| (a, b))) {
        let (x, y) = offset(a, b);
        let expected = match a != b && (straight(x, y) || diagonal(x, y)) {
            true => (
                passed(a, b),
                squares_where(a, |files, ranks| files * y == ranks * x) | a.bitboard(),
            ),
            false => (Bitboard::EMPTY, Bitboard::EMPTY),
        };
        assert_eq!((attacks::between(a, b), attacks::line(a, b)), expected, "{a} {b}");
    }
}

#[test]
fn squares_and_sets_read_back() {
    for square in Square::all() {
        assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
        assert_eq!(Square::new(square.file(), square.rank()), Some(square));
        assert_eq!(format!("{square:?}").to_lowercase(), square.to_string());
    }
    assert!(
        ["", "e", "i1", "a9", "a0", "e44", "é"].iter().all(|text| text.parse::<Square>().is_err())
    );
    assert_eq!([Square::new(8, 0), Square::new(0, 8), Square::from_index(64)], [None; 3]);
    let set = Bitboard::from(Square::C2) ^ Square::G7.bitboard();
    assert_eq!(
        (set.first(), set.last(), set.into_iter().len(), Bitboard::EMPTY.last()),
        (Some(Square::C2), Some(Square::G7), 2, None)
    );
    assert_eq!(
        (Piece::from_letter('n'), Piece::from_letter('x'), Piece::Queen.letter(!Color::White)),
        (Some(Piece::Knight), None, 'q')
    );
}

#[cfg(all(feature = "codegen", feature = "tables"))]
#[test]
fn a_trace_leads_to_the_entries_that_the_lookups_read() {
    use rookfive::codegen::{self, Sliders};
    use rookfive::tables::{self, Values};

    let module = codegen::attacks(Sliders::Packed);
    let mut random = Random::new(5);
    for (square, piece) in Square::all().flat_map(|at| Piece::ALL.map(|piece| (at, piece))) {
        for color in Color::ALL.into_iter().cycle().take(4) {
            let occupied: Bitboard = Square::all().filter(|_| random.below(4) == 0).collect();
            let blockers = Vec::from_iter(occupied.into_iter().map(Square::index));
            let lookup = format!("{piece:?}-attacks").to_lowercase();
            let trace = module.trace(&lookup, color as usize, square.index(), &blockers);
            let mut found = 0;
            for term in trace.unwrap().terms {
                let (table, entry) = term.entry.unwrap();
                let set = match tables::find(&table).unwrap().values {
                    Values::U64(sets) => sets[entry],
                    Values::U8(ranks) => u64::from(ranks[entry]) << (8 * square.rank()),
                    _ => panic!("{table} holds no sets"),
                };
                assert_eq!(set, term.squares.iter().map(|square| 1 << square).sum::<u64>());
                found |= set;
            }
            let expected = match piece {
                Piece::Pawn => attacks::pawn(square, color),
                Piece::Knight => attacks::knight(square),
                Piece::Bishop => compact::bishop(square, occupied),
                Piece::Rook => compact::rook(square, occupied),
                Piece::Queen => compact::queen(square, occupied),
                Piece::King => attacks::king(square),
            };
            assert_eq!(found, expected.0);
        }
    }
}
