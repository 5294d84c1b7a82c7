//! Reading a game's moves, and playing them.

use super::parser::{Misread, Parser, Restart, StrayNumber};
use super::stored::{Item, Span};
use super::words::{self, Ending};
use super::{Builder, Fault, MAX_PLIES, Oddity, error, layout, quick_san};
use crate::chess::ParseMoveError;
use memchr::memchr2;

/// No word of the notation is longer. One that is need not be looked at twice.
const LONGEST_WORD: usize = 64;

impl<'a> Parser<'a> {
    /// Reads up to the result, the next game or the end of the text. Returns any result, as it is written too.
    #[inline]
    pub fn moves(&mut self, game: &mut Builder) -> Result<Option<(Ending, &'a [u8])>, Misread> {
        loop {
            self.usual_moves(game);
            let at = self.at;
            let here = |fault| Misread { at, fault };
            match self.text.get(at) {
                _ if game.plies > MAX_PLIES => return Err(here(Fault::TooManyPlies)),
                None | Some(b'[') if !game.outer.is_empty() => {
                    return Err(here(Fault::OpenVariation));
                }
                None | Some(b'[') => return Ok(None),
                Some(b'{' | b';') => game.items.push(Item::Comment(self.comment()?)),
                Some(b'(') => self.step_over(game.begin_variation().map_err(here))?,
                Some(b')') => self.step_over(game.end_variation().map_err(here))?,
                Some(_) if self.skip_filler() => {}
                Some(_) => {
                    let before = *self;
                    let word = self.word();
                    match self.ending(word, game) {
                        Some(ending) if game.outer.is_empty() => return Ok(Some((ending, word))),
                        // Some annotators end a quoted game with its result.
                        Some(_) => game.items.push(Item::Comment(Span::new(at..self.at))),
                        None if words::is_first_number(word) && before.starts_next_game(game) => {
                            *self = before;
                            return Ok(None);
                        }
                        None => match self.unusual_word(game, at) {
                            Err(_) if before.is_prose_after(game) => {
                                *self = before;
                                return Ok(None);
                            }
                            read => read.map_err(here)?,
                        },
                    }
                }
            }
        }
    }

    /// The ending that the word just read is. `0-0` and `+/-` are forfeits only as a game's last word,
    /// where the tag says so, or says nothing and castling is not legal.
    fn ending(&self, word: &[u8], game: &Builder) -> Option<Ending> {
        words::ending(word).or_else(|| {
            words::is_forfeit(word).then_some(())?;
            let is_open = words::ending(self.result_tag).unwrap_or_default() == Ending::default();
            let cannot_castle = || word == b"0-0" && game.position.parse_move("O-O").is_err();
            let fits = word == self.result_tag || is_open && cannot_castle();
            (fits && self.restart != Restart::Never && game.outer.is_empty() && self.is_last_word())
                .then_some(Ending::Forfeit)
        })
    }

    fn is_last_word(mut self) -> bool {
        while self.skip_filler() || self.skip_comment() {}
        let mut next = self;
        let is_result = self.at < self.text.len() && words::ending(next.word()).is_some();
        !is_result && self.is_at_end_of_game()
    }

    /// Whether the `1.` that stands here starts another game.
    fn starts_next_game(mut self, game: &Builder) -> bool {
        self.at += "1.".len();
        while self.skip_filler() || self.skip_comment() {}
        let word = if self.at < self.text.len() { self.word() } else { &[] };
        let word = str::from_utf8(word).unwrap_or_default();
        let is_legal =
            || words::prefixes(word).any(|prefix| game.position.parse_move(prefix).is_ok());
        game.is_after_black()
            && !word.starts_with(['.', '…'])
            && match self.restart {
                Restart::NewGame => true,
                Restart::NewGameUnlessLegal => !is_legal(),
                Restart::Never => false,
            }
    }

    /// Whether a title or a rule starts here, after a game that has no result.
    fn is_prose_after(self, game: &Builder) -> bool {
        let may_end =
            self.restart != Restart::Never && game.outer.is_empty() && self.is_after_blank_line();
        let mut after = self;
        may_end && after.skip_between().is_some() && self.is_at_end_of_game()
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
                b'1'..=b'9' => match words::quick_number_length(word, position.fullmove_number()) {
                    0 => break,
                    length => length,
                },
                // The rest of black's `12...`.
                b'.' if word as u32 & 0xff_ffff == u32::from_le_bytes(*b".. \0") => 3,
                // The mark of a mate, or of a check by castling.
                b'#' | b'+' if matches!((word >> 8) as u8, b' ' | b'\n' | b'\r') => 1,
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

    pub fn take(&mut self, bytes: usize) -> &'a [u8] {
        self.at += bytes;
        &self.text[self.at - bytes..self.at]
    }

