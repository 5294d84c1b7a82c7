//! Set-ups, changes, exchanges and draws, beside cozy-chess and plain searches.

use super::games::{cozy_moves, positions, sorted};
use super::position;
use rookfive::chess::{Color, FenError, Filter, Piece, Placed, Position, Setup, Square, UciMove};

pub fn worth(piece: Piece) -> i32 {
    [100, 300, 320, 500, 900, 0][piece as usize]
}

fn material(board: &cozy_chess::Board, color: cozy_chess::Color) -> i32 {
    let count = |piece| board.colored_pieces(color, piece).len() as i32;
    cozy_chess::Piece::ALL
        .iter()
        .map(|&piece| worth(Piece::ALL[piece as usize]) * count(piece))
        .sum()
}

/// Plays the move, and then every order of legal captures on its square.
fn brute_force(board: &cozy_chess::Board, mv: cozy_chess::Move) -> i32 {
    let us = board.side_to_move();
    let mut after = board.clone();
    after.play(mv);
    let gain =
        material(&after, us) - material(&after, !us) - material(board, us) + material(board, !us);
    if board.color_on(mv.to) == Some(us) {
        return gain;
    }
    let replies = cozy_moves(&after).into_iter().filter(|reply| reply.to == mv.to);
    gain - replies.map(|reply| brute_force(&after, reply)).fold(0, i32::max)
}

/// Checks every call on one position, and on each of its moves.
pub fn check(position: &Position) {
    let setup = Setup::from(position);
    assert_eq!(
        setup.build().map(|built| (built, built.zobrist())),
        Ok((*position, position.zobrist()))
    );
    let mirrored = position.mirrored();
    assert_eq!((mirrored.mirrored(), mirrored.count_moves()), (*position, position.count_moves()));

    let all = position.moves();
    let is_noisy = |mv: &rookfive::chess::LegalMove<'_>| mv.captured().or(mv.promotion()).is_some();
    assert_eq!(sorted(position.moves_where(Filter::NOISY)), sorted(all.iter().filter(is_noisy)));
    assert_eq!(
        sorted(position.moves_where(Filter::CALM)),
        sorted(all.iter().filter(|mv| !is_noisy(mv)))
    );

    let mut builder = cozy_chess::BoardBuilder::empty();
    let theirs = |square: Square| cozy_chess::Square::index(square.index());
    for square in position.occupied() {
        let (color, piece) = position.piece_on(square).unwrap();
        *builder.square_mut(theirs(square)) = Some((
            cozy_chess::Piece::index(piece as usize),
            cozy_chess::Color::index(color as usize),
        ));
        if position.castling_rooks().contains(square) {
            let rights = builder.castle_rights_mut(cozy_chess::Color::index(color as usize));
            *(if square > position.king(color) { &mut rights.short } else { &mut rights.long }) =
                Some(theirs(square).file());
        }
    }
    builder.side_to_move = cozy_chess::Color::index(position.turn() as usize);
    builder.en_passant = position.en_passant().map(theirs);
    let board = builder.build().unwrap();
    for their_move in cozy_moves(&board) {
        let mv = their_move.to_string().parse::<UciMove>().unwrap().legal(position).unwrap();
        let mut after = board.clone();
        after.play(their_move);
        assert_eq!(mv.gives_check(), !after.checkers().is_empty(), "{position} {mv}");
        assert_eq!(mv.exchange(worth), brute_force(&board, their_move), "{position} {mv}");
        let mut edited = setup;
        for Placed { color, piece, square } in mv.changes().removed() {
            assert_eq!(edited.remove(square), Some((color, piece)), "{position} {mv}");
        }
        for Placed { color, piece, square } in mv.changes().added() {
            assert_eq!(edited.put(square, color, piece), None, "{position} {mv}");
        }
        for square in Square::all() {
            let ours =
                edited.piece_on(square).map(|(color, piece)| (color as usize, piece as usize));
            let expected = after.color_on(theirs(square)).zip(after.piece_on(theirs(square)));
            assert_eq!(
                ours,
                expected.map(|(color, piece)| (color as usize, piece as usize)),
                "{position} {mv}"
            );
        }
    }
}

