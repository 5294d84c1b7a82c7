//! Chess, beside gigachess and cozy-chess.

use cozy_chess::BitBoard;
use rookfive::Simd;
use rookfive::chess::{MoveCounter, Piece, Position};
use std::hint::black_box;
use std::rc::Rc;
use work::lookups::{Mode, Queries, Source};
use work::{Job, Way, games};

#[derive(Clone, Copy)]
pub struct Tree {
    name: &'static str,
    fen: &'static str,
    depth: u8,
}

pub const PERFTS: [Tree; 5] = [
    Tree {
        name: "start",
        fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        depth: 6,
    },
    Tree {
        name: "Kiwipete",
        fen: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        depth: 5,
    },
    Tree { name: "position 3", fen: "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", depth: 7 },
    Tree {
        name: "middle game",
        fen: "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
        depth: 5,
    },
    Tree { name: "ending", fen: "8/5pk1/4n1p1/3r3p/7P/1B4P1/4RPK1/8 w - - 0 40", depth: 5 },
];

/// One position, in each crate's type.
struct Boards {
    ours: Position,
    giga: gigachess::Board,
    cozy: cozy_chess::Board,
}

impl Boards {
    fn new(fen: &str) -> Self {
        Self {
            ours: fen.parse().expect("valid"),
            giga: gigachess::fen::parse_fen(fen).expect("valid"),
            cozy: fen.parse().expect("valid"),
        }
    }
}

pub fn slider(piece: Piece, source: Source, mode: Mode) -> Job {
    let rook = |index: usize, occupied| {
        cozy_chess::get_rook_moves(cozy_chess::Square::index(index % 64), BitBoard(occupied)).0
    };
    let bishop = |index: usize, occupied| {
        cozy_chess::get_bishop_moves(cozy_chess::Square::index(index % 64), BitBoard(occupied)).0
    };
    let queries = Queries::new(mode, source);
    let theirs = match piece {
        Piece::Rook => queries.way("cozy-chess", rook),
        Piece::Bishop => queries.way("cozy-chess", bishop),
        _ => {
            queries.way("cozy-chess", move |at, occupied| rook(at, occupied) | bishop(at, occupied))
        }
    };
    queries.job(&format!("{piece} attacks"), vec![queries.table(piece), theirs])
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

pub fn perft(Tree { name, fen, depth }: Tree, simd: Simd) -> Job {
    let Boards { ours, giga, cozy } = Boards::new(fen);
    let ways = vec![
        Way::new("", move || MoveCounter::with_simd(simd).perft(black_box(&ours), depth)),
        Way::new("gigachess", move || black_box(&giga).perft(depth.into())),
        Way::new("gigachess", move || black_box(&giga).perft_visitor(depth.into())),
        Way::new("cozy-chess", move || cozy_perft(black_box(&cozy), depth)),
    ];
    Job {
        name: format!("perft {depth}, {name}, {simd}"),
        count: MoveCounter::new().perft(&ours, depth) as usize,
        ways,
    }
}

/// Lists the moves of many games' positions, and plays every one. Each child is kept alive whole.
pub fn play() -> Job {
    let fens = games::chess_positions().take(5_000).map(|position| position.to_string());
    let boards: Rc<[Boards]> = fens.map(|fen| Boards::new(&fen)).collect();
    let way = |name, children: fn(&Boards) -> u64| {
        let boards = boards.clone();
        Way::new(name, move || boards.iter().map(children).sum())
    };
    let ways = vec![
        way("", |boards| our_children(&boards.ours)),
        way("gigachess", |boards| giga_children_by_copy(&boards.giga)),
        way("gigachess", |boards| giga_children_by_undo(boards.giga)),
        way("cozy-chess", |boards| cozy_children(&boards.cozy)),
    ];
    let count = boards.iter().map(|boards| boards.ours.count_moves()).sum();
    Job { name: "list and play every move".into(), count, ways }
}

fn our_children(position: &Position) -> u64 {
    position.moves().iter().map(|mv| u64::from(black_box(&mv.play()).zobrist() != 0)).sum()
}

fn giga_children_by_copy(board: &gigachess::Board) -> u64 {
    let mut list = gigachess::movegen::MoveList::new();
    board.generate_moves_into(&mut list);
    let play = |&mv: &gigachess::Move| {
        let mut child = *board;
        child.make_move_unchecked(mv);
        u64::from(black_box(&child).zobrist() != 0)
    };
    list.as_slice().iter().map(play).sum()
}

fn giga_children_by_undo(mut board: gigachess::Board) -> u64 {
    let mut list = gigachess::movegen::MoveList::new();
    board.generate_moves_into(&mut list);
    let play = |&mv: &gigachess::Move| {
        let undo = board.make_move_unchecked(mv);
        let made = u64::from(black_box(&board).zobrist() != 0);
        board.unmake_move(mv, undo);
        made
    };
    list.as_slice().iter().map(play).sum()
}

/// Its own form needs no list, which is to its advantage.
fn cozy_children(board: &cozy_chess::Board) -> u64 {
    let mut children = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            children += u64::from(black_box(&child).hash() != 0);
        }
        false
    });
    children
}

pub fn fen() -> Job {
    let fens: Vec<String> =
        games::chess_positions().take(20_000).map(|position| position.to_string()).collect();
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
