//! Generated shogi lookups, beside haitaka's.

use haitaka::{BitBoard, Board, Color, Piece, Square};
use work::Job;
use work::lookups::Mode;
use work::wide::{QUERIES, Queries, Query};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/shogi.rs"));
}

/// The size of all the tables, and the time that the build script took.
pub const TABLES: &str = env!("SHOGI_TABLES");

const PLIES: usize = 120;

#[derive(Clone, Copy)]
pub enum Rider {
    Rook,
    Bishop,
    Lance(Color),
}

pub const RIDERS: [Rider; 4] =
    [Rider::Rook, Rider::Bishop, Rider::Lance(Color::White), Rider::Lance(Color::Black)];

impl Rider {
    fn on(self, board: &Board) -> BitBoard {
        match self {
            Self::Rook => board.pieces(Piece::Rook) | board.pieces(Piece::PRook),
            Self::Bishop => board.pieces(Piece::Bishop) | board.pieces(Piece::PBishop),
            Self::Lance(color) => board.colored_pieces(color, Piece::Lance),
        }
    }
}

/// The rider's squares in seeded games that haitaka plays out, with their real occupancy.
fn from_games(rider: Rider, mode: Mode) -> Queries<81> {
    let mut random = fastrand::Rng::with_seed(2);
    let mut list = Vec::new();
    while list.len() < QUERIES {
        let mut board = Board::startpos();
        for _ in 0..PLIES {
            let mut moves = Vec::new();
            board.generate_moves(|some| {
                moves.extend(some);
                false
            });
            if moves.is_empty() {
                break;
            }
            board.play(moves[random.usize(..moves.len())]);
            let query = |square| Query::new(square as usize, board.occupied().0);
            list.extend(rider.on(&board).into_iter().map(query));
        }
    }
    Queries { mode, source: "games", list: list[..QUERIES].into() }
}

pub fn attacks(rider: Rider, in_games: bool, mode: Mode) -> Job {
    use haitaka::{get_bishop_moves, get_lance_moves, get_rook_moves};
    let queries = if in_games { from_games(rider, mode) } else { Queries::random(mode) };
    macro_rules! job {
        ($name:literal, $ours:ident, $theirs:ident, $color:ident) => {{
            let theirs = |square, occupied| {
                $theirs(Color::$color, Square::index(square), BitBoard(occupied)).0
            };
            queries.job(
                $name,
                vec![queries.way("table", generated::$ours), queries.way("haitaka", theirs)],
            )
        }};
    }
    match rider {
        Rider::Rook => job!("shogi rook", rook_attacks, get_rook_moves, White),
        Rider::Bishop => job!("shogi bishop", bishop_attacks, get_bishop_moves, White),
        Rider::Lance(Color::White) => {
            job!("white lance", white_lance_attacks, get_lance_moves, White)
        }
        Rider::Lance(Color::Black) => {
            job!("black lance", black_lance_attacks, get_lance_moves, Black)
        }
    }
}
