//! Move lists that have two likely readings, and so are refused.

use super::tokens::{self, Kind, Token};
use crate::gomoku::record::ReadError;

pub fn check(tokens: &[Token<'_>]) -> Result<(), ReadError> {
    let Some(first) = tokens.iter().position(Token::is_move) else { return Ok(()) };
    let is_doubtful =
        |token: &&Token<'_>| token.kind == Kind::Title && may_hold_moves(token.text, tokens[first]);
    if let Some(title) = tokens.iter().find(is_doubtful) {
        return Err(ReadError::Ambiguous {
            line: title.line,
            doubt: "this line could be a title, or hold moves",
            advice: "start a title with #, and put the moves on a line of their own",
        });
    }
    if has_replies_in_brackets(&tokens[first..]) {
        return Err(ReadError::Ambiguous {
            line: tokens[first].line,
            doubt: "the moves in brackets could be white's, or variations",
            advice: "remove the brackets if they were played, or number the moves",
        });
    }
    Ok(())
}

/// Whether a line that looks like a title could hold moves instead. `B12 open` could not, if the game's moves are in
/// lower case.
fn may_hold_moves(title: &str, first_move: Token<'_>) -> bool {
    let is_upper = |token: &Token<'_>| token.text.starts_with(char::is_uppercase);
    // The `x15` of `15x15` is no point.
    let is_point = |token: &Token<'_>| {
        matches!(token.kind, Kind::Move(Some(_))) && !token.text.starts_with(['x', 'X'])
    };
    match tokens::of_line(title).filter(is_point).take(2).collect::<Vec<_>>()[..] {
        [] => false,
        [only] => only.text == title || is_upper(&only) == is_upper(&first_move),
        _ => true,
    }
}

/// Whether every second move is in brackets, as in `h8 (i9) h9 (j10)`.
fn has_replies_in_brackets(tokens: &[Token<'_>]) -> bool {
    let is_turn = |turn: &[Token<'_>]| {
        matches!(turn, [own, open, reply, close]
            if own.is_move() && open.kind == Kind::Open && reply.is_move() && close.kind == Kind::Close)
    };
    tokens.len() >= 8 && tokens[..8].chunks(4).all(is_turn)
}
