//! Where one game of a move list ends and the next begins.

use super::tokens::{Kind, Token, Tokens};
use crate::gomoku::Point;
use crate::gomoku::record::Warning;
use std::collections::HashSet;

/// The tokens that are looked at to choose a reading.
const SAMPLE: usize = 20_000;
/// Lines of fewer moves than this are more likely turns than games.
const SHORTEST_GAME: usize = 3;

/// What stands between two moves. Each kind is a stronger hint of a new game than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    /// The end of a line, or of a list in brackets.
    Line,
    BlankLine,
    Heading,
    /// A result, a tag, or move numbers that start again. This always ends a game.
    End,
}

/// Follows the tokens, and tells the gap before each move.
#[derive(Default)]
pub struct Gaps {
    gap: Option<Gap>,
    depth: usize,
    /// Whether a move has stood outside all brackets, which makes later brackets variations.
    bare: bool,
    /// The moves since the last move number 1.
    moves: usize,
    /// Whether this line lists a position by colour, which is a game of its own.
    is_position: bool,
}

impl Gaps {
    /// The gap that a token adds to the text since the last move.
    fn made_by(&mut self, token: &Token<'_>) -> Gap {
        match token.kind {
            Kind::Open => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        match token.kind {
            Kind::Tag => Gap::End,
            _ if self.bare && self.depth > 0 => Gap::Space,
            Kind::Result(_) | Kind::Resign(_) | Kind::Braces => Gap::End,
            Kind::Slash => {
                self.is_position = true;
                Gap::Space
            }
            Kind::LineEnd if std::mem::take(&mut self.is_position) => Gap::End,
            Kind::Number { value: 1, dotted: true } => {
                if std::mem::take(&mut self.moves) > 1 {
                    Gap::End
                } else {
                    Gap::Space
                }
            }
            Kind::Title | Kind::Heading => Gap::Heading,
            Kind::BlankLine => Gap::BlankLine,
            Kind::LineEnd => Gap::Line,
            Kind::Close if !self.bare => Gap::Line,
            _ => Gap::Space,
        }
    }

    /// The gap before this token, if it is a move of the main line other than the first.
    pub fn before(&mut self, token: &Token<'_>) -> Option<Gap> {
        let made = self.made_by(token);
        self.gap = self.gap.map(|gap| gap.max(made));
        if !token.is_move() || self.bare && self.depth > 0 {
            return None;
        }
        self.bare |= self.depth == 0;
        self.moves += 1;
        self.gap.replace(Gap::Space)
    }
}

/// A stretch of moves with no gap but spaces.
struct Row<'a> {
    gap: Gap,
    /// The last heading before it.
    heading: Option<&'a str>,
    points: Vec<Option<Point>>,
    is_bracketed: bool,
    /// Whether it is a JSON array of strings that no other holds.
    is_array: bool,
    /// Whether its moves touch, as in `h8i9h9`.
    is_run_together: bool,
}