#[test]
fn every_call_agrees_with_cozy_chess_in_random_games() {
    positions(24).iter().for_each(check);
}

#[test]
fn an_exchange_among_many_queens_ends() {
    let crowded = position("q2Q2qk/1Q1q1Qqq/2qQq3/QqQrqQqQ/2QqQ3/1q1Q1q2/QQ1q2Q1/KQ1Q3q w - -");
    assert!(crowded.moves().iter().all(|mv| mv.exchange(worth).abs() <= 900));
    assert!(crowded.moves().iter().any(|mv| mv.exchange(|_| i32::MAX) == i32::MAX));
}

#[test]
fn a_setup_is_checked_as_a_fen_is() {
    let edited = |edit: fn(&mut Setup)| {
        let mut setup = Setup::from(&Position::default());
        edit(&mut setup);
        setup.build().unwrap_err()
    };
    assert_eq!(Setup::EMPTY.build(), Err(FenError::Kings(Color::White, 0)));
    assert_eq!(edited(|setup| _ = setup.remove(Square::H8)), FenError::Castling('h'));
    assert_eq!(
        edited(|setup| setup.castling_rooks = Square::E4.bitboard()),
        FenError::Castling('E')
    );
    assert_eq!(edited(|setup| setup.en_passant = Some(Square::E6)), FenError::EnPassant);
    assert_eq!(
        edited(|setup| _ = setup.put(Square::F6, Color::White, Piece::Knight)),
        FenError::WaitingSideInCheck(Color::Black)
    );
    assert_eq!(
        position("4k3/8/8/8/3Pp3/8/8/R3K3 b Q d3 0 9").mirrored(),
        position("r3k3/8/8/3pP3/8/8/8/4K3 w q d6 0 9")
    );
}

#[test]
fn polyglot_keys_are_the_formats() {
    assert_eq!(Position::default().polyglot(), 0x463b_9618_1691_fc9c);
    assert_eq!(position("8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 1").polyglot(), 0xc90c_f3fb_73c1_07b2);
    let played = position("8/8/8/8/k3p2R/8/3P4/4K3").play_text("d4").unwrap();
    assert_eq!(played.polyglot(), 0xc90c_f3fb_73c1_07b2);
}

#[test]
fn material_is_insufficient_only_if_no_mate_can_be_helped() {
    for (board, white, black) in [
        ("4k3/8/8/8/8/8/8/4K3", true, true),
        ("4k3/8/8/8/8/8/8/4KN2", true, true),
        ("4kq2/8/8/8/8/8/8/2N1K3", true, false),
        ("4kr2/8/8/8/8/8/8/2N1K3", false, false),
        ("4kn2/8/8/8/8/8/8/4KN2", false, false),
        ("4k3/8/8/8/8/8/8/3NKN2", false, true),
        ("4kb2/8/8/8/8/8/8/2B1K3", true, true),
        ("4kb2/8/8/8/8/8/8/4KB2", false, false),
        ("4k3/p7/8/8/8/8/8/4KB2", false, false),
    ] {
        let position = position(board);
        assert_eq!(
            Color::ALL.map(|color| position.has_insufficient_material(color)),
            [white, black],
            "{board}"
        );
        assert_eq!(position.is_insufficient_material(), white && black);
    }
}

#[test]
fn repetitions_need_the_same_rights() {
    let mut position = Position::default();
    let mut earlier = Vec::new();
    let counts =
        "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1".split(' ').map(|text| {
            earlier.push(position.zobrist());
            position = position.play_text(text).unwrap();
            position.repetitions(&earlier)
        });
    assert_eq!(counts.collect::<Vec<_>>(), [0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 2]);
}

#[test]
fn a_list_of_any_length_asks_for_each_key_once() {
    for fen in [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1",
    ] {
        let position = position(fen);
        let mut moves = position.moves();
        let mut calls = 0;
        moves.sort_by_key(|mv| {
            calls += 1;
            mv.to_string()
        });
        assert_eq!(
            moves.clone().into_iter().map(|mv| mv.to_string()).collect::<Vec<_>>(),
            sorted(position.moves())
        );
        assert_eq!(calls, moves.len());
    }
}
