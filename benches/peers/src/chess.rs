//! Chess, beside gigachess and cozy-chess.

use crate::work::lookups::{self, Mode};
use crate::work::{Job, Random, Way};
use rookfive::chess::{MoveCounter, Position, perft::Perft};
use std::hint::black_box;

#[derive(Clone, Copy)]
pub struct Tree {
    name: &'static str,
    fen: &'static str,
    depth: u8,
    pub limit: &'static str,
}

pub const PERFTS: [Tree; 5] = [
    Tree {
        name: "start",
        fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        depth: 6,
        limit: "0.65 ns",
    },
    Tree {
        name: "Kiwipete",
        fen: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        depth: 5,
        limit: "0.36 ns",
    },
    Tree {
        name: "position 3",
        fen: "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
        depth: 7,
        limit: "0.6 ns",
    },
    Tree {
        name: "middle game",
        fen: "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        depth: 5,
        limit: "0.38 ns",
    },
    Tree {
        name: "ending",
        fen: "8/5pk1/4n1p1/3r3p/7P/1B4P1/4RPK1/8 w - - 0 40",
        depth: 5,
        limit: "0.6 ns",
    },
];

fn boards(fen: &str) -> (Position, gigachess::Board, cozy_chess::Board) {
    (
        fen.parse().expect("valid"),
        gigachess::fen::parse_fen(fen).expect("valid"),
        fen.parse().expect("valid"),
    )
}

pub fn rook_attacks(mode: Mode) -> Job {
    let mut job = lookups::rook_attacks(mode);
    job.ways.push(mode.way("cozy-chess", |index, occupied| {
        cozy_chess::get_rook_moves(
            cozy_chess::Square::index(index & 63),
            cozy_chess::BitBoard(occupied),
        )
        .0
    }));
    job
}

fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                nodes += cozy_perft(&child, depth - 1);
            }
        }
        false
    });
    nodes
}

pub fn perft(Tree { name, fen, depth, .. }: Tree) -> Job {
    let (ours, giga, cozy) = boards(fen);
    let ways = vec![
        Way::new("", move || MoveCounter::new().perft(black_box(&ours), depth)),
        Way::new("gigachess", move || black_box(&giga).perft(depth.into())),
        Way::new("gigachess", move || black_box(&giga).perft_visitor(depth.into())),
        Way::new("cozy-chess", move || cozy_perft(black_box(&cozy), depth)),
    ];
    Job {
        name: format!("perft {depth}, {name}"),
        count: MoveCounter::new().perft(&ours, depth) as usize,
        ways,
    }
}

pub fn threads() -> Job {
    let position = boards(PERFTS[2].fen).0;
    let way = |name, threads| {
        let perft = Perft::new(threads, 0).expect("the threads start");
        Way::new(name, move || perft.count(&position, 7).expect("the count fits"))
    };
    Job {
        name: "perft 7, position 3, two threads".into(),
        count: 178_633_661,
        ways: vec![way("", 2), way("one thread", 1)],
    }
}

/// Lists the moves and plays every one, down to the leaves, whose whole position is kept alive.
pub fn play() -> Job {
    fn ours(position: &Position, depth: u8) -> u64 {
        let leaf = |child: &Position| u64::from(black_box(child).zobrist() != 0);
        position
            .moves()
            .iter()
            .map(|mv| if depth == 1 { leaf(&mv.play()) } else { ours(&mv.play(), depth - 1) })
            .sum()
    }
    fn giga(board: &mut gigachess::Board, depth: u8, copy: bool) -> u64 {
        let mut list = gigachess::movegen::MoveList::new();
        board.generate_moves_into(&mut list);
        let below = |child: &mut gigachess::Board| {
            if depth == 1 {
                u64::from(black_box(&*child).zobrist() != 0)
            } else {
                giga(child, depth - 1, copy)
            }
        };
        let play = |&mv: &gigachess::Move| {
            if copy {
                let mut child = *board;
                child.make_move_unchecked(mv);
                return below(&mut child);
            }
            let undo = board.make_move_unchecked(mv);
            let nodes = below(board);
            board.unmake_move(mv, undo);
            nodes
        };
        list.as_slice().iter().map(play).sum()
    }
    // Its own form needs no list, which is to its advantage.
    fn cozy(board: &cozy_chess::Board, depth: u8) -> u64 {
        let mut nodes = 0;
        board.generate_moves(|moves| {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                nodes += if depth == 1 {
                    u64::from(black_box(&child).hash() != 0)
                } else {
                    cozy(&child, depth - 1)
                };
            }
            false
        });
        nodes
    }
    let (position, mut giga_board, cozy_board) = boards(PERFTS[1].fen);
    let ways = vec![
        Way::new("", move || ours(&position, 4)),
        Way::new("gigachess", move || giga(&mut giga_board, 4, true)),
        Way::new("gigachess", move || giga(&mut giga_board, 4, false)),
        Way::new("cozy-chess", move || cozy(&cozy_board, 4)),
    ];
    Job { name: "list and play every move".into(), count: 4_085_603, ways }
}

pub fn fen() -> Job {
    let (mut random, mut position, mut fens) = (Random(2), Position::default(), Vec::new());
    while fens.len() < 20_000 {
        fens.push(position.to_string());
        let next = position
            .moves()
            .get(random.bits() as usize % position.count_moves().max(1))
            .map(|mv| mv.play());
        position = next.filter(|next| next.fullmove_number() < 50).unwrap_or_default();
    }
    let way = |name, read: fn(&str) -> Option<u64>| {
        let fens = fens.clone();
        Way::new(name, move || {
            fens.iter().map(|fen| read(fen).expect("valid")).fold(0, u64::wrapping_add)
        })
    };
    let ways = vec![
        way("", |fen| Some(black_box(&fen.parse::<Position>().ok()?).occupied().0)),
        way("gigachess", |fen| Some(black_box(&gigachess::fen::parse_fen(fen).ok()?).occupied())),
        way("cozy-chess", |fen| {
            Some(black_box(&cozy_chess::Board::from_fen(fen, false).ok()?).occupied().0)
        }),
    ];
    Job { name: "read a FEN".into(), count: fens.len(), ways }
}
