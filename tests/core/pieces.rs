//! Generated lookups, compiled and run, against a walker that never sees Betza's notation.

use super::grid::{Grid, Point, Program, Rectangle, inside, random_grid};
use crate::support::Random;
use rookfive::codegen::{Board, Error, Module, Piece, Table};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Free,
    Lame,
    Hopping,
    Grasshopping,
}

#[derive(Debug)]
struct Part {
    steps: Vec<Point>,
    limit: usize,
    way: Way,
    /// `m`, `c` or nothing.
    only: &'static str,
    from: Option<Rectangle>,
}

#[derive(Debug)]
struct Walker {
    grid: Grid,
    parts: Vec<Part>,
    homes: Vec<Rectangle>,
}

fn random_part(random: &mut Random) -> (String, Part) {
    let common = [('W', 1, 0), ('F', 1, 1), ('N', 2, 1)];
    let rare = [
        ('D', 2, 0),
        ('A', 2, 2),
        ('H', 3, 0),
        ('G', 3, 3),
        ('C', 3, 1),
        ('L', 3, 1),
        ('Z', 3, 2),
        ('J', 3, 2),
    ];
    let (atom, long, short) = random.pick(&[&common[..], &common, &common, &rare].concat());
    let all = (-3..=3_i64).flat_map(|x| (-3..=3_i64).map(move |y| (x, y)));
    let steps = all.filter(|(x, y)| x.abs().max(y.abs()) == long && x.abs().min(y.abs()) == short);
    type Filter = (&'static str, fn(&Point) -> bool);
    let any: Filter = ("", |_| true);
    let (directions, keep) = random.pick::<Filter>(&match short {
        0 => vec![
            any,
            any,
            ("f", |p| p.1 > 0),
            ("l", |p| p.0 < 0),
            ("v", |p| p.0 == 0),
            ("fs", |p| p.1 >= 0),
        ],
        _ if short == long => vec![
            any,
            any,
            ("b", |p| p.1 < 0),
            ("r", |p| p.0 > 0),
            ("fl", |p| p.1 > 0 && p.0 < 0),
            ("lfrb", |p| p.0 * p.1 < 0),
        ],
        _ => vec![
            any,
            any,
            any,
            ("f", |p| p.1 > p.0.abs()),
            ("bb", |p| -p.1 > p.0.abs()),
            ("fs", |p| p.1 > 0 && p.1 < p.0.abs()),
            ("bh", |p| p.1 < 0),
            ("lv", |p| p.0 < 0 && -p.0 < p.1.abs()),
            ("s", |p| p.0.abs() > p.1.abs()),
            ("fl", |p| p.1 > 0 && -p.0 > p.1),
            ("lf", |p| p.0 < 0 && p.1 > -p.0),
            ("hr", |p| (p.0 * p.1 > 0) == (p.1.abs() > p.0.abs())),
        ],
    });
    let limit = random.pick(&[1, 1, 1, 99, 99, 99, 2, 3, 11]);
    let letters = match (limit, atom) {
        (1, _) => atom.to_string(),
        (99, 'W') => random.pick(&["R", "W0"]).into(),
        (99, _) => format!("{atom}{atom}"),
        (_, 'F') => format!("B{limit}"),
        _ => format!("{atom}{limit}"),
    };
    let (manner, way, limit) = match random.below(6) {
        0..4 if limit == 1 && "NADZJ".contains(atom) => ("n", Way::Lame, 1),
        0 if limit == 99 => ("g", Way::Grasshopping, limit),
        0..3 if limit > 1 => ("p", Way::Hopping, limit),
        _ => ("", Way::Free, limit),
    };
    let only = random.pick(&["", "", "", "m", "c"]);
    let part = Part { steps: steps.filter(keep).collect(), limit, way, only, from: None };
    (format!("{only}{directions}{manner}{letters}"), part)
}

fn random_piece(random: &mut Random, grid: Grid, name: &str) -> (Piece, Walker) {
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
    let homes = Vec::from_iter((0..random.pick(&[0, 0, 0, 1, 2])).map(|_| grid.rectangle(random)));
    let piece = piece.within(&Vec::from_iter(homes.iter().copied().map(zone)));
    (piece, Walker { grid, parts, homes })
}

fn lame_piece(grid: Grid, name: &str) -> (Piece, Walker) {
    let all = (-2..=2_i64).flat_map(|x| (-2..=2_i64).map(move |y| (x, y)));
    let steps = all.filter(|(x, y)| (x * y).abs() >= 2).collect();
    let parts = vec![Part { steps, limit: 1, way: Way::Lame, only: "", from: None }];
    (Piece::new(name, "nNnA").unwrap(), Walker { grid, parts, homes: Vec::new() })
}

/// A square that a part reaches if the other pieces allow, and the squares on the way.
struct Trip<'a> {
    part: &'a Part,
    to: Point,
    passed: Vec<Point>,
}

