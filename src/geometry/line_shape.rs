//! Classifies a gomoku line by playing it out under a rule.

use super::threat::{Shape, Threat};

/// What wins for one player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    FiveOrMore,
    ExactlyFive,
    /// Exactly five, with overlines and double fours as fouls.
    RenjuBlack,
    /// Exactly five, not enclosed by the opponent's stones.
    Caro,
    /// Five that the opponent's stones do not enclose, or any overline.
    CaroLoose,
}

/// Up to five squares on one side of a point, as one player sees them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Side {
    /// Own stones, the nearest in bit 0.
    pub stones: u8,
    /// The squares before the first of the opponent's stones or the border.
    pub reach: u8,
    /// Whether an opponent's stone, rather than the border, ends the side.
    pub opponent: bool,
}

impl Side {
    /// Reads five squares, nearest first: 0 is empty, 3 the border, and `own` (1 or 2) an own stone.
    pub fn read(cells: [usize; 5], own: usize) -> Self {
        let reach = cells.iter().take_while(|&&cell| cell == 0 || cell == own).count();
        let stones = (0..reach).map(|at| u8::from(cells[at] == own) << at).sum();
        Self { stones, reach: reach as u8, opponent: cells.get(reach) == Some(&(3 - own)) }
    }

    fn run(self) -> u8 {
        self.stones.trailing_ones() as u8
    }

    fn number(self) -> usize {
        usize::from(self.stones | 1 << self.reach | u8::from(self.opponent) << 6)
    }
}

/// An empty square of a line.
#[derive(Clone, Copy)]
struct Gap {
    side: usize,
    /// The squares between it and the middle.
    at: u8,
}

fn gaps(line: [Side; 2]) -> Vec<Gap> {
    let on = |side: usize| (0..line[side].reach).map(move |at| Gap { side, at });
    on(0).chain(on(1)).filter(|&Gap { side, at }| line[side].stones >> at & 1 == 0).collect()
}

fn with_own(mut line: [Side; 2], Gap { side, at }: Gap) -> [Side; 2] {
    line[side].stones |= 1 << at;
    line
}

fn with_opponent(mut line: [Side; 2], Gap { side, at }: Gap) -> [Side; 2] {
    line[side] = Side { stones: line[side].stones & ((1 << at) - 1), reach: at, opponent: true };
    line
}

fn run(line: [Side; 2]) -> u8 {
    line[0].run() + 1 + line[1].run()
}

/// Finds the shape of lines with an own stone in the middle, remembering each answer.
pub struct Classifier {
    goal: Goal,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    pub fn new(goal: Goal) -> Self {
        Self { goal, known: vec![None; 128 * 128] }
    }

    pub fn shape(&mut self, line: [Side; 2]) -> Shape {
        let slot = line[0].number() * 128 + line[1].number();
        let shape = self.known[slot].unwrap_or_else(|| self.classify(line));
        self.known[slot] = Some(shape);
        shape
    }

    fn wins(&self, line: [Side; 2]) -> bool {
        let enclosed = || line.iter().all(|side| side.opponent && side.run() == side.reach);
        match (run(line), self.goal) {
            (..5, _) => false,
            (5, Goal::Caro | Goal::CaroLoose) => !enclosed(),
            (5, _) => true,
            (_, goal) => matches!(goal, Goal::FiveOrMore | Goal::CaroLoose),
        }
    }

    fn completions(&self, line: [Side; 2]) -> Vec<Gap> {
        gaps(line).into_iter().filter(|&gap| self.wins(with_own(line, gap))).collect()
    }

    fn classify(&mut self, line: [Side; 2]) -> Shape {
        let restricted = self.goal == Goal::RenjuBlack;
        if self.wins(line) {
            return Shape::Five;
        }
        if run(line) > 5 && restricted {
            return Shape::Foul;
        }
        match self.completions(line).len() {
            0 => self.classify_by_next_move(line),
            2 if restricted && run(line) != 4 => Shape::Foul,
            _ if gaps(line)
                .into_iter()
                .any(|gap| self.completions(with_opponent(line, gap)).is_empty()) =>
            {
                Shape::Four
            }
            _ => Shape::OpenFour,
        }
    }

    /// A line short of a four is named after the best that one more stone makes of it.
    fn classify_by_next_move(&mut self, line: [Side; 2]) -> Shape {
        let next: Vec<Shape> = gaps(line)
            .into_iter()
            .map(|gap| with_own(line, gap))
            .filter(|&next| run(next) <= 5)
            .map(|next| self.shape(next))
            .collect();
        let open_fours = next.iter().filter(|&&shape| shape == Shape::OpenFour).count();
        let threes = next.iter().filter(|shape| shape.is_three()).count();
        match next.iter().max() {
            Some(Shape::OpenFour) if open_fours > 1 => Shape::SolidThree,
            Some(Shape::OpenFour) => Shape::Three,
            Some(Shape::Four | Shape::Foul) => Shape::ClosedThree,
            _ if threes > 3 => Shape::SolidTwo,
            _ if threes > 2 => Shape::WideTwo,
            _ if threes > 0 => Shape::Two,
            Some(Shape::ClosedThree) => Shape::ClosedTwo,
            Some(Shape::Two | Shape::WideTwo | Shape::SolidTwo) => Shape::One,
            Some(Shape::ClosedTwo) => Shape::ClosedOne,
            _ => Shape::Dead,
        }
    }
}

/// The threat that four lines' shapes make together.
///
/// For a `restricted` player, black in renju, only the fouls that the shapes settle are
/// `Forbidden`. Whether a three is real depends on other points, and is judged at run time.
pub fn threat(shapes: [Shape; 4], restricted: bool) -> Threat {
    let has = |shape| shapes.contains(&shape);
    let fours = shapes.iter().filter(|shape| shape.is_four()).count();
    let threes = shapes.iter().filter(|shape| shape.is_three()).count();
    match (fours, threes) {
        _ if has(Shape::Five) => Threat::Five,
        _ if has(Shape::Foul) || restricted && fours > 1 => Threat::Forbidden,
        _ if has(Shape::OpenFour) || fours > 1 => Threat::OpenFour,
        (1, 0) => Threat::Four,
        (1, _) => Threat::FourThree,
        (_, 2..) => Threat::DoubleThree,
        (_, 1) => Threat::Three,
        _ if has(Shape::ClosedThree) => Threat::ClosedThree,
        _ if shapes.iter().any(|&shape| shape >= Shape::Two) => Threat::Two,
        _ => Threat::None,
    }
}

/// Every unordered choice of four shapes, each sorted, in the order of their codes.
pub fn combinations() -> Vec<[Shape; 4]> {
    let mut all = Vec::new();
    for d in 0..Shape::ALL.len() {
        for c in 0..=d {
            for b in 0..=c {
                all.extend((0..=b).map(|a| [a, b, c, d].map(|shape| Shape::ALL[shape])));
            }
        }
    }
    all
}
