//! Boards as plain coordinates, and a program that calls generated lookups on them.

use crate::support::Random;
use rookfive::codegen::{Board, Module};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::Command;

pub type Point = (i64, i64);
pub type Rectangle = (Point, Point);

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub width: i64,
    pub height: i64,
    pub stride: i64,
    pub by_columns: bool,
}

impl Grid {
    pub fn number(self, (x, y): Point) -> usize {
        (if self.by_columns { x * self.stride + y } else { y * self.stride + x }) as usize
    }

    pub fn points(self) -> Vec<Point> {
        (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))).collect()
    }

    pub fn board(self) -> Board {
        let new = if self.by_columns { Board::by_columns } else { Board::new };
        new(self.width as usize, self.height as usize)
            .unwrap()
            .with_stride(self.stride as usize)
            .unwrap()
    }

    pub fn rectangle(self, random: &mut Random) -> Rectangle {
        let [a, b] = [(); 2].map(|()| random.pick(&self.points()));
        ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)))
    }
}

pub fn inside((low, high): Rectangle, (x, y): Point) -> bool {
    (low.0..=high.0).contains(&x) && (low.1..=high.1).contains(&y)
}

pub fn random_grid(random: &mut Random, max: usize) -> Grid {
    let [width, height] = [(); 2].map(|()| 1 + random.below(max) as i64);
    let by_columns = random.below(2) == 0;
    let least = if by_columns { height } else { width };
    Grid {
        width,
        height,
        by_columns,
        stride: random.pick(&[least, least, least + 1, 32, least.max(16)]),
    }
}

impl Grid {
    pub fn holds(self, point: Point) -> bool {
        inside(((0, 0), (self.width - 1, self.height - 1)), point)
    }

    pub fn scattered(self, random: &mut Random, percent: usize) -> BTreeSet<Point> {
        self.points().into_iter().filter(|_| random.below(100) < percent).collect()
    }

    /// A set as a Rust literal of the type that a lookup's signature names.
    pub fn literal(self, is_array: bool, points: impl IntoIterator<Item = Point>) -> String {
        let mut words = vec![0_u64; self.board().span().div_ceil(64)];
        for square in points.into_iter().map(|point| self.number(point)) {
            words[square / 64] |= 1 << (square % 64);
        }
        let wide = || words.iter().rev().fold(0, |wide, &word| wide << 64 | u128::from(word));
        if is_array { format!("{words:?}") } else { wide().to_string() }
    }
}

/// Modules, and what calls of their lookups must give.
#[derive(Default)]
pub struct Program {
    modules: String,
    checks: String,
}

impl Program {
    pub fn add(&mut self, name: &str, module: &Module) {
        writeln!(self.modules, "mod {name} {{\n{module}}}").unwrap();
    }

    /// Each case is the arguments and then the answer. The first is also worked out by the compiler.
    pub fn expect(&mut self, function: &str, cases: &[Vec<String>], context: &str) {
        let arguments =
            Vec::from_iter((1..cases[0].len()).map(|index| format!("a{index}"))).join(",");
        let first = cases[0][..cases[0].len() - 1].join(",");
        let rows =
            Vec::from_iter(cases.iter().map(|case| format!("({},)", case.join(",")))).join(",");
        let pattern = if arguments.is_empty() { String::new() } else { format!("{arguments},") };
        writeln!(
            self.checks,
            "let _ = const {{ {function}({first}) }};
            for &({pattern} answer,) in const {{ &[{rows}] }} {{
                assert_eq!({function}({arguments}), answer, \"{function}{{:?}} {{}}\", ({pattern}), {context:?});
            }}"
        )
        .unwrap();
    }

    pub fn run(self) {
        let Self { modules, checks } = self;
        let source = format!(
            "#![no_std]\n#![forbid(unsafe_code)]\nextern crate std;\n{modules}fn main() {{\n{checks}}}"
        );
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("main.rs"), source).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-Dwarnings", "main.rs"]).current_dir(&folder);
        assert!(rustc.status().unwrap().success());
        assert!(Command::new(folder.path().join("main")).status().unwrap().success());
    }
}
