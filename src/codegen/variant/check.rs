//! Refuses rules that contradict each other, and a starting position that does not fit them.

use super::Variant;
use super::description::{Description, Slot};
use super::ini::Fault;

use crate::variant::Set;
use crate::variant::notation::{Dialect, Setup};

/// The most that a side's pieces may weigh at the start, which keeps a list of moves within 256 KB.
const MOST_WEIGHT: u32 = 40_000;

pub fn rules(variant: &Variant, description: &Description) -> Result<(), Fault> {
    let Variant { spec, roles, .. } = variant;
    let king = description.pieces.get(&Slot::KING);
    let faults = [
        (
            roles.is_empty(),
            "it has no pieces; inherit some, as in [mine:chess], or add such as pawn = p",
        ),
        (
            spec.blast && king.is_some(),
            "blastOnCapture cannot remove a king; make it a commoner with extinctionPseudoRoyal, as atomic does",
        ),
        (spec.counts_checks && !spec.checking, "checkCounting needs checking"),
        (
            king.is_some_and(|king| king.moves_as == Slot::named("janggiCannon")),
            "kingType cannot be janggiCannon",
        ),
    ];
    faults
        .into_iter()
        .find(|fault| fault.0)
        .map_or(Ok(()), |(_, text)| Err(Fault::new(description.line, text)))
}

/// The starting position.
pub fn start<'a>(variant: &'a Variant, description: &Description) -> Result<Setup<'a>, Fault> {
    let whose = if description.start_line == description.line {
        "the startFen that it inherits"
    } else {
        "startFen"
    };
    let fault = |text: &dyn std::fmt::Display| {
        Fault::new(description.start_line, format!("{whose} does not fit: {text}"))
    };
    let setup = Setup::read(&variant.spec, &variant.roles, &variant.start_fen, Dialect::Fen)
        .map_err(|error| fault(&error))?;
    if !setup.passed.is_empty() {
        return Err(fault(&"a game cannot start with a capture en passant"));
    }
    if setup.weight() > MOST_WEIGHT {
        return Err(fault(&"its pieces could have over 40,000 moves"));
    }

    Ok(setup)
}
