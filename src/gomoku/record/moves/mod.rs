//! Move lists, from `h8i9h9` to PlayOK's games with their tags.

mod colours;
mod decoration;
mod doubts;
mod game;
mod numbers;
mod split;
mod tokens;

use super::{Cursor, GameResult, ReadError, Record, text};
use crate::gomoku::Size;
use split::{Gap, Gaps, Reading};
pub use tokens::tag;
use tokens::{Kind, State, Token, Tokens};

/// The text of a move list with no moves.
const NOTHING: &str = "-";
/// More tokens than any game has, with its variations and comments.
const MOST_TOKENS: usize = 200_000;

/// Reads the games of a move list one at a time.
pub struct Games {
    reading: Reading,
    state: State,
    is_first: bool,
}

impl Games {
    pub(super) fn new(text: &str, lists_openings: bool) -> Result<Self, ReadError> {
        let reading = Reading::of(Tokens::new(text), lists_openings)?;
        Ok(Self { reading, state: State::START, is_first: true })
    }

    pub fn next(
        &mut self,
        cursor: &mut Cursor<'_>,
        size: Size,
    ) -> Option<Result<Record, ReadError>> {
        let start = *cursor;
        let is_first = std::mem::take(&mut self.is_first);
        let mut tokens = Tokens { cursor: start, state: self.state };
        let game = take_game(&mut tokens, self.reading.gap);
        *cursor = tokens.cursor;
        self.state = tokens.state;
        if game.len() > MOST_TOKENS {
            cursor.take(cursor.rest.len());
            return Some(Err(ReadError::syntax(
                start.line,
                "at most 200,000 words in a game",
                start.rest,
            )));
        }
        if game.is_empty() && !is_first {
            return None;
        }
        let has_no_moves = !game
            .iter()
            .any(|token| token.is_move() || matches!(token.kind, Kind::Tag | Kind::Braces));
        if is_first && has_no_moves && start.lines().all(|(_, line)| line != NOTHING) {
            let (line, found) = start.lines().next().unwrap_or_default();
            let expected = "moves such as h8 i9, a diagram, or a game file";
            return Some(Err(ReadError::syntax(line, expected, found)));
        }
        Some(game::read(game, size).map(|mut record| {
            record.warnings.extend(self.reading.notice.clone());
            record
        }))
    }
}

/// Takes the tokens of one game. Headings and numbers between two games are left for the second.
fn take_game<'a>(tokens: &mut Tokens<'a>, least: Gap) -> Vec<Token<'a>> {
    let mut game = Vec::new();
    let mut gaps = Gaps::default();
    let mut next_start = None;
    let mut is_over = false;
    while game.len() <= MOST_TOKENS {
        let before = *tokens;
        let Some(token) = tokens.next() else { break };
        if matches!(
            token.kind,
            Kind::Tag
                | Kind::Title
                | Kind::Heading
                | Kind::Number { .. }
                | Kind::Open
                | Kind::Choice(_)
                | Kind::Initial(_)
                | Kind::Move(_)
        ) {
            next_start.get_or_insert((before, game.len()));
        }
        // A game that was lost before its first move has only tags and a result.
        let ends = gaps.before(&token) >= Some(least) || is_over && token.kind == Kind::Tag;
        if ends && let Some((start, length)) = next_start {
            *tokens = start;
            game.truncate(length);
            break;
        }
        is_over |= matches!(token.kind, Kind::Result(_));
        if matches!(
            token.kind,
            Kind::Move(_) | Kind::Result(_) | Kind::Resign(_) | Kind::Braces | Kind::Close
        ) {
            next_start = None;
        }
        if !matches!(token.kind, Kind::LineEnd | Kind::BlankLine) {
            game.push(token);
        }
    }
    game
}

/// Reads text that is known to hold a single game.
pub fn read_one(cursor: Cursor<'_>, size: Size) -> Result<Record, ReadError> {
    // Plain moves, as a database has them by the million, need no tokens.
    let mut record = Record::empty(size);
    let is_plain = |word: &str| word.parse().is_ok_and(|point| record.push(point).is_ok());
    if cursor.rest.split_ascii_whitespace().all(is_plain) {
        return Ok(record);
    }
    game::read(Tokens { cursor, state: State::IN_LINE }.take(MOST_TOKENS).collect(), size)
}

/// The number of moves on a line, or `None` if the line holds anything that is not part of a move list.
pub fn count(line: &str) -> Option<usize> {
    let mut moves = 0;
    for token in Tokens::new(line).take(MOST_TOKENS) {
        match token.kind {
            Kind::Move(_) => moves += 1,
            Kind::Title | Kind::Heading | Kind::Unknown => return None,
            _ => {}
        }
    }
    Some(moves)
}

pub fn write(record: &Record) -> String {
    let moves: Vec<String> = record.moves().iter().map(ToString::to_string).collect();
    if moves.is_empty() { format!("{NOTHING}\n") } else { moves.join(" ") + "\n" }
}

/// Writes a game's moves and then its result, which separates it from the next game of the file.
pub fn write_among_others(record: &Record) -> String {
    let result = record.stated_result().map_or("*", GameResult::score);
    format!("{} {result}\n", write(record).trim_matches(text::is_separator))
}
