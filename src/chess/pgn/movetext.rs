//! Reading a game's moves, and playing them.

use super::game::{Item, Span};
use super::parser::{Misread, Parser};
use super::{Builder, Fault, GameResult, error, layout, quick_san, words};
use crate::chess::ParseMoveError;
use memchr::memchr2;

/// No word of the notation is longer. One that is need not be looked at twice.
const LONGEST_WORD: usize = 64;

impl Parser<'_> {
    /// Reads up to the result, the next game's tags or the end of the text, and returns the result.
    #[inline]
    pub fn moves(&mut self, game: &mut Builder) -> Result<Option<GameResult>, Misread> {
        loop {
            self.usual_moves(game);
            let at = self.at;
            let here = |fault| Misread { at, fault };
            match self.text.get(at) {
                None | Some(b'[') if !game.outer.is_empty() => {
                    return Err(here(Fault::OpenVariation));
                }
                None | Some(b'[') => return Ok(None),
                Some(b'{' | b';') => game.items.push(Item::Comment(self.comment()?)),
                Some(b'(') => self.step_over(game.begin_variation().map_err(here))?,
                Some(b')') => self.step_over(game.end_variation().map_err(here))?,
                Some(_) if self.skip_filler() => {}
                Some(_) => {
                    let word = self.word();
                    match words::result(word) {
                        Some(result) if game.outer.is_empty() => return Ok(Some(result)),
                        // Some annotators end a quoted game with its result.
                        Some(_) => game.items.push(Item::Comment(Span::new(at..self.at))),
                        None => self.unusual_word(game, at).map_err(here)?,
                    }
                }
            }
        }
    }

    /// Reads plain moves, their numbers and their comments for as long as they come.
    #[inline(never)]
    fn usual_moves(&mut self, game: &mut Builder) {
        let mut at = self.at;
        let mut position = game.position;
        while let Some(bytes) = self.text.get(at..).and_then(<[u8]>::first_chunk) {
            let word = u64::from_le_bytes(*bytes);
            at += match word as u8 {
                b'A'..=b'z' => {
                    let quick = if let Some(quick) = quick_san::read(&position, word) {
                        position = position.after_plain(quick.mv);
                        quick
                    } else if let Some(quick) = quick_san::read_castling(position, word) {
                        position = position.after(quick.mv);
                        quick
                    } else {
                        break;
                    };
                    game.plies += 1;
                    game.items.push(Item::Move(quick.mv));
                    quick.length
                }
                b'1'..=b'9' => match words::quick_number_length(word) {
                    0 => break,
                    length => length,
                },
                b'\r' => 1 + usize::from((word >> 8) as u8 == b'\n'),
                b' ' | b'\n' => 1,
                b'{' => {
                    let Ok(close) = self.comment_end(at) else { break };
                    game.items.push(Item::Comment(Span::new(at + 1..close)));
                    close + 1 - at + usize::from(self.text.get(close + 1) == Some(&b' '))
                }
                _ => break,
            };
        }
        self.at = at;
        game.position = position;
    }

    fn step_over(&mut self, done: Result<(), Misread>) -> Result<(), Misread> {
        self.at += 1;
        done
    }

    fn word(&mut self) -> &[u8] {
        let start = self.at;
        self.at += words::length(&self.text[start..self.text.len().min(start + LONGEST_WORD)]);
        &self.text[start..self.at]
    }

    /// Takes in the word from `start`, which is no result.
    fn unusual_word(&mut self, game: &mut Builder, start: usize) -> Result<(), Fault> {
        let bytes = &self.text[start..self.at];
        let word = str::from_utf8(bytes).unwrap_or_default();
        let error = match game.position.parse_move(word).map(|mv| *mv) {
            Ok(mv) => {
                game.play_legal(mv);
                return Ok(());
            }
            Err(ParseMoveError::Null) if game.pass() => return Ok(()),
            Err(ParseMoveError::Null) => ParseMoveError::Illegal,
            Err(error) => error,
        };
        if let number @ 1.. = words::number_length(word) {
            self.at = start + number;
        } else if let Some(glyph) = words::glyph(word) {
            game.glyph(glyph);
        } else if !matches!(word, "+" | "++" | "#" | "e.p." | "e.p.+" | "ep") {
            let position = &game.position;
            return Err(Fault::Move {
                text: error::excerpt(bytes),
                number: position.fullmove_number(),
                turn: position.turn(),
                plies: game.plies,
                error,
            });
        }
        Ok(())
    }

    /// Reads a comment in braces, or from a semicolon to the end of its line.
    pub fn comment(&mut self) -> Result<Span, Misread> {
        let open = self.at;
        if self.text[open] == b';' {
            self.skip_line();
            return Ok(Span::new(open + 1..self.at));
        }
        let end = self.comment_end(open);
        self.at = end.map_or_else(|next_game| next_game, |close| close + 1);
        let close = end.map_err(|_| Misread { at: open, fault: Fault::OpenComment })?;
        Ok(Span::new(open + 1..close))
    }

    /// Where the brace at `open` closes, or else where the next game starts.
    #[inline(always)]
    fn comment_end(&self, open: usize) -> Result<usize, usize> {
        let mut at = open + 1;
        while let Some(distance) = memchr2(b'}', b'\n', &self.text[at..]) {
            at += distance + 1;
            if self.text[at - 1] == b'}' {
                return Ok(at - 1);
            }
            if self.text.get(at) == Some(&b'[')
                && self.text.get(at + 1) != Some(&b'%')
                && layout::starts_game(self.text, at)
            {
                return Err(at);
            }
        }
        Err(self.text.len())
    }

    /// Passes over what is left of a faulty game.
    pub fn skip_moves(&mut self) {
        let mut depth = 0_usize;
        while let Some(&byte) = self.text.get(self.at) {
            match byte {
                b'[' if self.is_at_line_start() => return,
                b'{' | b';' => drop(self.comment()),
                b'(' | b')' => {
                    depth = if byte == b'(' { depth + 1 } else { depth.saturating_sub(1) };
                    self.at += 1;
                }
                _ if self.skip_filler() => {}
                _ if words::result(self.word()).is_some() && depth == 0 => return,
                _ => {}
            }
        }
    }
}
