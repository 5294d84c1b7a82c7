//! The tables that belong to one piece: its leaps, its lame leaps, and what its zones let it reach.

use super::betza::Manner;
use super::gather::Gather;
use super::{Layout, Piece};
use crate::codegen::board::{Board, Step};
use crate::codegen::lookup::{Body, Expression};
use crate::codegen::{Error, Table};
use std::collections::BTreeSet;

/// On a larger board, a picture for each square would be more than anyone reads.
const MAX_DRAWN_SQUARES: usize = 256;

/// Draws the piece on each square, above that square's entry.
fn drawn(table: Table, board: &Board, piece: &Piece) -> Table {
    let heading = |[square]: [usize; 1]| match board.coordinates(square) {
        Some(_) => format!("The {} on {}, index {square}.", piece.name, board.name(square)),
        None => format!("Index {square} is off the board."),
    };
    let table = table.with_headings(heading);
    if board.squares().count() > MAX_DRAWN_SQUARES {
        return table;
    }
    table.with_pictures(board, |[square]| Some((square, piece.letter())))
}

fn targets(leaps: impl IntoIterator<Item = (Step, usize)>) -> Vec<usize> {
    let mut squares: Vec<usize> = leaps.into_iter().map(|(_, to)| to).collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}

/// The leaps that nothing can block.
pub struct Leaps<'a> {
    pub board: &'a Board,
    pub piece: &'a Piece,
}

impl Layout for Leaps<'_> {
    fn name(&self) -> String {
        format!("{}-leaps", self.piece.name)
    }

    fn reason(&self) -> String {
        format!("`{}`: one entry for each square, because nothing blocks these leaps.", self.name())
    }

    fn numbers(&self) -> usize {
        self.board.span() * self.board.set_type().numbers()
    }

    fn tables(&self) -> Result<Vec<Table>, Error> {
        let Self { board, piece } = *self;
        let leaps = |[square]: [usize; 1]| targets(piece.leaps(board, square, Manner::Leap));
        let about = format!("Where the {} leaps, indexed by {}.", piece.name, board.numbering());
        let table = board.sets(&self.name(), [board.span()], leaps)?.with_about(&about);
        Ok(vec![drawn(table.with_labels(|index| board.names(&leaps(index))), board, piece)])
    }

    fn read(&self, _body: &mut Body, _whole: bool) -> Expression {
        Expression::entry(&self.name(), [Expression::SQUARE])
    }
}

/// The lame leaps that some of a piece's neighbours block.
pub struct LameLeaps<'a> {
    board: &'a Board,
    piece: &'a Piece,
    /// The steps to those neighbours, and what they are called together.
    legs: Vec<Step>,
    way: String,
    gather: Gather,
}

/// The step to the square that blocks a lame leap.
fn leg(leap: Step) -> Step {
    Step::new(leap.right / 2, leap.up / 2)
}

/// Each lame leap over these legs, as the square that blocks it and the one that it reaches.
fn lame_leaps(board: &Board, piece: &Piece, legs: &[Step], square: usize) -> Vec<(usize, usize)> {
    let leaps = piece.leaps(board, square, Manner::Lame).into_iter();
    let leaps = leaps.filter(|&(step, _)| legs.contains(&leg(step)));
    leaps.filter_map(|(step, to)| Some((board.after(square, leg(step))?, to))).collect()
}

impl<'a> LameLeaps<'a> {
    /// One layout for the straight neighbours and one for the diagonal ones. Where two neighbours are
    /// the top bits of different words, no multiplier parts them, and each gets its own.
    pub fn of(board: &'a Board, piece: &'a Piece) -> Vec<Self> {
        let lame = piece.moves().filter(|one| one.manner == Manner::Lame);
        let legs = BTreeSet::from_iter(lame.map(|one| leg(one.step)));
        let (straight, diagonal): (Vec<Step>, Vec<Step>) =
            legs.iter().partition(|leg| leg.right == 0 || leg.up == 0);
        let mut layouts = Vec::new();
        for (way, legs) in [("straight", straight), ("diagonal", diagonal)] {
            if legs.is_empty() {
                continue;
            }
            let alone = |&leg: &Step| {
                Self::plan(board, piece, vec![leg], leg.name()).expect("a shift gathers one square")
            };
            match Self::plan(board, piece, legs.clone(), way.into()) {
                Some(together) => layouts.push(together),
                None => layouts.extend(legs.iter().map(alone)),
            }
        }
        layouts
    }

