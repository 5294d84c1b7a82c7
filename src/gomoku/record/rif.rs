//! RenjuNet's `.rif`: XML, streamed a game at a time. Its board is always 15×15.

use super::heading::OTHER_RULE;
use super::tree::Id;
use super::{Cursor, GameResult, MAX_BYTES, MAX_NESTING, ReadError, Record, moves, text};
use crate::gomoku::{Rule, Size, Stone};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use std::collections::HashMap;
use std::io::{BufReader, Read, Take};

/// Players and rules past this many are not kept, so that memory stays bounded.
const MOST_IDS: usize = 500_000;
const LONGEST_NAME: usize = 100;
/// The attributes that a record holds, or that only lead to those.
const KEPT: [&str; 8] = ["id", "black", "white", "rule", "bresult", "name", "surname", "category"];

pub struct Games<R> {
    /// The input, under a limit that is renewed for each game.
    xml: quick_xml::Reader<BufReader<Take<R>>>,
    players: HashMap<u64, String>,
    /// A rule of no category that we know has its name instead.
    rules: HashMap<u64, Result<Rule, String>>,
    /// Whether the file so far has had more than games, players and rules.
    has_more: bool,
    line: usize,
    depth: usize,
    open: Option<Element>,
    any_game: bool,
    done: bool,
}

/// A game's element, before its moves are checked.
#[derive(Default)]
struct Element {
    names: [Option<String>; 2],
    rule: Option<Result<Rule, String>>,
    result: Option<GameResult>,
    /// The depth around it.
    depth: usize,
    /// Where its moves start.
    line: usize,
    moves: String,
    in_moves: bool,
    /// Whether the next game began inside it.
    is_unclosed: bool,
}

