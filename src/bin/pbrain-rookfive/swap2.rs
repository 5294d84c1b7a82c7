//! The first three stones of a swap2 opening.

use rookfive::engine::{Engine, Limits};
use rookfive::gomoku::{Game, Point};
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;

/// Three stones that leave the rival as little to choose between as the time can find.
pub fn opening(empty: &Game, time: Duration, stop: &Arc<AtomicBool>) -> Vec<Point> {
    // Black's first move is worth less near the border, which is where a balance can be found.
    let size = empty.size();
    let corner = (size.side() / 5).min(size.side() - 5);
    let fixed =
        [(corner, corner), (corner + 1, corner + 2)].map(|(column, row)| Point::new(column, row));
    let near = |point: &Point| {
        point.column().max(point.row()) < corner + 5 && point.column() <= point.row()
    };
    let thirds: Vec<Point> =
        size.points().filter(near).filter(|&point| !fixed.contains(&Some(point))).collect();
    let limits = Limits::new()
        .with_time(time.min(Duration::from_secs(10)) / (2 * thirds.len() as u32))
        .with_stop(stop.clone());
    let mut engine = Engine::with_memory(4 << 20);
    let lean = |stones: &Vec<Point>| {
        let mut game = empty.clone();
        stones
            .iter()
            .try_for_each(|&point| game.play(point))
            .ok()
            .and_then(|()| engine.search(&game, &limits))
            .map_or(i32::MAX, |found| found.eval.abs())
    };
    thirds
        .iter()
        .map(|&third| fixed.iter().flatten().copied().chain([third]).collect())
        .min_by_key(lean)
        .unwrap_or_default()
}
