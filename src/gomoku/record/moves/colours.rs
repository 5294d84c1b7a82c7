//! Lists that name their colours, or give them by turns other than black's and white's.

use super::tokens::{Kind, Token};
use crate::gomoku::Stone;

pub fn settle(tokens: &mut Vec<Token<'_>>) {
    name_the_loser(tokens);
    if tokens.iter().any(|token| token.kind == Kind::Tag) {
        drop_offers(tokens);
    }
    split_at_slash(tokens);
    follow_colours(tokens);
}

/// Joins a colour and a resignation, as in `white resigns`, into one token.
fn name_the_loser(tokens: &mut Vec<Token<'_>>) {
    let resigns = tokens.iter().position(|token| token.kind == Kind::Resign(None));
    if let Some(at @ 1..) = resigns
        && let Some(loser) = tokens[at - 1].colour()
    {
        tokens[at].kind = Kind::Resign(Some(loser));
        tokens.remove(at - 1);
    }
}

/// In PlayOK's renju, the fifth and sixth points are black's two offers for the fifth move, and the seventh repeats the
/// one that white chose. This marks the two that place no stone.
fn drop_offers(tokens: &mut [Token<'_>]) {
    let main_line = (0..tokens.len()).take_while(|&at| tokens[at].kind != Kind::Open);
    let moves: Vec<usize> = main_line.filter(|&at| tokens[at].is_move()).take(7).collect();
    let [_, _, _, _, first, second, choice] = moves[..] else { return };
    let refused = match tokens[choice].kind {
        chosen if chosen == tokens[first].kind => second,
        chosen if chosen == tokens[second].kind => first,
        _ => return,
    };
    tokens[refused].kind = Kind::Offer;
    tokens[choice].kind = Kind::Offer;
}

/// Reads a line such as `H8,J9/I9` as set-up stones: black's before the slash, and white's after it.
fn split_at_slash(tokens: &mut [Token<'_>]) {
    let Some(slash) = tokens.iter().position(|token| token.kind == Kind::Slash) else { return };
    let line = tokens[slash].line;
    for (at, token) in tokens.iter_mut().enumerate().filter(|(_, token)| token.line == line) {
        if let Kind::Move(point) = token.kind {
            token.kind = Kind::SetUp(if at < slash { Stone::X } else { Stone::O }, point);
        }
    }
}

/// Reads colours as labels of the moves, as in `B h8 W i9`, if one stands before the first move. A swap2 choice of
/// colour cannot come so early. If each colour is named once and has several points, the points are set-up stones.
fn follow_colours(tokens: &mut [Token<'_>]) {
    let Some(first @ 1..) = tokens.iter().position(Token::is_move) else { return };
    if tokens[first - 1].colour().is_none() {
        return;
    }
    let colours: Vec<Stone> = tokens[first - 1..].iter().filter_map(Token::colour).collect();
    let moves = tokens.iter().filter(|token| token.is_move()).count();
    let is_position = moves > colours.len() && colours.len() == 2 && colours[0] != colours[1];
    let mut mover = Stone::X;
    for token in &mut tokens[first - 1..] {
        match (token.colour(), token.kind) {
            (Some(stone), _) => {
                mover = stone;
                token.kind = Kind::Mover(stone);
            }
            (_, Kind::Move(point)) if is_position => token.kind = Kind::SetUp(mover, point),
            _ => {}
        }
    }
}
