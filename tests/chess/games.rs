//! Seeded random games, move by move beside cozy-chess.

use crate::support::Random;
use rookfive::Simd;
use rookfive::chess::{
    Bitboard, Color, Filter, Move, MoveCounter, Piece, Position, Square, Status, Variant,
};

pub fn sorted(moves: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut moves: Vec<String> = moves.into_iter().map(|mv| mv.to_string()).collect();
    moves.sort();
    moves
}

pub fn cozy_moves(board: &cozy_chess::Board) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::new();
    board.generate_moves(|set| {
        moves.extend(set);
        false
    });
    moves
}

/// Every position of the games, after checking each against the oracle.
pub fn positions(games: usize) -> Vec<Position> {
    let mut random = Random::new(6);
    let mut all = Vec::new();
    for game in 0..games {
        let mut cozy = match game % 2 {
            0 => cozy_chess::Board::default(),
            _ => cozy_chess::Board::double_chess960_startpos(
                random.below(960) as u32,
                random.below(960) as u32,
            ),
        };
        let mut ours = Position::from_fen(
            &format!("{cozy:#}"),
            [Variant::Standard, Variant::Chess960][game % 2],
        )
        .unwrap();
        while cozy.halfmove_clock() < 99 && cozy.fullmove_number() < 120 {
            let theirs = cozy_moves(&cozy);
            let fresh = Position::from_fen(&format!("{cozy:#}"), ours.variant()).unwrap();
            assert_eq!((ours, ours.zobrist()), (fresh, fresh.zobrist()));
            let uci = |&mv| {
                if game % 2 == 0 {
                    cozy_chess::util::display_uci_move(&cozy, mv).to_string()
                } else {
                    mv.to_string()
                }
            };
            assert_eq!(sorted(ours.moves()), sorted(theirs.iter().map(uci)), "{ours}");
            assert_eq!(
                (ours.checkers().0, ours.pinned().0),
                (cozy.checkers().0, (cozy.pinned() & cozy.colors(cozy.side_to_move())).0)
            );
            all.push(ours);
            if theirs.is_empty() {
                assert_eq!(
                    ours.status(),
                    if cozy.checkers().is_empty() { Status::Stalemate } else { Status::Checkmate }
                );
                break;
            }
            let chosen = random.pick(&theirs);
            let mv = ours.parse_uci(&chosen.to_string()).unwrap();
            assert_eq!(
                mv.san().to_string(),
                cozy_chess::util::display_san_move(&cozy, chosen).to_string(),
                "{ours}"
            );
            ours = mv.play();
            cozy.play(chosen);
        }
    }
    all
}

#[test]
fn games_agree_with_cozy_chess_and_every_counter() {
    let positions = positions(400);
    for simd in Simd::available() {
        let mut counts = Vec::new();
        MoveCounter::with_simd(simd)
            .count_each(&positions, |index, count| counts.push((index, count)));
        assert!(
            counts
                .into_iter()
                .eq(positions.iter().map(|position| position.moves().len()).enumerate()),
            "{simd}"
        );
    }
}

#[test]
fn text_reads_back_and_filters_divide_the_moves() {
    for position in positions(30) {
        assert_eq!(Position::from_fen(&position.to_string(), position.variant()), Ok(position));
        let all = position.moves();
        for mv in &all {
            assert!(
                [mv.to_string(), mv.san().to_string()]
                    .iter()
                    .all(|text| position.parse_move(text).as_deref() == Ok(&*mv)),
                "{position} {mv}"
            );
            assert_eq!(
                mv.captured().is_some(),
                mv.play().occupied().len() < position.occupied().len()
            );
        }
        let rooks = position.by_piece(Piece::Rook);
        let center = Bitboard(0x0000_3c3c_3c3c_0000);
        assert_eq!(
            sorted(position.moves_where(Filter::CAPTURES)),
            sorted(all.iter().filter(|mv| mv.captured().is_some()))
        );
        assert_eq!(
            sorted(position.moves_where(Filter::QUIET)),
            sorted(all.iter().filter(|mv| mv.captured().is_none()))
        );
        assert_eq!(
            sorted(position.moves_where(Filter::ALL.from(rooks))),
            sorted(all.iter().filter(|mv| mv.piece() == Piece::Rook))
        );
        assert_eq!(
            sorted(position.moves_where(Filter::ALL.to(center))),
            sorted(all.iter().filter(|mv| center.contains(mv.to())))
        );
        let passed = position.null_move().map(|next| {
            (
                next.turn(),
                next.zobrist()
                    == Position::from_fen(&next.to_string(), next.variant()).unwrap().zobrist(),
            )
        });
        assert_eq!(passed, position.checkers().is_empty().then_some((!position.turn(), true)));
    }
}

#[test]
fn only_legal_bits_can_be_played() {
    for position in positions(4).into_iter().step_by(25) {
        let playable: Vec<Move> =
            (0..=u16::MAX).map(Move::from_bits).filter(|&mv| position.play(mv).is_ok()).collect();
        let mut listed = position.moves().as_slice().to_vec();
        listed.sort();
        assert_eq!(playable, listed, "{position}");
    }
}

/// Crowded boards that play cannot reach: any number of checkers, pins and queens.
#[test]
fn the_counters_agree_on_unreachable_positions() {
    let mut random = Random::new(7);
    let mut checked = 0;
    while checked < 3000 {
        let mut squares = [0; 64].map(|_| random.pick(b"QqRrBbNnPp111111111111111111111111"));
        squares[random.below(64)] = b'K';
        squares[random.below(64)] = b'k';
        let ranks: Vec<_> = squares.chunks(8).map(String::from_utf8_lossy).collect();
        let Ok(position) =
            format!("{} {} - -", ranks.join("/"), ["w", "b"][checked % 2]).parse::<Position>()
        else {
            continue;
        };
        let listed: usize = position.moves().iter().map(|mv| mv.play().moves().len()).sum();
        assert!(
            Simd::available()
                .all(|simd| MoveCounter::with_simd(simd).perft(&position, 2) == listed as u64),
            "{position}"
        );
        checked += 1;
    }
}

#[test]
fn a_list_can_be_sorted_and_shortened() {
    let start = Position::default();
    let mut moves = start.moves();
    moves.retain(|mv| mv.piece() == Piece::Knight);
    moves.sort_by_key(|mv| mv.to());
    assert_eq!(
        (moves.swap_remove(0).unwrap().to(), moves.swap_remove(3).is_none()),
        (Square::A3, true)
    );
    assert_eq!(moves.iter().map(|mv| mv.to_string()).collect::<Vec<_>>(), ["g1h3", "b1c3", "g1f3"]);
    assert_eq!(
        (start.king(Color::Black), start.piece_on(Square::D1)),
        (Square::E8, Some((Color::White, Piece::Queen)))
    );
}
