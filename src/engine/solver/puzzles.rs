//! What a puzzle's composer asks: the shortest win, every first move, and every defence.

use super::bounded::{Bounded, Reach};
use super::fours::ANY_LENGTH;
use super::proofs::ProofNumbers;
use super::threes::Prover;
use super::{PASSES, Solver, Verdict, finished};
use crate::engine::limits::{Budget, Limits};
use crate::engine::position::Position;
use crate::gomoku::{Game, Outcome, Point, Threat};
use std::fmt;

/// The nodes that each point gets in the first round, and how many times more in each next one.
const FIRST_ROUND: u64 = 2_000;
const ROUND_GROWTH: u64 = 6;
/// A wider search costs about as much as a narrow one that is this many moves deeper.
const WIDTH_IN_MOVES: u16 = 2;

/// A kind of forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A win by continuous fours (VCF), as [`Solver::by_fours`] finds.
    Fours,
    /// A win by fours and threes (VCT), as [`Solver::by_threes`] finds.
    Threes,
}

/// Writes `fours` or `threes`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Fours { "fours" } else { "threes" })
    }
}

/// The shortest win that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortest {
    /// The win, against the longest defence.
    pub verdict: Verdict,
    /// The win's length in plies, the final five included.
    pub plies: Option<usize>,
    /// Whether it is proven that no win of that kind is shorter.
    pub complete: bool,
    /// The positions searched.
    pub nodes: u64,
}

/// The moves that a solver lists: either the first moves of a win, or the defences against one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answers {
    /// The moves that are proven to qualify, in the board's order.
    pub points: Vec<Point>,
    /// The moves that were still undecided when a limit ended the search.
    pub undecided: Vec<Point>,
    /// The positions searched.
    pub nodes: u64,
}

impl Answers {
    /// Whether every move was decided.
    pub fn is_complete(&self) -> bool {
        self.undecided.is_empty()
    }
}

impl Solver {
    /// Finds the shortest win of a kind, by finding any win and then ever shorter ones.
    ///
    /// ```
    /// use rookfive::engine::{Kind, Limits, Solver};
    /// use rookfive::gomoku::{Game, Rule, Size};
    ///
    /// let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
    /// for point in "h8 a1 i8 a15 j9 o1 j10 o15".split(' ') {
    ///     game.play(point.parse()?)?;
    /// }
    /// let found = Solver::new().shortest(&game, Kind::Threes, &Limits::new());
    /// assert_eq!((found.plies, found.complete), (Some(5), true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest(&mut self, game: &Game, kind: Kind, limits: &Limits) -> Shortest {
        let mut budget = Budget::new(limits);
        let verdict = self.verdict(game, kind, &mut budget);
        let Verdict::Win(line) = verdict else {
            let complete = verdict == Verdict::None;
            return Shortest { verdict, plies: None, complete, nodes: budget.nodes };
        };
        let (shorter, complete) =
            shorten(&mut self.bounded(game), kind, None, ANY_LENGTH, &mut budget);
        let line = shorter.map_or(line, |line| finished(game, line));
        let nodes = budget.nodes;
        Shortest { plies: Some(plies(game, &line)), verdict: Verdict::Win(line), complete, nodes }
    }

    /// Lists every move that starts a win of a kind, or a win of at most this many plies if a limit is given.
    pub fn first_moves(
        &mut self,
        game: &Game,
        kind: Kind,
        plies: Option<usize>,
        limits: &Limits,
    ) -> Answers {
        if game.outcome().is_some() {
            return Answers::default();
        }
        let mut budget = Budget::new(limits);
        let mut search = self.bounded(game);
        search.reach = Reach::all_of(kind);
        let attacks = search.attacks();
        if kind == Kind::Threes && plies.is_none() {
            return sift(attacks, &mut budget, |point, share| {
                self.wins_by_threes_with(game, point, share)
            });
        }
        let moves = plies.map_or(ANY_LENGTH, moves_in);
        sift(attacks, &mut budget, |point, share| {
            let won = moves > 0 && search.wins_with(point, moves, share);
            (won || !share.spent).then_some(won)
        })
    }

    /// Lists every move after which the opponent has no win of a kind.
    pub fn defences(&mut self, game: &Game, kind: Kind, limits: &Limits) -> Answers {
        let moves =
            game.size().points().filter(|&point| game.outcome().is_none() && game.is_legal(point));
        let mut after = game.clone();
        sift(moves.collect(), &mut Budget::new(limits), |point, share| {
            after.play(point).expect("the move is legal");
            let verdict = self.verdict(&after, kind, share);
            after.undo();
            (verdict != Verdict::Unknown).then_some(verdict == Verdict::None)
        })
    }

    /// The shortest win that the budget finds within this many plies, with its own plies.
    pub(in crate::engine) fn win_within(
        &mut self,
        game: &Game,
        opening: Option<Point>,
        most: usize,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, usize)> {
        let (line, _) =
            shorten(&mut self.bounded(game), Kind::Threes, opening, moves_in(most), budget);
        let line = finished(game, line?);
        let plies = plies(game, &line);
        Some((line, plies))
    }

    /// A line for every move that wins within this many plies, if the budget finds them all.
    #[cfg(feature = "records")]
    pub(in crate::engine) fn solutions(
        &mut self,
        game: &Game,
        kind: Kind,
        plies: usize,
        budget: &mut Budget,
    ) -> Option<Vec<Vec<Point>>> {
        let mut search = self.bounded(game);
        search.reach = Reach::all_of(kind);
        let mut attacks = search.attacks();
        attacks.retain(|&point| search.wins_with(point, moves_in(plies), budget));
        attacks.sort_unstable();
        let line = |point| finished(game, search.line(Some(point), moves_in(plies), budget));
        let lines: Vec<Vec<Point>> = attacks.into_iter().map(line).collect();
        (!budget.spent && !lines.is_empty()).then_some(lines)
    }

    /// Whether the quickest search finds a win. It misses those that need quiet threats.
    #[cfg(feature = "records")]
    pub(in crate::engine) fn has_plain_win(
        &mut self,
        game: &Game,
        kind: Kind,
        budget: &mut Budget,
    ) -> bool {
        let is_win = |verdict| matches!(verdict, Verdict::Win(_));
        is_win(self.fours_verdict(game, budget))
            || kind == Kind::Threes && is_win(self.threes_verdict(game, PASSES[0].breadth, budget))
    }

    fn bounded(&mut self, game: &Game) -> Bounded<'_> {
        self.proofs.clear();
        Bounded::new(Position::new(game), &mut self.fours, self.memory)
    }

    fn verdict(&mut self, game: &Game, kind: Kind, budget: &mut Budget) -> Verdict {
        match kind {
            Kind::Fours => self.fours_verdict(game, budget),
            Kind::Threes => self.widening_verdict(game, budget),
        }
    }

    pub(in crate::engine) fn wins_by_threes_with(
        &mut self,
        game: &Game,
        point: Point,
        budget: &mut Budget,
    ) -> Option<bool> {
        let attacker = game.to_move();
        if game.threat(point, attacker) == Threat::Five {
            return Some(true);
        }
        let mut position = Position::new(game);
        position.play(point);
        let mut refuted = false;
        for pass in PASSES {
            self.proofs.clear();
            let numbers = budget.lend(pass.nodes, |budget| {
                let Self { fours, proofs, .. } = self;
                Prover {
                    position: &mut position,
                    fours,
                    proofs,
                    budget,
                    attacker,
                    breadth: pass.breadth,
                }
                .prove()
            });
            match numbers {
                ProofNumbers { opponent: 0, .. } => return Some(true),
                ProofNumbers { mover, .. } => refuted = mover == 0,
            }
        }
        refuted.then_some(false)
    }
}

