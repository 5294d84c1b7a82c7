//! RenjuNet's `.rif`: XML, streamed a game at a time.

use super::{MAX_BYTES, MAX_NESTING, ReadError, Record, moves, text};
use crate::gomoku::Size;
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use std::collections::HashMap;
use std::io::{BufReader, Read, Take};

/// Names past this many players are not kept, so that memory stays bounded.
const MAX_PLAYERS: usize = 500_000;

pub fn is_xml(start: &[u8]) -> bool {
    encoding(start).decode(start).0.trim_start().starts_with('<')
}

pub fn encoding(start: &[u8]) -> &'static Encoding {
    text::evident_encoding(start)
        .or_else(|| text::declared_encoding(start, b"encoding="))
        .unwrap_or(UTF_8)
}

/// The input as UTF-8, under a limit that is renewed for each game.
type Input<R> = BufReader<Take<DecodeReaderBytes<R, Vec<u8>>>>;

pub struct Games<R> {
    xml: quick_xml::Reader<Input<R>>,
    players: HashMap<u64, String>,
    size: Size,
    line: usize,
    depth: usize,
    /// Whether a game has been read, and whether the input is finished.
    any: bool,
    done: bool,
}

/// A game's element, before its moves are checked.
#[derive(Default)]
struct Element {
    names: [Option<String>; 2],
    result: Option<String>,
    line: usize,
    moves: String,
}

impl<R: Read> Games<R> {
    pub fn new(input: R, encoding: &'static Encoding, size: Size) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(input);
        let xml = quick_xml::Reader::from_reader(BufReader::new(decoded.take(0)));
        Self { xml, players: HashMap::new(), size, line: 1, depth: 0, any: false, done: false }
    }

    fn next_element(&mut self) -> Result<Option<Element>, ReadError> {
        self.xml.get_mut().get_mut().set_limit(MAX_BYTES as u64);
        let mut buffer = Vec::new();
        let mut game = None::<Element>;
        let mut in_moves = false;
        loop {
            buffer.clear();
            let event = self.xml.read_event_into(&mut buffer);
            if self.xml.get_ref().get_ref().limit() == 0 {
                return Err(ReadError::TooLarge);
            }
            let event = event.map_err(|error| ReadError::Syntax {
                line: self.line,
                expected: "well-formed XML",
                found: error.to_string().chars().take(120).collect(),
            })?;
            let mut closed = None;
            match &event {
                Event::Start(_) if self.depth == MAX_NESTING => {
                    return Err(ReadError::TooDeep { line: self.line });
                }
                Event::Start(tag) | Event::Empty(tag) => {
                    let opens = matches!(event, Event::Start(_));
                    self.depth += usize::from(opens);
                    match tag.name().0.to_ascii_lowercase().as_str() {
                        "player" => self.add_player(tag),
                        "game" => {
                            let names = ["black", "white"].map(|side| {
                                self.players.get(&attribute(tag, side)?.parse().ok()?).cloned()
                            });
                            let results = [("1", "B+"), ("0", "W+"), ("0.5", "0")];
                            let result = attribute(tag, "bresult").and_then(|score| {
                                results.into_iter().find(|known| known.0 == score)
                            });
                            game = Some(Element {
                                names,
                                result: result.map(|known| known.1.into()),
                                ..Element::default()
                            });
                            closed = game.take_if(|_| !opens);
                        }
                        "move" => {
                            in_moves = opens;
                            game.iter_mut().for_each(|game| game.line = self.line);
                        }
                        _ => {}
                    }
                }
                Event::Text(text) if in_moves => {
                    game.iter_mut().for_each(|game| game.moves += text)
                }
                Event::CData(text) if in_moves => {
                    game.iter_mut().for_each(|game| game.moves += text)
                }
                Event::GeneralRef(_) if in_moves => {
                    game.iter_mut().for_each(|game| game.moves += " ")
                }
                Event::End(tag) => {
                    self.depth = self.depth.saturating_sub(1);
                    in_moves = false;
                    closed = game.take_if(|_| tag.name().0.eq_ignore_ascii_case("game"));
                }
                Event::Eof if self.depth > 0 => {
                    return Err(ReadError::syntax(
                        self.line,
                        "closing tags before the end of the file",
                        "",
                    ));
                }
                Event::Eof => return if self.any { Ok(None) } else { Err(ReadError::Empty) },
                _ => {}
            }
            self.line += buffer.iter().filter(|&&byte| byte == b'\n').count();
            if closed.is_some() {
                self.any = true;
                return Ok(closed);
            }
        }
    }

    fn add_player(&mut self, tag: &BytesStart<'_>) {
        let parts: Vec<String> =
            ["name", "surname"].iter().filter_map(|part| attribute(tag, part)).collect();
        if let Some(id) = attribute(tag, "id")
            .and_then(|id| id.parse().ok())
            .filter(|_| self.players.len() < MAX_PLAYERS)
        {
            self.players.insert(id, parts.join(" ").chars().take(100).collect());
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(
        tag.try_get_attribute(name)
            .ok()??
            .normalized_value(XmlVersion::Implicit1_0)
            .ok()?
            .into_owned(),
    )
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let element = if self.done { Ok(None) } else { self.next_element() };
        self.done = !matches!(element, Ok(Some(_)));
        Some(element.transpose()?.and_then(|Element { names, result, line, moves }| {
            let lines = text::lines(&moves).map(|(number, text)| (line + number - 1, text));
            Ok(Record { names, result, ..moves::read(lines, self.size)? })
        }))
    }
}
