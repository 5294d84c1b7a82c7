//! The tokens of a move list. Every character ends up in one, or is punctuation between them.

use crate::gomoku::record::GameResult;
use crate::gomoku::record::result::SCORES;
use crate::gomoku::record::text::{self, Cursor, narrow};
use crate::gomoku::{Point, Stone};
use std::ops::Range;

/// How far into a line to look for what kind of line it is.
const LOOK_AHEAD: usize = 64;
const LONGEST_TAG: usize = 300;
/// More bytes than every point of a board takes.
const LONGEST_POSITION: usize = 4096;

/// The longer names come first.
const CHINESE_COLOURS: [(&str, Stone); 7] = [
    ("黑方", Stone::X),
    ("黑棋", Stone::X),
    ("黑", Stone::X),
    ("黒", Stone::X),
    ("白方", Stone::O),
    ("白棋", Stone::O),
    ("白", Stone::O),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A letter and digits, which may be no point of any board.
    Move(Option<Point>),
    /// A small number. A dot or a colon after it shows that it counts moves.
    Number {
        value: usize,
        dotted: bool,
    },
    /// A time, a date or any other long number.
    Figure,
    /// A score, or `None` for `*`.
    Result(Option<GameResult>),
    /// `resign`, by this player or else the one to move.
    Resign(Option<Stone>),
    /// `--` or `pass`.
    Pass,
    /// A player's choice of colour in the swap2 opening.
    Choice(Stone),
    /// A colour's initial or its Chinese character, which can only name a mover.
    Initial(Stone),
    /// The colour of the move that follows.
    Mover(Stone),
    /// A turn that offers or accepts renju's fifth move, and places no stone.
    Offer,
    /// The slash between black's and white's set-up stones, as in `H8,J9/I9`.
    Slash,
    /// A set-up stone.
    SetUp(Stone, Option<Point>),
    /// Black's and white's set-up stones at the end of a line, as in `{F6}{K10}`.
    Braces,
    /// Text in braces.
    Comment,
    /// `!` or `?` after a move, or the rest of a line after `#`.
    Remark,
    Open,
    Close,
    /// Such as `[Black "name"]`.
    Tag,
    /// A line of words, or a label such as `Game 2:`.
    Title,
    /// A `#` line, a Markdown fence, or a line drawn in dashes or stars.
    Heading,
    BlankLine,
    LineEnd,
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn colour(&self) -> Option<Stone> {
        match self.kind {
            Kind::Choice(stone) | Kind::Initial(stone) => Some(stone),
            _ => None,
        }
    }
}

/// The tokenizer's state, which is kept from one game to the next.
#[derive(Clone, Copy, PartialEq)]
pub struct State {
    at_line_start: bool,
    any_move: bool,
    /// Whether the present line lists set-up stones by colour.
    has_slash: bool,
}

