//! Generated lookups, compiled and run, against a walker that never sees Betza's notation.

use crate::support::Random;
use rookfive::codegen::{Board, Error, Module, Piece, Table};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::Command;

type Point = (i64, i64);
type Rectangle = (Point, Point);

#[derive(Debug)]
struct Part {
    steps: Vec<Point>,
    limit: i64,
    lame: bool,
    hops: bool,
    from: Option<Rectangle>,
}

#[derive(Debug, Clone, Copy)]
struct Grid {
    width: i64,
    height: i64,
    stride: i64,
    by_columns: bool,
}

impl Grid {
    fn number(self, (x, y): Point) -> usize {
        (if self.by_columns { x * self.stride + y } else { y * self.stride + x }) as usize
    }

    fn points(self) -> Vec<Point> {
        (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))).collect()
    }

    fn board(self) -> Board {
        let new = if self.by_columns { Board::by_columns } else { Board::new };
        new(self.width as usize, self.height as usize)
            .unwrap()
            .with_stride(self.stride as usize)
            .unwrap()
    }

    fn rectangle(self, random: &mut Random) -> Rectangle {
        let [a, b] = [(); 2].map(|()| random.pick(&self.points()));
        ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)))
    }
}

fn inside((low, high): Rectangle, (x, y): Point) -> bool {
    (low.0..=high.0).contains(&x) && (low.1..=high.1).contains(&y)
}