/// The winner's moves among these plies.
fn moves_in(plies: usize) -> u16 {
    plies.div_ceil(2).min(ANY_LENGTH.into()) as u16
}

/// Finds the line of the shortest win that the budget allows, and whether none is shorter. It
/// takes at most this many moves, and starts with any `opening`.
fn shorten(
    search: &mut Bounded<'_>,
    kind: Kind,
    opening: Option<Point>,
    mut most: u16,
    budget: &mut Budget,
) -> (Option<Vec<Point>>, bool) {
    let reaches: &[Reach] = match kind {
        Kind::Fours => &[Reach::Fours],
        Kind::Threes => &[Reach::Narrow, Reach::Medium, Reach::Full],
    };
    // For each reach, the moves that are known to be too few.
    let mut too_few = vec![0; reaches.len()];
    let mut found = None;
    loop {
        // The cheapest search that could still find a shorter win goes next.
        let open = (0..reaches.len()).filter(|&width| too_few[width] < most);
        let next = open.min_by_key(|&width| too_few[width] + WIDTH_IN_MOVES * width as u16);
        let Some(width) = next else {
            let is_shortest = found.is_some();
            return (found, is_shortest);
        };
        search.reach = reaches[width];
        let moves = too_few[width] + 1;
        let wins = match opening {
            Some(point) => {
                search.attacks().contains(&point) && search.wins_with(point, moves, budget)
            }
            None => search.wins(moves, budget),
        };
        if wins && let Some(line) = budget.retrace(|budget| search.line(opening, moves, budget)) {
            found = Some(line);
            most = moves - 1;
        } else if budget.spent {
            return (found, false);
        } else {
            too_few[width] = moves;
        }
    }
}

/// A line's length with its five, which a line that ends in a forbidden block lacks.
fn plies(game: &Game, line: &[Point]) -> usize {
    let mut end = game.clone();
    let played = line.iter().take_while(|&&point| end.play(point).is_ok()).count();
    if matches!(end.outcome(), Some(Outcome::Five(_))) { played } else { played + 2 }
}

/// Asks about each point in rounds of ever more nodes, so that no hard point starves the rest.
fn sift(
    points: Vec<Point>,
    budget: &mut Budget,
    mut ask: impl FnMut(Point, &mut Budget) -> Option<bool>,
) -> Answers {
    let mut answers = Answers { undecided: points, ..Answers::default() };
    let mut nodes = FIRST_ROUND;
    while !answers.undecided.is_empty() && !budget.is_spent() {
        answers.undecided.retain(|&point| {
            let answer = if budget.is_spent() {
                None
            } else {
                budget.lend(nodes, |share| ask(point, share))
            };
            answers.points.extend((answer == Some(true)).then_some(point));
            answer.is_none()
        });
        nodes = nodes.saturating_mul(ROUND_GROWTH);
    }
    answers.points.sort_unstable();
    answers.undecided.sort_unstable();
    Answers { nodes: budget.nodes, ..answers }
}