impl<R: Read> Games<R> {
    /// `input` is UTF-8.
    pub fn new(input: R) -> Self {
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(input.take(0)));
        // Tags are matched here instead, so that a fault in one game spares the others.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        xml.config_mut().allow_dangling_amp = true;
        Self {
            xml,
            players: HashMap::new(),
            rules: HashMap::new(),
            has_more: false,
            line: 1,
            depth: 0,
            open: None,
            any_game: false,
            done: false,
        }
    }

    fn next_element(&mut self) -> Result<Option<Element>, ReadError> {
        self.xml.get_mut().get_mut().set_limit(MAX_BYTES as u64);
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            let event = self.xml.read_event_into(&mut buffer);
            if self.xml.get_ref().get_ref().limit() == 0 {
                return Err(ReadError::TooLarge);
            }
            let closed = match event.map_err(|error| self.malformed(&error.to_string()))? {
                Event::Start(_) if self.depth == MAX_NESTING => {
                    return Err(ReadError::Limit {
                        line: self.line,
                        what: "levels of nesting",
                        most: MAX_NESTING,
                    });
                }
                Event::Start(tag) => self.start(&tag),
                Event::Empty(tag) => self.start(&tag).or_else(|| self.end(tag.name().0)),
                Event::End(tag) => self.end(tag.name().0),
                Event::Text(text) => self.add_moves(&text),
                Event::CData(text) => self.add_moves(&text),
                Event::GeneralRef(_) => self.add_moves(" "),
                Event::Eof if self.depth > 0 => {
                    return Err(self.malformed("the end of the file before its closing tags"));
                }
                Event::Eof => return if self.any_game { Ok(None) } else { Err(ReadError::Empty) },
                _ => None,
            };
            self.line += buffer.iter().filter(|&&byte| byte == b'\n').count();
            if closed.is_some() {
                self.any_game = true;
                return Ok(closed);
            }
        }
    }

    fn malformed(&self, found: &str) -> ReadError {
        let expected = "well-formed XML, without which the rest of the file cannot be read";
        ReadError::Syntax { line: self.line, expected, found: found.chars().take(120).collect() }
    }

    /// Opens an element, and returns the game that this cuts short.
    fn start(&mut self, tag: &BytesStart<'_>) -> Option<Element> {
        let mut unclosed = None;
        let mut keys = tag.attributes().flatten().map(|attribute| attribute.key.0);
        self.has_more |= tag.name().0 == "info" || keys.any(|key| !KEPT.contains(&key));
        match tag.name().0.to_ascii_lowercase().as_str() {
            "player" => self.add_player(tag),
            "rule" => self.add_rule(tag),
            "game" => {
                unclosed = self.open.take().map(|game| Element { is_unclosed: true, ..game });
                self.depth = unclosed.as_ref().map_or(self.depth, |game| game.depth);
                self.open = Some(self.game(tag));
            }
            name => {
                if let Some(game) = self.open.as_mut().filter(|_| name == "move") {
                    game.in_moves = true;
                    game.line = self.line;
                }
            }
        }
        self.depth += 1;
        unclosed
    }

    /// Closes an element, and returns it if it is a game.
    fn end(&mut self, name: &str) -> Option<Element> {
        self.depth = self.depth.saturating_sub(1);
        self.open.as_mut()?.in_moves = false;
        let game = self.open.take_if(|_| name.eq_ignore_ascii_case("game"))?;
        self.depth = game.depth;
        Some(game)
    }

    fn add_moves(&mut self, text: &str) -> Option<Element> {
        if let Some(game) = self.open.as_mut().filter(|game| game.in_moves) {
            game.moves += text;
        }
        None
    }

    fn game(&self, tag: &BytesStart<'_>) -> Element {
        Element {
            names: ["black", "white"].map(|side| self.players.get(&number(tag, side)?).cloned()),
            rule: number(tag, "rule")
                .map(|id| self.rules.get(&id).cloned().unwrap_or_else(|| undefined_rule(tag, id))),
            result: match attribute(tag, "bresult").as_deref() {
                Some("1") => Some(GameResult::of(Some(Stone::X))),
                Some("0") => Some(GameResult::of(Some(Stone::O))),
                Some("0.5") => Some(GameResult::Draw),
                _ => None,
            },
            depth: self.depth,
            line: self.line,
            ..Element::default()
        }
    }

    fn add_player(&mut self, tag: &BytesStart<'_>) {
        let parts: Vec<String> =
            ["name", "surname"].iter().filter_map(|part| attribute(tag, part)).collect();
        if let Some(id) = number(tag, "id").filter(|_| self.players.len() < MOST_IDS) {
            self.players.insert(id, parts.join(" ").chars().take(LONGEST_NAME).collect());
        }
    }

    fn add_rule(&mut self, tag: &BytesStart<'_>) {
        let rule = match number(tag, "category") {
            Some(1) => Ok(Rule::Renju),
            Some(2) => Ok(Rule::Standard),
            _ => Err(text::excerpt(&attribute(tag, "name").unwrap_or_default())),
        };
        if let Some(id) = number(tag, "id").filter(|_| self.rules.len() < MOST_IDS) {
            self.rules.insert(id, rule);
        }
    }
}

/// The rule of a game that was cut from its database. Only renju's openings offer alternative fifth moves.
fn undefined_rule(game: &BytesStart<'_>, id: u64) -> Result<Rule, String> {
    let has_alternatives = attribute(game, "alt").is_some_and(|moves| !moves.trim().is_empty());
    has_alternatives.then_some(Rule::Renju).ok_or_else(|| format!("RenjuNet's number {id}"))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn number(tag: &BytesStart<'_>, name: &str) -> Option<u64> {
    attribute(tag, name)?.parse().ok()
}

impl Element {
    fn into_record(self, partial: bool) -> Result<Record, ReadError> {
        let Self { names, rule, result, line, .. } = self;
        if self.is_unclosed {
            return Err(ReadError::syntax(line, "`</game>` to close this game", "<game"));
        }
        let mut record = moves::read_one(Cursor { rest: &self.moves, line }, Size::STANDARD)?;
        match rule {
            Some(Ok(rule)) => record.set_rule(rule),
            Some(Err(name)) => {
                record.state("RU", Some(format!("{OTHER_RULE}{name}")));
                record.tree.set_line(Id::ROOT, line);
            }
            None => {}
        }
        record.set_names(names);
        record.set_result(result);
        record.partial |= partial;
        Ok(record)
    }
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let element = if self.done { Ok(None) } else { self.next_element() };
        self.done = !matches!(element, Ok(Some(_)));
        Some(element.transpose()?.and_then(|element| element.into_record(self.has_more)))
    }
}