impl Trip<'_> {
    fn is_open(&self, taken: &BTreeSet<Point>) -> bool {
        let blockers =
            Vec::from_iter((0..self.passed.len()).filter(|&at| taken.contains(&self.passed[at])));
        match (self.part.way, &blockers[..]) {
            (Way::Hopping, _) => blockers.len() == 1,
            (Way::Grasshopping, _) => blockers == [self.passed.len() - 1],
            _ => blockers.is_empty(),
        }
    }
}

impl Walker {
    /// The trips of the parts that are not only of one kind. Black walks on a board that is turned round.
    fn trips(&self, colour: usize, start: Point, not_only: &str) -> Vec<Trip<'_>> {
        let Grid { width, height, .. } = self.grid;
        let turn =
            |(x, y): Point| if colour == 0 { (x, y) } else { (width - 1 - x, height - 1 - y) };
        let start = turn(start);
        let mut trips = Vec::new();
        for part in self.parts.iter().filter(|part| part.only != not_only) {
            for &(dx, dy) in
                part.steps.iter().filter(|_| part.from.is_none_or(|zone| inside(zone, start)))
            {
                let line = (1..).map(|leaps| (start.0 + leaps * dx, start.1 + leaps * dy));
                let line = Vec::from_iter(line.take_while(|&to| self.grid.holds(to)));
                for (index, &to) in line.iter().enumerate() {
                    let passed = match (part.way, dx.abs().max(dy.abs())) {
                        (Way::Lame, 2) => vec![(start.0 + dx / 2, start.1 + dy / 2)],
                        (Way::Lame, _) => vec![
                            (start.0 + dx / 3, start.1 + dy / 3),
                            (to.0 - dx.signum(), to.1 - dy.signum()),
                        ],
                        _ => line[..index].to_vec(),
                    };
                    let is_home = |&home: &Rectangle| inside(home, start) && inside(home, to);
                    let hops = matches!(part.way, Way::Hopping | Way::Grasshopping);
                    let is_near = (usize::from(hops)..part.limit).contains(&index);
                    if is_near && (self.homes.is_empty() || self.homes.iter().any(is_home)) {
                        trips.push(Trip {
                            part,
                            to: turn(to),
                            passed: passed.into_iter().map(turn).collect(),
                        });
                    }
                }
            }
        }
        trips
    }

    fn reach(
        &self,
        colour: usize,
        start: Point,
        not_only: &str,
        taken: &BTreeSet<Point>,
    ) -> Vec<Point> {
        let trips = self.trips(colour, start, not_only);
        trips.iter().filter(|trip| trip.is_open(taken)).map(|trip| trip.to).collect()
    }

    fn path(&self, colour: usize, source: Point, target: Point) -> BTreeSet<Point> {
        let trips = self.trips(colour, source, "m").into_iter().filter(|trip| trip.to == target);
        trips
            .map(|trip| BTreeSet::from_iter(trip.passed))
            .reduce(|a, b| &a & &b)
            .unwrap_or_default()
    }

    fn can_be_blocked(&self, not_only: &str) -> bool {
        let blocked = |part: &Part| part.way != Way::Free || part.limit > 1;
        self.parts.iter().any(|part| part.only != not_only && blocked(part))
    }
}

