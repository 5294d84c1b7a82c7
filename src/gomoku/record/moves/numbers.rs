//! Move numbers: they put a score sheet's columns in order, and show a move that is missing or mistyped.

use super::tokens::{Kind, Token};
use crate::gomoku::record::ReadError;
use std::collections::HashSet;

/// A number, and how many turns come before it.
pub struct Numbered<'a> {
    pub token: Token<'a>,
    pub value: usize,
    pub turns: usize,
}

fn dotted(token: &Token<'_>) -> Option<usize> {
    match token.kind {
        Kind::Number { value, dotted: true } => Some(value),
        _ => None,
    }
}

/// Puts the moves of a score sheet with several columns in the order of their numbers. A text with variations is left
/// alone, since their numbers repeat.
pub fn sort_columns(tokens: &mut Vec<Token<'_>>) {
    let Some(first) = tokens.iter().position(|token| dotted(token).is_some()) else { return };
    if tokens.iter().any(|token| token.kind == Kind::Open) {
        return;
    }
    let mut entries: Vec<&[Token<'_>]> =
        tokens[first..].chunk_by(|_, next| dotted(next).is_none()).collect();
    entries.sort_by_key(|entry| dotted(&entry[0]));
    if entries.windows(2).all(|pair| dotted(&pair[0][0]) != dotted(&pair[1][0])) {
        *tokens = [&tokens[..first], &entries.concat()].concat();
    }
}

/// Checks that the numbers count moves or pairs of moves, from the start of the game.
pub fn check(numbers: &[Numbered<'_>]) -> Result<(), ReadError> {
    let Some(first) = numbers.first() else { return Ok(()) };
    if first.turns == 0 && first.value > 1 && dotted(&first.token).is_some() {
        return Err(ReadError::Ambiguous {
            line: first.token.line,
            doubt: "the move numbers do not start at 1, so moves may be missing and the colours swapped",
            advice: "give the game from its first move, or remove the numbers",
        });
    }
    let leads = first.turns == 0 && first.value <= 1;
    let start = first.value;
    let by_moves = |number: &Numbered<'_>| leads && number.value == start + number.turns;
    let places: HashSet<(usize, usize)> =
        numbers.iter().map(|number| (number.value, number.turns)).collect();
    let by_pairs = |&Numbered { value, turns, .. }: &Numbered<'_>| {
        // `2. h9 2... j10` repeats a number, but no number first comes in the middle of a pair.
        leads && value == start + turns / 2 && places.contains(&(value, turns - turns % 2))
    };
    let fitting = |fits: &dyn Fn(&Numbered<'_>) -> bool| {
        numbers.iter().take_while(|number| fits(number)).count()
    };
    let most = fitting(&by_moves).max(fitting(&by_pairs));
    match numbers.get(most) {
        Some(Numbered { token, turns, .. }) => Err(ReadError::StrayNumber {
            line: token.line,
            found: token.text.into(),
            turns: *turns,
        }),
        None => Ok(()),
    }
}