/// The rows up to the first sure end of a game; none if the moves have numbers or colours, which leave no doubt.
fn sample(tokens: Tokens<'_>) -> Vec<Row<'_>> {
    let mut rows: Vec<Row<'_>> = Vec::new();
    let mut gaps = Gaps::default();
    let mut heading = None;
    let mut last_end = std::ptr::null();
    let mut last_kind = Kind::LineEnd;
    for token in tokens.take(SAMPLE) {
        let gap = gaps.before(&token).or(rows.is_empty().then_some(Gap::Heading));
        match (token.kind, gap) {
            (Kind::Number { dotted: true, .. }, _) | (_, Some(Gap::End)) => return Vec::new(),
            (Kind::Move(_), _) if matches!(last_kind, Kind::Choice(_) | Kind::Initial(_)) => {
                return Vec::new();
            }
            (Kind::Title | Kind::Heading, _) => heading = Some(token.text),
            (Kind::Move(point), Some(Gap::Space)) => {
                let row = rows.last_mut().expect("a space follows a move");
                row.points.push(point);
                row.is_run_together &= last_end == token.text.as_ptr();
            }
            (Kind::Move(point), Some(gap)) => rows.push(Row {
                gap,
                heading: heading.take(),
                points: vec![point],
                is_bracketed: !gaps.bare,
                is_array: last_kind == Kind::Open && gaps.depth == 1 && is_quoted(tokens, &token),
                is_run_together: true,
            }),
            _ => {}
        }
        last_kind = token.kind;
        last_end = token.text.as_bytes().as_ptr_range().end;
    }
    rows
}

fn is_quoted(tokens: Tokens<'_>, token: &Token<'_>) -> bool {
    let text = tokens.cursor.rest;
    text[..token.text.as_ptr().addr() - text.as_ptr().addr()].ends_with(['"', '\''])
}

/// The moves of each game, if games end at this kind of gap.
fn games(rows: &[Row<'_>], gap: Gap) -> Vec<Vec<Option<Point>>> {
    let parts = rows.chunk_by(|_, next| next.gap < gap);
    parts.map(|part| part.iter().flat_map(|row| row.points.iter().copied()).collect()).collect()
}

fn repeats(points: &[Option<Point>]) -> bool {
    points.iter().collect::<HashSet<_>>().len() < points.len()
}

/// Whether the text itself shows that games end at this kind of gap.
fn is_evident(rows: &[Row<'_>], gap: Gap) -> bool {
    let games = games(rows, gap);
    let shortest = games.iter().map(Vec::len).min().unwrap_or(0);
    let start_alike = games.iter().all(|game| game[0] == games[0][0]);
    let only_apart = repeats(&games.concat())
        && games.iter().filter(|game| repeats(game)).count() * 2 < games.len();
    let stem = |row: &Row<'_>| row.heading.map(|heading| heading.replace(char::is_numeric, ""));
    let look_alike = match gap {
        Gap::Heading => rows.iter().filter(|row| row.gap == gap).all(|row| {
            stem(row).is_some_and(|text| text.contains(char::is_alphabetic))
                && stem(row) == stem(&rows[0])
        }),
        Gap::Line => rows
            .iter()
            .all(|row| row.is_run_together || row.is_bracketed && shortest >= SHORTEST_GAME),
        _ => false,
    };
    let are_arrays = gap == Gap::Line && rows.iter().all(|row| row.is_array);
    let are_games =
        shortest > 1 && (start_alike || look_alike || only_apart && shortest >= SHORTEST_GAME);
    games.len() > 1 && (are_arrays || are_games)
}

/// How a text's games are parted.
pub struct Reading {
    /// The least gap that ends a game.
    pub gap: Gap,
    /// What to tell the reader, if the text could be meant another way.
    pub doubt: Option<Warning>,
}

impl Reading {
    pub fn of(tokens: Tokens<'_>) -> Self {
        const GAPS: [Gap; 3] = [Gap::Line, Gap::BlankLine, Gap::Heading];
        let rows = sample(tokens);
        let holds_whole_games = |gap| !games(&rows, gap).iter().any(|game| repeats(game));
        // Wide gaps come first, so that a long game may be wrapped. A block that repeats points is several games.
        let wide =
            GAPS.into_iter().rev().find(|&gap| is_evident(&rows, gap) && holds_whole_games(gap));
        let Some(gap) = wide.or(GAPS.into_iter().find(|&gap| is_evident(&rows, gap))) else {
            let could_be_games = |gap| {
                games(&rows, gap).iter().filter(|game| game.len() >= SHORTEST_GAME).count() > 1
            };
            let doubt = GAPS.into_iter().any(could_be_games).then_some(Warning::OneGame);
            return Self { gap: Gap::End, doubt };
        };
        let mut gaps = Gaps::default();
        let count = 1 + tokens.filter(|token| gaps.before(token) >= Some(gap)).count();
        let doubt = if gap == Gap::Line {
            Warning::GamePerLine(count)
        } else {
            Warning::GamePerBlock(count)
        };
        Self { gap, doubt: Some(doubt) }
    }
}
