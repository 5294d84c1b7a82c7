//! Shifts, fills and runs in a row, compiled and run, against loops over coordinates.

use super::grid::{Grid, Point, Program, random_grid};
use crate::support::Random;
use rookfive::codegen::Board;
use std::collections::BTreeSet;
use std::process::Command;

fn has_run(stones: &BTreeSet<Point>, through: Point, length: i64) -> bool {
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(dx, dy)| {
        let side = |way: i64| {
            (1..)
                .take_while(|n| {
                    stones.contains(&(through.0 + way * n * dx, through.1 + way * n * dy))
                })
                .count()
        };
        (side(1) + side(-1)) as i64 + 1 >= length
    })
}

fn filled(
    grid: Grid,
    from: &BTreeSet<Point>,
    open: &BTreeSet<Point>,
    (dx, dy): Point,
) -> Vec<Point> {
    let run = |&(x, y): &Point| {
        let line = (0..grid.width + grid.height).map(move |n| (n, (x + n * dx, y + n * dy)));
        line.take_while(|(n, point)| *n == 0 || open.contains(point)).map(|(_, point)| point)
    };
    from.iter().flat_map(run).collect()
}

#[test]
fn whole_sets_move_as_their_squares_do() {
    let mut random = Random::new(39);
    let mut program = Program::default();
    for number in 0..24 {
        let grid = random_grid(&mut random, [6, 8, 11, 20][number % 4]);
        let is_array = number % 5 == 0 || grid.board().span() > 128;
        let board = if is_array { grid.board().in_words() } else { grid.board() };
        let set = |points: Vec<Point>| grid.literal(is_array, points);
        let those = |test: &dyn Fn(Point) -> bool| {
            set(grid.points().into_iter().filter(|&p| test(p)).collect())
        };
        let mut lookups = vec![
            ("board_mask".to_string(), vec![vec![those(&|_| true)]]),
            (
                "rank_mask".into(),
                (0..grid.height).map(|y| vec![y.to_string(), those(&|p| p.1 == y)]).collect(),
            ),
            (
                "file_mask".into(),
                (0..grid.width).map(|x| vec![x.to_string(), those(&|p| p.0 == x)]).collect(),
            ),
        ];
        let length = (2 + random.below(4) as i64).min(grid.width.max(grid.height));
        let [mut shifts, mut fills, mut runs, mut gaps] = [const { Vec::new() }; 4];
        for _ in 0..40 {
            let percent = random.pick(&[5, 30, 55]);
            let (stones, open) =
                (grid.scattered(&mut random, percent), grid.scattered(&mut random, 85));
            let far = random.pick(&[1, 1, 3, 22]);
            let [dx, dy] = [(); 2].map(|()| random.below(2 * far + 1) as i64 - far as i64);
            let (given, step) = (those(&|p| stones.contains(&p)), [dx.to_string(), dy.to_string()]);
            let moved = those(&|p| stones.contains(&(p.0 - dx, p.1 - dy)));
            shifts.push([&[given.clone()][..], &step, &[moved]].concat());
            let reached = set(filled(grid, &stones, &open, (dx, dy)));
            fills.push(
                [&[given.clone(), those(&|p| open.contains(&p))][..], &step, &[reached]].concat(),
            );
            runs.push(vec![
                given.clone(),
                stones.iter().any(|&p| has_run(&stones, p, length)).to_string(),
            ]);
            gaps.push(vec![given, those(&|p| !stones.contains(&p) && has_run(&stones, p, length))]);
        }
        lookups.extend([("shift".into(), shifts), ("fill".into(), fills)]);
        let mut module = board.set_operations().unwrap();
        if length >= 2 {
            module = module
                .with(board.windows().with_length(length as usize).in_a_row().unwrap())
                .unwrap();
            lookups.extend([
                (format!("has_{length}_in_a_row"), runs),
                (format!("completes_{length}_in_a_row"), gaps),
            ]);
        }
        program.add(&format!("m{number}"), &module);
        for (name, cases) in lookups {
            program.expect(&format!("m{number}::{name}"), &cases, &format!("{grid:?}"));
        }
    }
    program.run();
}

#[test]
fn the_manuals_othello_has_the_published_perft() {
    let manual = include_str!("../../docs/generator.md");
    let othello = manual.split("```").find(|block| block.contains("fn flips")).unwrap();
    let main = "
        fn perft(own: u64, opponent: u64, depth: u32) -> u64 {
            if depth == 0 { return 1; }
            let plays = (0..64).map(|square| 1 << square).filter(|play| play & moves(own, opponent) != 0);
            plays.map(|play| {
                let flipped = flips(own, opponent, play);
                perft(opponent ^ flipped, own | flipped | play, depth - 1)
            }).sum()
        }
        fn main() { for depth in 1..=6 { print!(\"{} \", perft(1 << 28 | 1 << 35, 1 << 27 | 1 << 36, depth)); } }";
    let lookups = Board::new(8, 8).unwrap().set_operations().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let source = format!("{lookups}{}{main}", othello.split_once('\n').unwrap().1);
    std::fs::write(folder.path().join("main.rs"), source).unwrap();
    assert!(
        Command::new("rustc")
            .args(["--edition=2024", "main.rs"])
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
    let printed = Command::new(folder.path().join("main")).output().unwrap().stdout;
    assert_eq!(printed, b"4 12 56 244 1396 8200 ");
}
