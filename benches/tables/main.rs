//! Each table beside the best runtime-computed version of its job, and then a table of the ratios.

mod pieces;
mod work;

use criterion::{Criterion, Throughput};
use rookfive::Simd;
use rookfive::chess::Piece;
use rookfive::gomoku::Size;
use std::time::Duration;
use work::lookups::{self, Mode};
use work::{Job, scoring, timing, windows};

fn jobs() -> Vec<Job> {
    let games = work::games::games("");
    let mut jobs = Vec::new();
    for mode in [Mode::Throughput, Mode::Chain] {
        jobs.push(lookups::rook_mask(mode));
        jobs.extend(
            [Piece::Rook, Piece::Bishop, Piece::Queen].map(|piece| lookups::slider(piece, mode)),
        );
        jobs.push(lookups::knight(mode));
        jobs.push(lookups::between(mode));
        jobs.extend(pieces::jobs(mode));
    }
    jobs.extend([
        windows::walk(&games),
        windows::after_each_move::<false>(&games),
        windows::after_each_move::<true>(&games),
        scoring::after_each_move(&games, Size::STANDARD, Simd::best()),
        scoring::after_each_move(&games, Size::MAX, Simd::best()),
        scoring::whole_games(&games, Simd::best()),
        scoring::pattern_table(&games),
        scoring::whole_boards(&games, Size::STANDARD),
        scoring::fresh_scores(&games),
    ]);
    jobs.extend(work::variants::jobs());
    jobs
}

/// The first way beside the fastest of the others, and then beside each variant of itself.
fn ratio_rows(job: &mut Job) -> String {
    let best = timing::best_in_turns(&job.name, job.ways.len(), |way| job.ways[way].time());
    let others = (1..best.len()).filter(|&way| !job.ways[way].variant);
    let rival = others.min_by(|&a, &b| best[a].total_cmp(&best[b])).expect("a job has two ways");
    let timed = |way: usize| format!("{} {}", job.ways[way].name, job.figure(best[way]));
    let row = |way: usize| {
        format!("{:44} {:22} {:22} {:5.2}×", job.name, timed(0), timed(way), best[way] / best[0])
    };
    let variants = (1..best.len()).filter(|&way| job.ways[way].variant);
    [rival].into_iter().chain(variants).map(row).collect::<Vec<_>>().join("\n")
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(1200))
        .configure_from_args();
    let mut rows = Vec::new();
    for mut job in jobs() {
        let mut group = criterion.benchmark_group(&job.name);
        group.throughput(Throughput::Elements(job.count as u64));
        group.sampling_mode(criterion::SamplingMode::Flat);
        // Criterion skips the jobs that a filter on the command line leaves out.
        let mut chosen = false;
        for way in &mut job.ways {
            group.bench_function(&way.name, |bencher| {
                chosen = true;
                bencher.iter(&mut way.run);
            });
        }
        group.finish();
        if chosen {
            rows.push(ratio_rows(&mut job));
        }
    }
    criterion.final_summary();
    println!(
        "\nThe ways of each job again, in turns and with equal results. Over 1, the first is faster.\n"
    );
    println!("{}", rows.join("\n"));
}