impl State {
    pub const START: Self = Self { at_line_start: true, any_move: false, has_slash: false };
    /// The state for a text whose first line cannot be a title.
    pub const IN_LINE: Self = Self { at_line_start: false, any_move: true, has_slash: false };
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub cursor: Cursor<'a>,
    pub state: State,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let at_line_start = std::mem::take(&mut self.state.at_line_start);
        if at_line_start && let Some(token) = self.start_line() {
            return Some(token);
        }
        let is_apart = at_line_start || self.peek().is_some_and(is_punctuation);
        while !is_pass(self.cursor.rest)
            && !self.is_at_slash()
            && self.peek().is_some_and(is_punctuation)
        {
            self.take_character();
        }
        let Cursor { rest, line } = self.cursor;
        let kind = self.in_line(self.peek()?, is_apart);
        Some(Token { kind, text: &rest[..rest.len() - self.cursor.rest.len()], line })
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { cursor: Cursor::new(text), state: State::START }
    }

    /// Each token with its span of bytes, counted from here. A whole line's span is only roughly its own.
    pub fn spanned(mut self) -> impl Iterator<Item = (Token<'a>, Range<usize>)> {
        let length = self.cursor.rest.len();
        std::iter::from_fn(move || {
            let token = self.next()?;
            let end = length - self.cursor.rest.len();
            Some((token, end - token.text.len()..end))
        })
    }

    fn peek(&self) -> Option<char> {
        self.cursor.rest.chars().next().map(narrow)
    }

    fn is_at_slash(&self) -> bool {
        self.state.has_slash && self.peek() == Some('/')
    }

    fn take_character(&mut self) {
        self.cursor.take(self.cursor.rest.chars().next().map_or(0, char::len_utf8));
    }

    /// The token that a whole line or its label makes, if it makes one.
    fn start_line(&mut self) -> Option<Token<'a>> {
        let line = self.cursor.line;
        if let Some(length) = tag_length(self.cursor.rest) {
            // More tags, or the moves, may follow on this line.
            self.state.at_line_start = true;
            return Some(Token {
                kind: Kind::Tag,
                text: self.cursor.take(length).trim_start(),
                line,
            });
        }
        let whole = self.cursor.peek_line();
        self.state.has_slash = is_by_colour(whole);
        let text = whole.trim_matches(text::is_separator);
        if let Some((label, _)) =
            whole.split_once(':').filter(|(label, after)| is_label(label, after))
        {
            self.cursor.take(label.len() + 1);
            let names_a_game = label.contains(|c: char| c.is_ascii_digit());
            return names_a_game.then_some(Token { kind: Kind::Title, text: label, line });
        }
        let kind = match text {
            _ if self.cursor.rest.is_empty() => return None,
            "" => Kind::BlankLine,
            _ if text::is_comment(text) || is_rule(text) => Kind::Heading,
            _ if self.is_title(text) => Kind::Title,
            _ => return None,
        };
        self.cursor.take(whole.len());
        self.take_character();
        self.state.at_line_start = true;
        Some(Token { kind, text, line })
    }

    fn is_title(&self, line: &str) -> bool {
        let kinds = Self { state: State::IN_LINE, ..*self }.map(|token| token.kind);
        let kinds = kinds.take(LOOK_AHEAD).take_while(|&kind| kind != Kind::LineEnd);
        let Census { moves, numbers, words, starts_with_move } = Census::of(kinds);
        let is_first = !self.state.any_move;
        if words > 0 && text::is_wordy(line) {
            return !starts_with_move || moves == 1 && is_first;
        }
        // Such as `2024-05-17` or `17.05.2024`. A lone `1.` is the first move's number.
        let is_date = moves == 0 && words == 0 && numbers > 0 && line.trim_end_matches('.') != "1";
        text::sides(line).is_some() || is_first && (is_date || self.is_opening_code(line))
    }

    /// Whether this line is an opening's name such as `D4`, set apart from moves in lower case.
    fn is_opening_code(&self, line: &str) -> bool {
        let number = line.strip_prefix(['D', 'I']).and_then(|digits| digits.parse::<u8>().ok());
        let next = || self.cursor.lines().nth(1).map(|(_, next)| next);
        number.is_some_and(|number| number <= 13)
            && next().is_some_and(|next| {
                next.len() > 3 && next.contains(|c: char| c.is_ascii_lowercase())
            })
    }

    fn in_line(&mut self, first: char, is_apart: bool) -> Kind {
        if let Some(score) = self.result() {
            return Kind::Result(Some(score));
        }
        if first.is_ascii_digit() {
            return self.number();
        }
        if let Some(length) = braces_length(self.cursor.rest) {
            self.cursor.take(length);
            return Kind::Braces;
        }
        if first.is_alphabetic() {
            return self.word();
        }
        self.take_character();
        match first {
            '\n' => {
                self.state.at_line_start = true;
                Kind::LineEnd
            }
            '/' => Kind::Slash,
            '(' | '[' => Kind::Open,
            ')' | ']' => Kind::Close,
            '{' => match self.cursor.rest.find(['{', '}']) {
                Some(end) if self.cursor.rest[end..].starts_with('}') => {
                    self.cursor.take(end + 1);
                    Kind::Comment
                }
                _ => Kind::Unknown,
            },
            '-' => {
                self.take_character();
                Kind::Pass
            }
            '#' => {
                self.cursor.take_while(|c| c != '\n');
                Kind::Remark
            }
            '!' | '?' => Kind::Remark,
            // Unless it stands alone at the end of a line, a star is a bullet or emphasis.
            '*' if is_apart
                && self
                    .cursor
                    .rest
                    .trim_start_matches([' ', '\t'])
                    .bytes()
                    .next()
                    .is_none_or(|next| next == b'\n') =>
            {
                Kind::Result(None)
            }
            '*' => Kind::Remark,
            _ => Kind::Unknown,
        }
    }

    fn result(&mut self) -> Option<GameResult> {
        let rest = self.cursor.rest;
        if !rest.starts_with(['0', '1', '½']) {
            return None;
        }
        let ends = |after: &str| !after.starts_with(|c: char| c.is_ascii_digit());
        let (written, score) =
            SCORES.into_iter().find(|(written, _)| rest.strip_prefix(written).is_some_and(ends))?;
        self.cursor.take(written.len());
        Some(score)
    }

    fn number(&mut self) -> Kind {
        let digits = self.cursor.take_while(|c| c.is_ascii_digit());
        let mut after = self.cursor.rest.chars().map(narrow);
        let mark = after.next();
        if matches!(mark, Some('.' | ':' | '-' | '/'))
            && after.next().is_some_and(|c| c.is_ascii_digit())
        {
            self.cursor.take_while(|c| c.is_ascii_digit() || ".:-/".contains(c));
            return Kind::Figure;
        }
        match text::integer(digits) {
            Some(value @ 0..1000) => Kind::Number {
                value: value as usize,
                dotted: matches!(mark, Some('.' | ':' | '、' | ')')),
            },
            _ => Kind::Figure,
        }
    }

    fn word(&mut self) -> Kind {
        let start = self.cursor.rest;
        for (name, stone) in CHINESE_COLOURS {
            if start.starts_with(name) {
                self.cursor.take(name.len());
                return Kind::Initial(stone);
            }
        }
        let letters = self.cursor.take_while(char::is_alphabetic);
        let digits = self.cursor.take_while(|c| c.is_ascii_digit());
        let word = &start[..letters.len() + digits.len()];
        let mut narrowed = letters.chars().map(narrow);
        if narrowed.next().is_some_and(|c| c.is_ascii())
            && narrowed.next().is_none()
            && !digits.is_empty()
        {
            self.state.any_move = true;
            let point =
                word.parse().or_else(|_| word.chars().map(narrow).collect::<String>().parse());
            return Kind::Move(point.ok());
        }
        match word.to_ascii_lowercase().as_str() {
            "black" => Kind::Choice(Stone::X),
            "white" => Kind::Choice(Stone::O),
            "b" | "x" => Kind::Initial(Stone::X),
            "w" | "o" => Kind::Initial(Stone::O),
            "pass" => Kind::Pass,
            "resign" | "resigns" | "resigned" | "认输" | "認輸" | "投了" => {
                Kind::Resign(None)
            }
            _ => Kind::Unknown,
        }
    }
}

