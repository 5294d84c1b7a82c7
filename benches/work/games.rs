//! The games to measure on: tournament games if they are beside the checkout, or else seeded ones.

use super::Random;
use rookfive::gomoku::record::{Reader, Record};
use rookfive::gomoku::{self, Board, Point, Size, Stone};
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] })
        .collect()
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
    files(&shared.join(folder))
        .into_iter()
        .filter_map(read)
        .filter(|game| game.size() == Size::STANDARD)
        .collect()
}

/// A game in which each side plays its best score, with noise, until one makes five.
fn seeded(seed: u64) -> Record {
    let (mut random, mut game) = (Random(seed), Record::new(Board::new(Size::STANDARD), Stone::X));
    let mut next = Some(Size::STANDARD.center());
    while let Some(point) =
        next.filter(|&point| game.moves().len() < 120 && game.push(point).is_ok())
    {
        let (scores, own) = (gomoku::score(game.board()), game.to_move());
        let rank = |&point: &Point| {
            let worth = |stone| {
                u64::from(scores.flags(stone)[point]) + u64::from(scores.values(stone)[point])
            };
            2 * worth(own) + 3 * worth(!own) + random.bits() % 12
        };
        let mut before = game.board().clone();
        before.remove(point);
        let won = gomoku::score(&before).flags(!own)[point] >= 30_000;
        next = game
            .size()
            .points()
            .filter(|&point| !won && game.board().is_vacant(point))
            .max_by_key(rank);
    }
    game
}

/// Three positions from the middle half of each game, in the middle of a board of this size.
pub fn middle_games(games: &[Record], size: Size) -> Vec<Board> {
    let shift = (size.side() - 15) / 2;
    let position = |game: &Record, quarters: usize| {
        let mut board = Board::new(size);
        for (point, &stone) in
            game.moves()[..game.moves().len() * quarters / 4].iter().zip(Stone::ALL.iter().cycle())
        {
            board
                .place(
                    Point::new(point.column() + shift, point.row() + shift).expect("it fits"),
                    stone,
                )
                .expect("it is vacant");
        }
        board
    };
    games.iter().flat_map(|game| [1, 2, 3].map(|quarters| position(game, quarters))).collect()
}
