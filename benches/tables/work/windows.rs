//! Windows: walking them all, and keeping their counts move by move.

use super::games::{self, Follower, Move, middle_games};
use super::table_free::{self, BitLines, Counters};
use super::{Job, Way};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{self, Plane, Size, Stone, WindowCounts};
use std::hint::black_box;

/// Counts the windows that hold two stones, on boards whose side is known only at run time.
pub fn walk(games: &[Record]) -> Job {
    let mut planes = Vec::new();
    for board in middle_games(games, Size::STANDARD).iter().take(100) {
        let mut plane = Plane::filled(0u8);
        board.stones().for_each(|(point, _)| plane[point] = 1);
        planes.push(plane);
    }
    let way = |name, count: fn(&Plane<u8>, Size) -> usize| {
        let planes = planes.clone();
        Way::new(name, move || {
            planes.iter().map(|plane| count(plane, black_box(Size::STANDARD)) as u64).sum()
        })
    };
    let table = way("table", |plane, size| {
        gomoku::windows(size)
            .filter(|window| window.points().iter().map(|&point| plane[point]).sum::<u8>() == 2)
            .count()
    });
    let ways = vec![table, way("whole rows", table_free::windows_of_two)];
    Job { name: "walk every window of 15x15".into(), count: planes.len(), ways }
}

/// What a program keeps in order to know its live windows.
pub trait Counts: 'static {
    fn place(&mut self, mv: Move);
    fn remove(&mut self, mv: Move);
    fn live_count(&self, stone: Stone, stones: usize) -> usize;
    /// The sum of the first and the last offset of each such window.
    fn live_offsets(&self, stone: Stone, stones: usize) -> usize;
}

impl Counts for WindowCounts {
    #[inline(always)]
    fn place(&mut self, mv: Move) {
        self.place(mv.point, mv.stone).expect("it is vacant");
    }

    #[inline(always)]
    fn remove(&mut self, mv: Move) {
        self.remove(mv.point);
    }

    #[inline(always)]
    fn live_count(&self, stone: Stone, stones: usize) -> usize {
        self.live_count(stone, stones)
    }

    #[inline(always)]
    fn live_offsets(&self, stone: Stone, stones: usize) -> usize {
        self.live(stone, stones).map(|window| window.offsets()[0] + window.offsets()[4]).sum()
    }
}

/// After each change, reads how many live twos, threes and fours each player has. If `LIST` is set,
/// it also lists the mover's threes, where the next fours are.
struct Reader<C, const LIST: bool>(C);

impl<C: Counts, const LIST: bool> Follower for Reader<C, LIST> {
    #[inline(always)]
    fn place(&mut self, mv: Move) {
        self.0.place(mv);
    }

    #[inline(always)]
    fn remove(&mut self, mv: Move) {
        self.0.remove(mv);
    }

    #[inline(always)]
    fn read(&mut self, last: Move) -> u64 {
        let counts = black_box(&self.0);
        let worth = |stone| {
            counts.live_count(stone, 2)
                + 8 * counts.live_count(stone, 3)
                + 64 * counts.live_count(stone, 4)
        };
        let listed = if LIST { counts.live_offsets(last.stone, 3) } else { 0 };
        (worth(Stone::X) + 4 * worth(Stone::O) + listed) as u64
    }
}

pub fn after_each_move<const LIST: bool>(games: &[Record]) -> Job {
    let size = black_box(Size::STANDARD);
    let moves = games::moves(games, size);
    let ways = vec![
        games::follow("WindowCounts", &moves, Reader::<_, LIST>(WindowCounts::new(size))),
        games::follow("byte counters", &moves, Reader::<_, LIST>(Counters::new(size))),
        games::follow("bit lines", &moves, Reader::<_, LIST>(BitLines::new(size))),
    ];
    let name =
        if LIST { "the same, and list the live threes" } else { "window counts after a move" };
    Job { name: name.into(), count: games::changes(&moves), ways }
}