fn random_grid(random: &mut Random, max: usize) -> Grid {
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

fn random_part(random: &mut Random) -> (String, Part) {
    let common = [('W', 1, 0), ('F', 1, 1), ('N', 2, 1)];
    let rare = [('D', 2, 0), ('A', 2, 2), ('H', 3, 0), ('G', 3, 3), ('C', 3, 1), ('Z', 3, 2)];
    let (atom, long, short) = random.pick(&[&common[..], &common, &rare].concat());
    let all = (-3..=3_i64).flat_map(|x| (-3..=3_i64).map(move |y| (x, y)));
    let steps = all.filter(|(x, y)| x.abs().max(y.abs()) == long && x.abs().min(y.abs()) == short);
    type Filter = (&'static str, fn(&Point) -> bool);
    let any: Filter = ("", |_| true);
    let (directions, keep) = random.pick::<Filter>(&match atom {
        'N' => vec![any, ("ff", |p| p.1 == 2), ("bb", |p| p.1 == -2)],
        'C' | 'Z' => vec![any],
        _ if short == 0 => vec![
            any,
            any,
            ("f", |p| p.1 > 0),
            ("l", |p| p.0 < 0),
            ("v", |p| p.0 == 0),
            ("fs", |p| p.1 >= 0),
        ],
        _ => vec![any, any, ("b", |p| p.1 < 0), ("r", |p| p.0 > 0), ("fl", |p| p.1 > 0 && p.0 < 0)],
    });
    let limit = random.pick(&[1, 1, 99, 99, 2, 3, 11]);
    let lame = limit == 1 && "NAD".contains(atom) && random.below(3) > 0;
    let hops = limit > 1 && random.below(3) == 0;
    let letters = match (limit, atom) {
        (1, _) => atom.to_string(),
        (99, 'W') => "R".into(),
        (99, _) => format!("{atom}{atom}"),
        (_, 'F') => format!("B{limit}"),
        _ => format!("{atom}{limit}"),
    };
    let manner = if lame {
        "n"
    } else if hops {
        "p"
    } else {
        ""
    };
    (
        format!("{directions}{manner}{letters}"),
        Part { steps: steps.filter(keep).collect(), limit, lame, hops, from: None },
    )
}

fn random_piece(random: &mut Random, grid: Grid, name: &str) -> (Piece, Vec<Part>, Vec<Rectangle>) {
    let zone = |rectangle| grid.board().zone_where(|x, y| inside(rectangle, (x as i64, y as i64)));
    let (mut text, first) = random_part(random);
    let mut parts = vec![first];
    for _ in 0..random.below(3) {
        let (more, part) = random_part(random);
        // Two of one letter in a row would be a rider.
        if text.chars().last() != more.chars().next() {
            text += &more;
            parts.push(part);
        }
    }
    let mut piece = Piece::new(name, &text).unwrap();
    if random.below(4) == 0 {
        let (more, part) = random_part(random);
        let from = grid.rectangle(random);
        piece = piece.with_moves_in(&zone(from), &more).unwrap();
        parts.push(Part { from: Some(from), ..part });
    }
    let homes: Vec<Rectangle> =
        (0..random.pick(&[0, 0, 0, 1, 2])).map(|_| grid.rectangle(random)).collect();
    if !homes.is_empty() {
        piece = piece.within(&Vec::from_iter(homes.iter().copied().map(zone)));
    }
    (piece, parts, homes)
}

fn lame_piece(name: &str) -> (Piece, Vec<Part>, Vec<Rectangle>) {
    let all = (-2..=2_i64).flat_map(|x| (-2..=2_i64).map(move |y| (x, y)));
    let steps = all.filter(|(x, y)| (x * y).abs() >= 2).collect();
    (
        Piece::new(name, "nNnA").unwrap(),
        vec![Part { steps, limit: 1, lame: true, hops: false, from: None }],
        Vec::new(),
    )
}

fn walk(
    grid: Grid,
    parts: &[Part],
    homes: &[Rectangle],
    start: Point,
    taken: &BTreeSet<Point>,
) -> Vec<Point> {
    let mut reached = Vec::new();
    for part in parts.iter().filter(|part| part.from.is_none_or(|zone| inside(zone, start))) {
        for &(dx, dy) in &part.steps {
            if part.lame && taken.contains(&(start.0 + dx / 2, start.1 + dy / 2)) {
                continue;
            }
            let mut passed = 0;
            for to in (1..=part.limit).map(|leaps| (start.0 + leaps * dx, start.1 + leaps * dy)) {
                if passed == i32::from(part.hops)
                    && inside(((0, 0), (grid.width - 1, grid.height - 1)), to)
                {
                    reached.push(to);
                }
                passed += i32::from(taken.contains(&to));
            }
        }
    }
    reached.retain(|&to| {
        homes.is_empty() || homes.iter().any(|&home| inside(home, start) && inside(home, to))
    });
    reached
}

/// A set as a Rust literal of the type that the lookup's signature names.
fn literal(grid: Grid, is_array: bool, points: impl IntoIterator<Item = Point>) -> String {
    let mut words = vec![0_u64; grid.board().span().div_ceil(64)];
    for square in points.into_iter().map(|point| grid.number(point)) {
        words[square / 64] |= 1 << (square % 64);
    }
    match is_array {
        true => format!("{words:?}"),
        false => {
            words.iter().rev().fold(0, |wide, &word| wide << 64 | u128::from(word)).to_string()
        }
    }
}

#[test]
fn random_pieces_on_random_boards_match_a_walker() {
    let mut random = Random::new(22);
    let mut source = String::from("#![no_std]\n#![forbid(unsafe_code)]\nextern crate std;\n");
    let mut main = String::new();
    for number in 0..36 {
        let grid = match number {
            // Here a lame piece has neighbours on the top bits of two words.
            0 => Grid { width: 6, height: 8, stride: 31, by_columns: false },
            _ => random_grid(&mut random, [7, 10, 12, 26][number % 4]),
        };
        let is_array = number % 5 == 0 || grid.board().span() > 128;
        let board = if is_array { grid.board().in_words() } else { grid.board() };
        let mut pieces = Vec::new();
        for name in ["a", "b", "c"] {
            let (piece, parts, homes) =
                if number == 0 { lame_piece(name) } else { random_piece(&mut random, grid, name) };
            let alone = board.pieces(std::slice::from_ref(&piece)).unwrap();
            pieces.push(piece);
            let mut queries = Vec::new();
            for _ in 0..40 {
                let (start, one_in) = (random.pick(&grid.points()), random.pick(&[2, 4, 12]));
                let taken = BTreeSet::from_iter(
                    grid.points().into_iter().filter(|_| random.below(one_in) == 0),
                );
                let walked = walk(grid, &parts, &homes, start, &taken);
                let occupied = Vec::from_iter(taken.iter().map(|&point| grid.number(point)));
                let trace = alone.trace(&format!("{name}-attacks"), grid.number(start), &occupied);
                assert_eq!(
                    BTreeSet::from_iter(trace.unwrap().terms.into_iter().flat_map(|it| it.squares)),
                    BTreeSet::from_iter(walked.iter().map(|&point| grid.number(point))),
                    "the trace of {parts:?} on {grid:?}"
                );
                let attacks = literal(grid, is_array, walked);
                queries.push(format!(
                    "({}, {}, {attacks})",
                    grid.number(start),
                    literal(grid, is_array, taken)
                ));
            }
            let blockable = parts.iter().any(|part| part.lame || part.limit > 1);
            let call = format!(
                "m{number}::{name}_attacks(square{})",
                if blockable { ", _occupied" } else { "" }
            );
            let set = if is_array {
                format!("[u64; {}]", board.span().div_ceil(64))
            } else if board.span() > 64 {
                "u128".into()
            } else {
                "u64".into()
            };
            let queries = format!("const Q: &[(usize, {set}, {set})] = &[{}];", queries.join(","));
            let check = format!(
                "for &(square, _occupied, attacks) in Q {{ assert_eq!({call}, attacks, {:?}); }}",
                format!("{grid:?} {parts:?}").replace(['{', '}'], "")
            );
            writeln!(main, "{{ {queries} const _: {set} = {{ let (square, _occupied, _) = Q[0]; {call} }}; {check} }}").unwrap();
        }
        writeln!(source, "mod m{number} {{\n{}}}", board.pieces(&pieces).unwrap()).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("main.rs"), format!("{source}fn main() {{\n{main}}}"))
        .unwrap();
    let built = Command::new("rustc")
        .args(["--edition=2024", "-Dwarnings", "main.rs"])
        .current_dir(&folder)
        .status();
    assert!(built.unwrap().success());
    assert!(Command::new(folder.path().join("main")).status().unwrap().success());
}

/// Every set of a table, as squares.
fn sets(board: &Board, table: &Table) -> Vec<BTreeSet<usize>> {
    let bits = 8 * table.number().bytes();
    let holds = |set: &[u128], at: usize| set[at / bits] >> (at % bits) & 1 == 1;
    let sets = table.values().chunks(board.span().div_ceil(bits));
    sets.map(|set| (0..set.len() * bits).filter(|&at| holds(set, at)).collect()).collect()
}

#[test]
fn a_boards_geometry_matches_its_coordinates() {
    let mut random = Random::new(3);
    for _ in 0..12 {
        let grid = random_grid(&mut random, 9);
        let (board, points) = (grid.board(), grid.points());
        let span = board.span();
        let [rays, between, line] = [board.rays(), board.between(), board.line()]
            .map(|table| sets(&board, &table.unwrap()));
        let [king, manhattan] =
            [board.distances(), board.manhattan_distances()].map(Result::unwrap);
        let those = |test: &dyn Fn(Point) -> bool| {
            BTreeSet::from_iter(points.iter().filter(|&&p| test(p)).map(|&p| grid.number(p)))
        };
        for &a in &points {
            for (way, (dx, dy)) in
                [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
                    .into_iter()
                    .enumerate()
            {
                assert_eq!(
                    rays[8 * grid.number(a) + way],
                    those(&|p| (1..26).any(|n| p == (a.0 + n * dx, a.1 + n * dy)))
                );
            }
            for &b in &points {
                let (dx, dy, at) = (b.0 - a.0, b.1 - a.1, grid.number(a) * span + grid.number(b));
                let aligned = a != b && (dx * dy == 0 || dx.abs() == dy.abs());
                let on_line = |p: Point| aligned && (p.0 - a.0) * dy == (p.1 - a.1) * dx;
                assert_eq!(line[at], those(&on_line));
                assert_eq!(
                    between[at],
                    those(&|p| on_line(p)
                        && (p.0 - a.0) * (p.0 - b.0) + (p.1 - a.1) * (p.1 - b.1) < 0)
                );
                assert_eq!(
                    [king.values()[at], manhattan.values()[at]],
                    [dx.abs().max(dy.abs()), dx.abs() + dy.abs()].map(|n| n as u128)
                );
            }
        }
        let symmetries = board.symmetries().unwrap();
        assert_eq!(symmetries.shape(), [if grid.width == grid.height { 8 } else { 4 }, span]);
        for image in symmetries.values().chunks(span) {
            assert_eq!(BTreeSet::from_iter(image).len(), span);
            let moved =
                |pair: usize| (image[pair / span] * span as u128 + image[pair % span]) as usize;
            assert!(
                (0..span * span)
                    .all(|pair| manhattan.values()[pair] == manhattan.values()[moved(pair)])
            );
        }
    }
    let turns = Board::new(2, 2).unwrap().symmetries().unwrap();
    assert_eq!(BTreeSet::from_iter(turns.values().chunks(4)).len(), 8);
    assert_eq!(turns.values()[20..24], [1, 3, 0, 2], "anticlockwise, a1 goes to b1");
}

#[test]
fn hash_keys_follow_the_published_sequence() {
    let keys = Board::new(9, 9).unwrap().zobrist_keys(28, 1_234_567).unwrap();
    assert_eq!(keys.shape(), [28, 81]);
    assert_eq!(keys.values()[..2], [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]);
}

#[test]
fn an_unsupported_description_names_the_letter_and_its_place() {
    for (betza, cause) in [
        ("mRcpR", "'m' at place 1 tells moves from captures"),
        ("RcpR", "'c' at place 2 tells"),
        ("WgQ", "'g' at place 2 is not in"),
        ("W F", "' ' at place 2"),
        ("W馬", "'馬' at place 2"),
        ("fN", "'f' at place 1 has no agreed"),
        ("WffC", "'f' at place 2"),
        ("ffW", "'f' at place 2 is given twice"),
        ("fsF", "'s' at place 2"),
        ("nW", "'n' at place 1"),
        ("nNN", "'n' at place 1"),
        ("pN", "'p' at place 1 needs a rider"),
        ("ppR", "'p' at place 2 is given twice"),
        ("R0", "'0' at place 2"),
        ("3R", "'3' at place 1"),
        ("Wf", "'f' at place 2 needs a capital"),
        ("", "is empty"),
    ] {
        let message = Piece::new("x", betza).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Piece::new("x", "R99999999999999999999999").is_ok());
}

#[test]
fn impossible_boards_and_requests_are_refused() {
    let board = Board::new(26, 26).unwrap();
    let riders = (2..26).flat_map(|limit| {
        "WFDANHGCZ".chars().map(move |atom| {
            Piece::new(&format!("{atom}{limit}"), &format!("{atom}{limit}")).unwrap()
        })
    });
    let pair = [Piece::new("a", "W").unwrap(), Piece::new("A", "F").unwrap()];
    for (error, start) in [
        (Board::new(27, 8).err(), "width 27 is outside 1 to 26"),
        (Board::by_columns(8, 0).err(), "height 0 "),
        (board.with_stride(25).err(), "stride 25 is outside 26, the width"),
        (
            Board::by_columns(3, 9).unwrap().with_stride(8).err(),
            "stride 8 is outside 9, the height",
        ),
        (board.zone("a1", "a27").err(), "square \"a27\""),
        (board.between().err(), "size of 5026736 numbers"),
        (board.zobrist_keys(usize::MAX, 1).err(), "size of "),
        (board.pieces(&Vec::from_iter(riders)).err(), "size of "),
        (board.pieces(&pair).err(), "name \"a\" is given to two"),
        (
            board.sets("s", [2, 3], |[a, b]| [a * b * 338]).err(),
            "square 676 in the set at index [1, 2]",
        ),
    ] {
        let message = error.as_ref().map(Error::to_string).unwrap_or_default();
        assert!(message.starts_with(start), "{start}: {message}");
    }
}

#[test]
fn shogi_is_small_and_says_how_it_is_laid_out() {
    let pieces = [
        "R", "B", "RF", "BW", "fR", "bR", "ffN", "bbN", "FfW", "FbW", "WfF", "WbF", "fW", "bW", "K",
    ];
    let pieces = pieces
        .iter()
        .enumerate()
        .map(|(number, betza)| Piece::new(&format!("p{number}"), betza).unwrap());
    let module: Module = Board::by_columns(9, 9).unwrap().pieces(&Vec::from_iter(pieces)).unwrap();
    let bytes: usize =
        module.tables().iter().map(|table| table.values().len() * table.number().bytes()).sum();
    assert!(bytes < 1_000_000, "{bytes}");
    let source = module.with_prefix("shogi").unwrap().to_string();
    assert!(source.contains("/// `shogi-rank-rides`: a table of 128 slots for each square"));
    assert!(source.contains(
        "/// `shogi-north-rays`: the ray is cut at its blocker, because it is ridden only one way."
    ));
}
