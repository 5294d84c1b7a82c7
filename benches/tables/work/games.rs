//! The games to measure on. Gomoku's are tournament games if those are beside the checkout.

use rookfive::chess::Position;
use rookfive::gomoku::record::{self, Reader, Record};
use rookfive::gomoku::{self, Board, Point, Size, Stone};
use std::path::{Path, PathBuf};

/// The moves after which a seeded game is given up.
const LONGEST_CHESS: u32 = 60;
const LONGEST_GOMOKU: usize = 120;

/// The positions of seeded games of random moves, one game after another, without end.
pub fn chess_positions() -> impl Iterator<Item = Position> {
    let mut random = fastrand::Rng::with_seed(2);
    std::iter::successors(Some(Position::default()), move |position| {
        let moves = position.moves();
        let next = moves.get(random.usize(..moves.len().max(1))).map(|mv| mv.play());
        Some(next.filter(|next| next.fullmove_number() <= LONGEST_CHESS).unwrap_or_default())
    })
}

/// The 15×15 games under a folder of `../shared/data/gomoku/psq`.
pub fn games(folder: &str) -> Vec<Record> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .take(4)
        .map(|above| above.join("shared/data/gomoku/psq"))
        .find(|path| path.exists());
    let Some(shared) = shared else {
        eprintln!("there is no ../shared, so the games are seeded ones");
        return (0..200).map(seeded).collect();
    };
    let read = |path: PathBuf| {
        Reader::new(std::fs::File::open(path).ok()?, Size::STANDARD).ok()?.next()?.ok()
    };
    record::files_in(&shared.join(folder))
        .expect("the folder has games")
        .files
        .into_iter()
        .filter_map(read)
        .filter(|game| game.size() == Size::STANDARD)
        .collect()
}

/// A game in which each side plays its best score, with noise, until one makes five.
fn seeded(seed: u64) -> Record {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Record::new(Board::new(Size::STANDARD), Stone::X);
    game.push(Size::STANDARD.center()).expect("the board is empty");
    while game.moves().len() < LONGEST_GOMOKU {
        let scores = gomoku::score(game.board());
        let own = game.to_move();
        let rank = |&point: &Point| {
            let worth = |stone| {
                u64::from(scores.flags(stone)[point]) + u64::from(scores.values(stone)[point])
            };
            2 * worth(own) + 3 * worth(!own) + random.u64(..12)
        };
        let vacant = game.size().points().filter(|&point| game.board().is_vacant(point));
        let point = vacant.max_by_key(rank).expect("the board has room");
        game.push(point).expect("it is vacant");
        if scores.flags(own)[point] >= 30_000 {
            break;
        }
    }
    game
}

#[derive(Clone, Copy)]
pub struct Move {
    pub point: Point,
    pub stone: Stone,
}

/// Each game's moves, in the middle of a board of this size.
pub fn moves(games: &[Record], size: Size) -> Vec<Vec<Move>> {
    let shift = (size.side() - 15) / 2;
    let centered = |(point, &stone): (&Point, &Stone)| {
        let point = Point::new(point.column() + shift, point.row() + shift).expect("it fits");
        Move { point, stone }
    };
    let moves =
        |game: &Record| game.moves().iter().zip(Stone::ALL.iter().cycle()).map(centered).collect();
    games.iter().map(moves).collect()
}

/// Three positions from the middle half of each game.
pub fn middle_games(games: &[Record], size: Size) -> Vec<Board> {
    let position = |moves: &[Move]| {
        let mut board = Board::new(size);
        for &Move { point, stone } in moves {
            board.place(point, stone).expect("it is vacant");
        }
        board
    };
    let three = |moves: Vec<Move>| [1, 2, 3].map(|part| position(&moves[..moves.len() * part / 4]));
    moves(games, size).into_iter().flat_map(three).collect()
}

/// Something that follows a board as stones come and go.
pub trait Follower: 'static {
    fn place(&mut self, mv: Move);
    fn remove(&mut self, mv: Move);
    /// Reads what is kept up to date, into a checksum.
    fn read(&mut self, last: Move) -> u64;
}

/// Plays each game forward and takes it back, reading after every change.
pub fn follow(name: impl ToString, games: &[Vec<Move>], mut follower: impl Follower) -> super::Way {
    let games = games.to_vec();
    super::Way::new(name, move || {
        let mut checksum = 0u64;
        for game in &games {
            for &mv in game {
                follower.place(mv);
                checksum = checksum.rotate_left(1) ^ follower.read(mv);
            }
            for &mv in game.iter().rev() {
                follower.remove(mv);
                checksum = checksum.rotate_left(1) ^ follower.read(mv);
            }
        }
        checksum
    })
}

/// The changes that [`follow`] makes.
pub fn changes(games: &[Vec<Move>]) -> usize {
    2 * games.iter().map(Vec::len).sum::<usize>()
}