#[test]
fn random_pieces_on_random_boards_match_a_walker() {
    let mut random = Random::new(22);
    let mut program = Program::default();
    for number in 0..36 {
        let grid = match number {
            // Here a lame piece has neighbours on the top bits of two words.
            0 => Grid { width: 6, height: 8, stride: 31, by_columns: false },
            _ => random_grid(&mut random, [7, 10, 12, 26][number % 4]),
        };
        let (span, points) = (grid.board().span(), grid.points());
        let is_array = number % 5 == 0 || span > 128;
        let board = if is_array { grid.board().in_words() } else { grid.board() };
        let mut pieces = Vec::new();
        for name in ["a", "b", "c"] {
            let (mut piece, walker) = if number == 0 {
                lame_piece(grid, name)
            } else {
                random_piece(&mut random, grid, name)
            };
            let colours = if name == "a" { 1 } else { 2 };
            let has_attackers = name != "b" && span <= 256;
            let has_moves = walker.parts.iter().any(|part| !part.only.is_empty());
            piece = if colours == 2 { piece.with_colours() } else { piece };
            piece = if has_attackers { piece.with_attackers() } else { piece };
            let alone = board.pieces(std::slice::from_ref(&piece)).unwrap();
            pieces.push(piece);
            let kinds = [
                ("attacks", true),
                ("moves", has_moves),
                ("attackers", has_attackers),
                ("path", has_attackers),
            ];
            assert!(
                alone.lookup_names().eq(kinds
                    .iter()
                    .filter(|kind| kind.1)
                    .map(|kind| format!("{name}-{}", kind.0)))
            );
            for (kind, _) in kinds.into_iter().filter(|kind| kind.1) {
                let mut cases = Vec::new();
                for _ in 0..30 {
                    let (colour, start) = (random.below(colours), random.pick(&points));
                    let percent = random.pick(&[50, 25, 8]);
                    let taken = grid.scattered(&mut random, percent);
                    let not_only = if kind == "moves" { "c" } else { "m" };
                    let mut case = vec![colour.to_string(); colours - 1];
                    case.push(grid.number(start).to_string());
                    let reach = |from| walker.reach(colour, from, not_only, &taken);
                    let answer = match kind {
                        "attackers" => points
                            .iter()
                            .copied()
                            .filter(|&from| reach(from).contains(&start))
                            .collect(),
                        "path" => {
                            let targets =
                                walker.trips(colour, start, "m").into_iter().map(|trip| trip.to);
                            let targets = Vec::from_iter(targets.chain([random.pick(&points)]));
                            let target = random.pick(&targets);
                            case.push(grid.number(target).to_string());
                            walker.path(colour, start, target)
                        }
                        _ => BTreeSet::from_iter(reach(start)),
                    };
                    if kind != "path" {
                        let occupied =
                            Vec::from_iter(taken.iter().map(|&point| grid.number(point)));
                        let trace = alone.trace(
                            &format!("{name}-{kind}"),
                            colour,
                            grid.number(start),
                            &occupied,
                        );
                        assert_eq!(
                            BTreeSet::from_iter(
                                trace.unwrap().terms.into_iter().flat_map(|it| it.squares)
                            ),
                            BTreeSet::from_iter(answer.iter().map(|&point| grid.number(point))),
                            "the trace of the {kind} of {walker:?}"
                        );
                        case.extend(
                            walker.can_be_blocked(not_only).then(|| grid.literal(is_array, taken)),
                        );
                    }
                    case.push(grid.literal(is_array, answer));
                    cases.push(case);
                }
                program.expect(
                    &format!("m{number}::{name}_{kind}"),
                    &cases,
                    &format!("{walker:?}"),
                );
            }
        }
        program.add(&format!("m{number}"), &board.pieces(&pieces).unwrap());
    }
    program.run();
}

#[test]
fn lookups_share_the_tables_that_are_the_same() {
    let board = Board::new(9, 10).unwrap();
    let tables = |piece: Piece| {
        let module = board.pieces(&[piece]).unwrap();
        module.tables().iter().filter(|table| !table.name().contains("path")).count()
    };
    for (betza, is_shared) in
        [("QN", true), ("pR", true), ("nA", true), ("nN", false), ("gQ", false)]
    {
        let piece = Piece::new("a", betza).unwrap();
        assert_eq!(tables(piece.clone().with_attackers()) == tables(piece), is_shared, "{betza}");
    }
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
        ("WifW", "'i' at place 2 marks a first move"),
        ("ceF", "'e' at place 2 marks a capture en passant"),
        ("W F", "' ' at place 2"),
        ("W馬", "'馬' at place 2"),
        ("flK", "'l' at place 2 has no agreed"),
        ("RR2", "'2' at place 3 has no agreed"),
        ("nC", "'n' at place 1"),
        ("nW", "'n' at place 1"),
        ("nNN", "'n' at place 1"),
        ("pN", "'p' at place 1 needs a rider"),
        ("gR2", "'g' at place 1"),
        ("ppR", "'p' at place 2 is given twice"),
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
        (Board::new(65, 8).err(), "width 65 is outside 1 to 64"),
        (Board::by_columns(8, 0).err(), "height 0 "),
        (board.with_stride(25).err(), "stride 25 is outside 26 to"),
        (Board::by_columns(3, 9).unwrap().with_stride(8).err(), "stride 8 is outside 9 to"),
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
