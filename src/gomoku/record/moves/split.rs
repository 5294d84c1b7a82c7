//! Where one game of a move list ends and the next begins.

use super::tokens::{Kind, Token, Tokens};
use crate::gomoku::Point;
use crate::gomoku::record::{ReadError, Warning};
use std::collections::HashSet;

/// How many tokens are examined to decide how a text's games are separated.
const SAMPLE: usize = 20_000;
/// A line with fewer moves than this is more likely one turn of a game than a whole game.
const SHORTEST_GAME: usize = 3;
/// A line of this many moves may be part of a wrapped game. Two separate games this long nearly always repeat a point,
/// which tells them apart.
const LONG_LINE: usize = 8;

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

/// Follows a text's tokens, and reports the gap before each move.
#[derive(Default)]
pub struct Gaps {
    gap: Option<Gap>,
    depth: usize,
    /// Whether a move has stood outside all brackets, which makes later brackets variations.
    bare: bool,
    /// The moves since the last move number 1.
    moves: usize,
    /// Whether the present line lists set-up stones by colour. Such a line is a game of its own.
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

/// A run of moves with only spaces between them.
struct Row<'a> {
    line: usize,
    gap: Gap,
    /// The last heading before the row.
    heading: Option<&'a str>,
    points: Vec<Option<Point>>,
    is_bracketed: bool,
    /// Whether the row is a JSON array of strings that is not nested in another array.
    is_array: bool,
    /// Whether the row's moves have no spaces between them, as in `h8i9h9`.
    is_run_together: bool,
}

/// The rows at the start of a text. The list is empty if the text needs no guess, because results end its games or its
/// moves have numbers or colours.
fn sample(tokens: Tokens<'_>) -> Vec<Row<'_>> {
    let mut rows: Vec<Row<'_>> = Vec::new();
    let mut gaps = Gaps::default();
    let mut heading = None;
    let mut last_end = 0;
    let mut last_kind = Kind::LineEnd;
    for (token, span) in tokens.spanned().take(SAMPLE) {
        let is_quoted = || tokens.cursor.rest[..span.start].ends_with(['"', '\'']);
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
                row.is_run_together &= last_end == span.start;
            }
            (Kind::Move(point), Some(gap)) => rows.push(Row {
                line: token.line,
                gap,
                heading: heading.take(),
                points: vec![point],
                is_bracketed: !gaps.bare,
                is_array: last_kind == Kind::Open && gaps.depth == 1 && is_quoted(),
                is_run_together: true,
            }),
            _ => {}
        }
        last_kind = token.kind;
        last_end = span.end;
    }
    rows
}

/// The moves of each game, if games end at this kind of gap.
fn games(rows: &[Row<'_>], gap: Gap) -> Vec<Vec<Option<Point>>> {
    let parts = rows.chunk_by(|_, next| next.gap < gap);
    parts.map(|part| part.iter().flat_map(|row| row.points.iter().copied()).collect()).collect()
}

/// How many of the points repeat an earlier one.
fn repeats(points: &[Option<Point>]) -> usize {
    points.len() - points.iter().collect::<HashSet<_>>().len()
}

/// Whether the text itself shows that games end at this kind of gap.
fn is_evident(rows: &[Row<'_>], gap: Gap) -> bool {
    let games = games(rows, gap);
    let shortest = games.iter().map(Vec::len).min().unwrap_or(0);
    let start_alike = games.iter().all(|game| game[0] == games[0][0]);
    // One repeated point could as well be a slip in one game.
    let only_apart = repeats(&games.concat()) > 1
        && games.iter().filter(|game| repeats(game) > 0).count() * 2 < games.len();
    let stem = |row: &Row<'_>| row.heading.map(|heading| heading.replace(char::is_numeric, ""));
    let look_alike = match gap {
        Gap::Heading => rows.iter().filter(|row| row.gap == gap).all(|row| {
            stem(row).is_some_and(|text| text.contains(char::is_alphabetic))
                && stem(row) == stem(&rows[0])
        }),
        Gap::Line => {
            // Wrapped text has no short line but its last.
            let has_short_line = rows.windows(2).any(|pair| pair[0].points.len() < LONG_LINE);
            let is_set_apart =
                |row: &Row<'_>| row.is_bracketed || row.is_run_together && has_short_line;
            shortest >= SHORTEST_GAME && rows.iter().all(is_set_apart)
        }
        _ => false,
    };
    let are_arrays = gap == Gap::Line && rows.iter().all(|row| row.is_array);
    let are_games =
        shortest > 1 && (start_alike || look_alike || only_apart && shortest >= SHORTEST_GAME);
    games.len() > 1 && (are_arrays || are_games)
}

/// How the games of a text are separated.
pub struct Reading {
    /// The weakest gap that ends a game.
    pub gap: Gap,
    /// The warning for the user, if the games were separated by their layout alone.
    pub notice: Option<Warning>,
}

impl Reading {
    pub fn of(tokens: Tokens<'_>, lists_openings: bool) -> Result<Self, ReadError> {
        const GAPS: [Gap; 3] = [Gap::Line, Gap::BlankLine, Gap::Heading];
        let rows = sample(tokens);
        let holds_whole_games = |gap| games(&rows, gap).iter().all(|game| repeats(game) == 0);
        // Wide gaps come first, so that a long game may be wrapped. A block that repeats points is several games.
        let wide =
            GAPS.into_iter().rev().find(|&gap| is_evident(&rows, gap) && holds_whole_games(gap));
        if let Some(gap) = wide.or(GAPS.into_iter().find(|&gap| is_evident(&rows, gap))) {
            let mut gaps = Gaps::default();
            let count = 1 + tokens.filter(|token| gaps.before(token) >= Some(gap)).count();
            let notice =
                if gap == Gap::Line { Warning::GamePerLine } else { Warning::GamePerBlock };
            return Ok(Self { gap, notice: Some(notice(count)) });
        }
        if lists_openings && rows.iter().any(|row| row.points.len() > 1) {
            return Ok(Self { gap: Gap::Line, notice: None });
        }
        let could_be_games = |&gap: &Gap| {
            let is_list = |row: &&Row<'_>| row.is_run_together && row.points.len() > 1;
            games(&rows, gap).iter().filter(|game| game.len() >= SHORTEST_GAME).count() > 1
                || gap == Gap::Line && rows.iter().filter(is_list).count() > 1
        };
        match GAPS.into_iter().rfind(could_be_games).filter(|_| !is_wrapped(&rows)) {
            None => Ok(Self { gap: Gap::End, notice: None }),
            Some(gap) => Err(ReadError::Ambiguous {
                line: rows[1..].iter().find(|row| row.gap >= gap).map_or(1, |row| row.line),
                doubt: "these moves could go on with the game above, or start another",
                advice: "put one game's moves on one line, or end each game with its result or a *",
            }),
        }
    }
}

/// Whether the rows are one game, broken over long lines of spaced moves.
fn is_wrapped(rows: &[Row<'_>]) -> bool {
    let goes_on = |pair: &[Row<'_>]| {
        pair[0].points.len() >= LONG_LINE && !pair[0].is_run_together && pair[1].gap == Gap::Line
    };
    rows.windows(2).all(goes_on)
}
