//! SGF's brackets. The scan keeps no stack, so nesting costs no memory.

use crate::gomoku::record::ReadError;

/// The deepest nesting that is read. A game that opens a variation at every move reaches 676.
pub const MAX_NESTING: usize = 2048;

/// The properties that a record uses. The others are skipped.
const USED: [&str; 13] =
    ["B", "W", "AB", "AW", "AE", "PL", "SZ", "PB", "PW", "RU", "RE", "GC", "C"];
/// More of those than a game's main line has.
const MAX_PROPERTIES: usize = 20_000;

/// One value of a property.
#[derive(Clone, Copy)]
pub struct Property<'a> {
    written_name: &'a str,
    /// The value, with its escapes.
    pub value: &'a str,
    pub line: usize,
    pub in_root: bool,
}

impl Property<'_> {
    /// Old files spell names out, as in `AddBlack`, where only the capitals count.
    fn letters(&self) -> impl Iterator<Item = char> {
        let spelt_out = self.written_name.contains(|c: char| c.is_ascii_uppercase());
        self.written_name
            .chars()
            .filter(move |c| !spelt_out || !c.is_ascii_lowercase())
            .map(|c| c.to_ascii_uppercase())
    }

    pub fn name(&self) -> String {
        self.letters().collect()
    }

    pub fn is(&self, name: &str) -> bool {
        self.letters().eq(name.chars())
    }

    pub fn text(&self) -> String {
        let mut characters = self.value.chars();
        let mut text = String::new();
        while let Some(character) = characters.next() {
            text.extend(if character == '\\' {
                characters.next().filter(|&escaped| escaped != '\n')
            } else {
                Some(character)
            });
        }
        text
    }
}

/// Where the next game starts: `(`, then a node or a property.
fn game_start(text: &str) -> Option<usize> {
    let opens = text.bytes().enumerate().filter(|&(_, byte)| byte == b'(');
    opens.map(|(at, _)| at).find(|&at| {
        let inside = text[at + 1..].trim_ascii_start();
        if !inside.bytes().next().is_some_and(|byte| byte == b';' || byte.is_ascii_alphabetic()) {
            return false;
        }
        let named = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let node = inside.strip_prefix(';').map(|node| {
            node.trim_start().trim_start_matches(|c: char| c.is_ascii_alphanumeric()).trim_start()
        });
        node.is_some_and(|node| node.is_empty() || node.starts_with(['[', ';', '(', ')']))
            || named.len() < inside.len() && named.starts_with('[')
    })
}

pub fn is_sgf(text: &str) -> bool {
    game_start(text).is_some()
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Scanner<'a> {
    pub fn at_next_game(text: &'a str, line: usize) -> Option<Self> {
        let mut scanner = Self { rest: text, line };
        scanner.take(game_start(text)?);
        Some(scanner)
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// Scans one game, and returns the properties of its main line, which ends at the first `)`.
    pub fn main_line(&mut self) -> Result<Vec<Property<'a>>, ReadError> {
        let mut properties = Vec::new();
        let mut depth = 0;
        let mut nodes = 0;
        let mut on_main_line = true;
        let mut written_name = "";
        let mut used = false;
        loop {
            let Some(next) = self.rest.chars().next() else {
                return Err(ReadError::syntax(self.line, "`)` to close the game", ""));
            };
            match next {
                '(' if depth == MAX_NESTING => return Err(ReadError::TooDeep { line: self.line }),
                '(' => depth += 1,
                ')' => (depth, on_main_line) = (depth - 1, false),
                ';' => (nodes, used) = (nodes + 1, false),
                '[' => {
                    let line = self.line;
                    let value = self.value()?;
                    if used && properties.len() == MAX_PROPERTIES {
                        return Err(ReadError::syntax(
                            line,
                            "at most 20,000 moves, stones and comments in a game",
                            value,
                        ));
                    }
                    properties.extend((used && on_main_line).then_some(Property {
                        written_name,
                        value,
                        line,
                        in_root: nodes <= 1,
                    }));
                    continue;
                }
                _ if next.is_ascii_alphanumeric() => {
                    written_name =
                        self.take(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
                    if !self.rest.trim_start().starts_with('[') {
                        return Err(ReadError::syntax(
                            self.line,
                            "a property such as B[hh]",
                            written_name,
                        ));
                    }
                    let property = Property { written_name, value: "", line: 0, in_root: false };
                    used = on_main_line
                        && written_name.len() < 20
                        && USED.iter().any(|name| property.is(name));
                    continue;
                }
                _ => {}
            }
            self.take(next.len_utf8());
            if depth == 0 {
                return Ok(properties);
            }
        }
    }

    fn value(&mut self) -> Result<&'a str, ReadError> {
        let mut escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        });
        let end =
            end.ok_or_else(|| ReadError::syntax(self.line, "`]` to close this value", self.rest))?;
        Ok(&self.take(end + 1)[1..end])
    }
}