/// How many tokens of each kind a line has.
#[derive(Default)]
struct Census {
    moves: usize,
    numbers: usize,
    words: usize,
    starts_with_move: bool,
}

impl Census {
    fn of(kinds: impl Iterator<Item = Kind>) -> Self {
        let mut census = Self::default();
        let mut kinds = kinds.peekable();
        while let Some(kind) = kinds.next() {
            match kind {
                Kind::Move(_) => {
                    census.starts_with_move |= census.words == 0;
                    census.moves += 1;
                }
                Kind::Number { .. } | Kind::Figure => census.numbers += 1,
                Kind::Choice(_) | Kind::Initial(_)
                    if matches!(kinds.peek(), Some(Kind::Move(_))) => {}
                Kind::Choice(_) if census.moves + census.numbers > 0 => {}
                Kind::Choice(_) | Kind::Initial(_) | Kind::Unknown => census.words += 1,
                _ => {}
            }
        }
        census
    }
}

/// The tokens of a text in which no line is taken for a title.
pub fn of_line(text: &str) -> Tokens<'_> {
    Tokens { cursor: Cursor::new(text), state: State::IN_LINE }
}

/// The points of a text that holds nothing else.
pub fn points(text: &str) -> Option<Vec<Option<Point>>> {
    let point =
        |token: Token<'_>| if let Kind::Move(point) = token.kind { Some(point) } else { None };
    of_line(text).map(point).collect()
}

/// Whether a line is several points, one slash, and more points. A slash after one point parts two moves.
fn is_by_colour(line: &str) -> bool {
    let halves = line
        .split_once('/')
        .filter(|(_, white)| line.len() < LONGEST_POSITION && !white.contains('/'));
    halves.is_some_and(|(black, white)| {
        points(black).is_some_and(|black| black.len() > 1)
            && points(white).is_some_and(|white| !white.is_empty())
    })
}

/// What stands in each of two braces.
pub fn braced(text: &str) -> Option<[&str; 2]> {
    let (black, rest) = text.strip_prefix('{')?.split_once("}{")?;
    Some([black, rest.strip_suffix('}')?]).filter(|halves| !halves.concat().contains(['{', '}']))
}

/// The length of two braces of points, if they end the line.
fn braces_length(text: &str) -> Option<usize> {
    text.strip_prefix('{')?;
    let line = text[..text.floor_char_boundary(LONGEST_POSITION)].lines().next()?.trim_end();
    let [black, white] = braced(line)?.map(points);
    (black?.len() + white?.len() > 0).then_some(line.len())
}

fn is_punctuation(character: char) -> bool {
    character != '\n'
        && (text::is_separator(character)
            || matches!(
                character,
                '.' | ':' | '-' | '–' | '—' | '/' | '_' | '…' | '>' | '→' | '。' | '•' | '`'
            ))
}

fn is_pass(text: &str) -> bool {
    text.starts_with("--") && !text[2..].starts_with(['-', '>'])
}

fn is_rule(line: &str) -> bool {
    line.len() > 2 && line.chars().all(|c| "-=*_~+ ─".contains(c))
}

/// Whether the text before a colon is `Moves` or such as `Game 2`, and no words follow it.
fn is_label(label: &str, after: &str) -> bool {
    let word = label.trim_end_matches(|c: char| c.is_ascii_digit()).trim();
    let tokens = of_line(after);
    let starts_with_move =
        || Census::of(tokens.take(LOOK_AHEAD).map(|token| token.kind)).starts_with_move;
    (word.eq_ignore_ascii_case("moves") || word.eq_ignore_ascii_case("game"))
        && (after.trim().is_empty() || starts_with_move())
}

/// Where the tag that a line starts with ends.
fn tag_length(text: &str) -> Option<usize> {
    let start = text.trim_start_matches([' ', '\t']);
    start.strip_prefix('[')?;
    let length = start[..start.floor_char_boundary(LONGEST_TAG)].find("\"]")? + 2;
    tag(&start[..length]).filter(|(_, value)| !value.contains('\n'))?;
    Some(text.len() - start.len() + length)
}

/// The name and the value of a tag such as `[Black "name"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.chars().all(|c| c.is_ascii_alphabetic()).then_some((name, value))
}
