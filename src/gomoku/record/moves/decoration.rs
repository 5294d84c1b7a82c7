//! Patterns that a whole game shows to be decoration, though a token of them alone could mean something.

use super::tokens::{Kind, Token};

pub fn remove(tokens: &mut Vec<Token<'_>>) {
    unwrap_asides(tokens);
    remove_dashes(tokens);
    remove_column(tokens);
    remove_bullets(tokens);
}

fn count<'a>(tokens: &[Token<'a>], test: impl Fn(&Token<'a>) -> bool) -> usize {
    tokens.iter().filter(|token| test(token)).count()
}

/// Removes brackets that hold only a number or a result, as in `h8 (12)`, since they are no variation.
fn unwrap_asides(tokens: &mut Vec<Token<'_>>) {
    let mut kept: Vec<Token<'_>> = Vec::with_capacity(tokens.len());
    for &token in tokens.iter() {
        match (token.kind, &kept[..]) {
            (Kind::Close, &[.., open, aside])
                if open.kind == Kind::Open
                    && matches!(aside.kind, Kind::Number { .. } | Kind::Result(_)) =>
            {
                kept.remove(kept.len() - 2);
            }
            _ => kept.push(token),
        }
    }
    *tokens = kept;
}

/// Removes `--` where it is not a pass: between every two moves, as in `h8 -- i9 -- h9`, or after the last move.
fn remove_dashes(tokens: &mut Vec<Token<'_>>) {
    let is_dash = |token: &Token<'_>| token.text == "--";
    let parts_moves =
        |three: &&[Token<'_>]| three[0].is_move() && is_dash(&three[1]) && three[2].is_move();
    let parts_all =
        tokens.windows(3).filter(parts_moves).count() + 1 == count(tokens, Token::is_move);
    let mut moves_to_come = count(tokens, Token::is_move);
    tokens.retain(|token| {
        moves_to_come -= usize::from(token.is_move());
        !is_dash(token) || !parts_all && moves_to_come > 0
    });
}

/// Handles a list with a number after every move. If the numbers run 1, 2, 3 they count the moves. Otherwise they are
/// times or scores, which are skipped with a warning.
fn remove_column(tokens: &mut [Token<'_>]) {
    let is_number = |token: &Token<'_>| matches!(token.kind, Kind::Number { .. } | Kind::Figure);
    let column: Vec<usize> = (1..tokens.len())
        .filter(|&at| tokens[at - 1].is_move() && is_number(&tokens[at]))
        .collect();
    if column.len() < 2 || column.len() < count(tokens, Token::is_move) {
        return;
    }
    for (number, at) in (1..).zip(column) {
        let counts = matches!(tokens[at].kind, Kind::Number { value, .. } if value == number);
        tokens[at].kind = if counts { Kind::Remark } else { Kind::Figure };
    }
}

/// Removes the numbers of a Markdown list in which every item is `1.`.
fn remove_bullets(tokens: &mut Vec<Token<'_>>) {
    let is_bullet = |token: &Token<'_>| token.kind == Kind::Number { value: 1, dotted: true };
    if count(tokens, is_bullet) == count(tokens, Token::is_move) {
        tokens.retain(|token| !is_bullet(token));
    }
}
