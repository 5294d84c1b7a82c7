//! Each table beside its runtime-computed version.

mod work;

use criterion::{Criterion, Throughput};
use rookfive::gomoku::Size;
use std::time::Duration;
use work::lookups::{self, Mode};
use work::scoring;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let games = work::games::games("");
    let chess =
        Mode::ALL.map(lookups::rook_mask).into_iter().chain(Mode::ALL.map(lookups::rook_attacks));
    for mut job in chess.chain([
        scoring::windows(&games),
        scoring::scoring(&games, Size::STANDARD),
        scoring::scoring(&games, Size::MAX),
    ]) {
        let expected = (job.ways[0].run)();
        let mut group = criterion.benchmark_group(&job.name);
        group.throughput(Throughput::Elements(job.count as u64));
        for way in &mut job.ways {
            assert_eq!((way.run)(), expected, "{}: {} disagrees", job.name, way.name);
            group.bench_function(&way.name, |bencher| bencher.iter(&mut way.run));
        }
    }
    criterion.final_summary();
}