    pub fn word(&mut self) -> &'a [u8] {
        self.take(words::length(&self.text[self.at..self.text.len().min(self.at + LONGEST_WORD)]))
    }

    /// Takes in the word from `start`, which is no result, or as much of it as comes before a sign or a result.
    fn unusual_word(&mut self, game: &mut Builder, start: usize) -> Result<(), Fault> {
        let bytes = &self.text[start..self.at];
        let word = str::from_utf8(bytes).unwrap_or_default();
        if let length @ 1.. = words::number_length(word) {
            self.at = start + length;
            self.check_number(game, start, &word[..length]);
            return Ok(());
        }
        if self.sign_after_plus(game, start, word) {
            return Ok(());
        }
        let Err(error) = take_word(game, word) else { return Ok(()) };
        if let Some(part) = words::prefixes(word).find(|part| take_word(game, part).is_ok()) {
            self.at = start + part.len();
            return Ok(());
        }
        for warning in &game.warnings {
            if let (Oddity::Castling(dropped), Some("O-O" | "0-0")) =
                (&warning.oddity, word.get(..3))
            {
                return Err(Fault::Castling(dropped.clone()));
            }
        }
        let position = &game.position;
        Err(Fault::Move {
            text: error::excerpt(bytes),
            number: position.fullmove_number(),
            turn: position.turn(),
            plies: game.plies,
            error,
        })
    }

    /// Takes in a sign such as `+-`, whose `+` has been read as a mark of check, if the word ends one.
    fn sign_after_plus(&mut self, game: &mut Builder, start: usize, word: &str) -> bool {
        let is_true_check = word.starts_with('=') && !game.position.checkers().is_empty();
        if !self.text[..start].ends_with(b"+") || is_true_check {
            return false;
        }
        let plus = start - 1;
        let joined = str::from_utf8(&self.text[plus..self.at]).unwrap_or_default();
        let found = words::prefixes(joined).find_map(|sign| Some((sign, words::glyph(sign)?)));
        let Some((sign, glyph)) = found else { return false };
        game.glyph(glyph);
        self.at = plus + sign.len();
        true
    }

    /// Only the first number that does not fit is reported, since all after it may be off as well.
    fn check_number(&mut self, game: &mut Builder, at: usize, number: &str) {
        let digits = number.trim_end_matches(['.', '…']);
        let found = digits.parse().unwrap_or(u32::MAX);
        let expected = game.position.fullmove_number();
        let is_first =
            || !game.warnings.iter().any(|warning| matches!(warning.oddity, Oddity::Number { .. }));
        if digits.is_empty() || found == expected {
            return;
        }
        if is_first() {
            self.warn(game, at, Oddity::Number { found, expected });
        }
        let offset = i64::from(found) - i64::from(expected);
        // Some lists number every ply, which shows at black's first move.
        self.counts_plies |= game.plies == 1 && found == 2;
        if !game.outer.is_empty() || self.counts_plies && found as usize == game.plies + 1 {
            return;
        }
        if self.restart == Restart::NewGameUnlessLegal && game.plies < 2 {
            self.number_offset = offset;
        } else if offset != self.number_offset {
            self.stray_number = Some(StrayNumber { at, found, expected });
        }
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
    pub fn skip_moves(&mut self, game: &Builder) {
        let mut depth = game.outer.len();
        let mut is_past_first_move = game.is_after_black();
        while let Some(&byte) = self.text.get(self.at) {
            let start = self.at;
            match byte {
                b'[' if self.is_at_line_start() => return,
                b'{' | b';' => drop(self.comment()),
                b'(' | b')' => {
                    depth = if byte == b'(' { depth + 1 } else { depth.saturating_sub(1) };
                    self.at += 1;
                }
                _ if self.skip_filler() => {}
                _ => match self.word() {
                    _ if depth > 0 => {}
                    word if words::ending(word).is_some() => return,
                    word if words::is_first_number(word) && is_past_first_move => {
                        return self.at = start;
                    }
                    word => is_past_first_move |= word.starts_with(b"2."),
                },
            }
        }
    }
}

/// Takes in a move, a null move, a sign or a mark.
fn take_word(game: &mut Builder, word: &str) -> Result<(), ParseMoveError> {
    match game.position.parse_move(word).map(|mv| *mv) {
        Ok(mv) => game.play_legal(mv),
        Err(ParseMoveError::Null) if game.pass() => {}
        Err(ParseMoveError::Null) => return Err(ParseMoveError::Illegal),
        Err(_) if words::is_mark(word) => {}
        Err(error) => game.glyph(words::glyph(word).ok_or(error)?),
    }
    Ok(())
}