    fn plan(board: &'a Board, piece: &'a Piece, legs: Vec<Step>, way: String) -> Option<Self> {
        let blockers = |square| {
            let leaps = lame_leaps(board, piece, &legs, square);
            Vec::from_iter(BTreeSet::from_iter(leaps.iter().map(|leap| leap.0)))
        };
        let gather = Gather::find(board, &Vec::from_iter((0..board.span()).map(blockers)))?;
        Some(Self { board, piece, legs, way, gather })
    }
}

impl Layout for LameLeaps<'_> {
    fn name(&self) -> String {
        format!("{}-{}-lame", self.piece.name, self.way)
    }

    fn reason(&self) -> String {
        let (name, slots, way) = (self.name(), self.gather.slots(), &self.way);
        format!(
            "`{name}`: a table of {slots} slots for each square, because only its {way} neighbours block."
        )
    }

    fn numbers(&self) -> usize {
        let sets = self.board.span() * self.gather.slots();
        self.gather.numbers() + sets * self.board.set_type().numbers()
    }

    fn tables(&self) -> Result<Vec<Table>, Error> {
        let Self { board, piece, .. } = *self;
        let squares = 0..board.span();
        let blockers =
            Vec::from_iter(squares.clone().map(|square| self.gather.arrangements(square)));
        let leaps =
            Vec::from_iter(squares.map(|square| lame_leaps(board, piece, &self.legs, square)));
        let attacks = |[square, slot]: [usize; 2]| {
            let is_free = |leg: &usize| {
                blockers[square][slot].as_ref().is_some_and(|legs| !legs.contains(leg))
            };
            let mut free = Vec::from_iter(
                leaps[square].iter().filter(|leap| is_free(&leap.0)).map(|leap| leap.1),
            );
            free.sort_unstable();
            free.dedup();
            free
        };
        let label = |[square, slot]: [usize; 2]| {
            let reached = board.names(&attacks([square, slot]));
            match blockers[square][slot].as_deref() {
                None => format!("{slot}: unused"),
                Some([]) => format!("{slot}: {reached}"),
                Some(legs) => format!("{slot}: {reached}, with {} occupied", board.names(legs)),
            }
        };
        let about = format!(
            "The lame leaps of the {}, indexed by {},\nthen by the slot of the blockers beside it.",
            piece.name,
            board.numbering()
        );
        let table = board.sets(&self.name(), [board.span(), self.gather.slots()], attacks)?;
        let table = drawn(table.with_about(&about).with_labels(label), board, piece);
        Ok(vec![self.gather.table(board, &self.name())?, table])
    }

    fn read(&self, body: &mut Body, _whole: bool) -> Expression {
        let slot = body.step(&self.way, self.gather.slot(self.board, &self.name()));
        Expression::entry(&self.name(), [Expression::SQUARE, slot])
    }
}

/// The squares that the zones leave to one gait's riders, whose tables other pieces share.
pub struct Reach<'a> {
    pub board: &'a Board,
    pub piece: &'a Piece,
    pub gait: usize,
}

impl Layout for Reach<'_> {
    fn name(&self) -> String {
        match self.gait {
            0 => format!("{}-reach", self.piece.name),
            gait => format!("{}-reach-{gait}", self.piece.name),
        }
    }

    fn reason(&self) -> String {
        format!("`{}` keeps that within its zone.", self.name())
    }

    fn numbers(&self) -> usize {
        self.board.span() * self.board.set_type().numbers()
    }

    fn tables(&self) -> Result<Vec<Table>, Error> {
        let Self { board, piece, gait } = *self;
        let gait = &piece.gaits[gait];
        let reach = |[square]: [usize; 1]| {
            let mut squares =
                Vec::from_iter(gait.rides().iter().flat_map(|ride| board.ray(square, ride.0)));
            squares.retain(|&to| piece.may_go(board, gait, square, to));
            squares
        };
        let about = format!(
            "Where the zones let the {} ride as `{}`, indexed by its square.",
            piece.name, gait.betza
        );
        let table = board.sets(&self.name(), [board.span()], reach)?.with_about(&about);
        Ok(vec![drawn(table, board, piece)])
    }

    fn read(&self, _body: &mut Body, _whole: bool) -> Expression {
        Expression::entry(&self.name(), [Expression::SQUARE])
    }
}
