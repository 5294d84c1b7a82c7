//! The text between games: titles, rules, comments and results with no moves.

use super::parser::Parser;
use super::{tags, words};
use crate::chess::ParseMoveError;

/// The words of a line that are looked at to tell prose from moves.
const LOOK_AHEAD: usize = 32;
/// After this much text with no move, a game is over.
const LONGEST_PAUSE: usize = 16 << 10;

impl Parser<'_> {
    /// Moves on to the next game or the end, and returns where the first text is that it passed over.
    /// Comments just before moves stay, as those of a game without tags.
    pub fn skip_between(&mut self) -> Option<usize> {
        let mut skipped = None;
        let mut comments = None;
        loop {
            while self.skip_filler() {}
            let at = self.at;
            match self.text.get(at) {
                Some(b'[') if self.is_bracketed_title() => self.skip_line(),
                None | Some(b'[') => return skipped.or(comments),
                Some(b'{' | b';') if self.comment().is_ok() => {
                    comments.get_or_insert(at);
                    continue;
                }
                Some(b'{') => {
                    self.at = at;
                    return skipped.or(comments);
                }
                Some(_) if self.skip_result() || self.skip_prose() => {}
                Some(_) => {
                    self.at = comments.unwrap_or(at);
                    return skipped;
                }
            }
            skipped = skipped.or(comments.take()).or(Some(at));
        }
    }

    /// Whether no more of this game's moves follow: only such text, and then another game or the end.
    pub fn is_at_end_of_game(mut self) -> bool {
        self.text = &self.text[..self.text.len().min(self.at + LONGEST_PAUSE)];
        self.skip_between();
        while self.skip_filler() || self.skip_comment() {}
        matches!(self.text.get(self.at), None | Some(b'[')) || words::is_first_number(self.word())
    }

    pub fn skip_comment(&mut self) -> bool {
        matches!(self.text.get(self.at), Some(b'{' | b';')) && self.comment().is_ok()
    }

    /// Such as `[Round two]` with a blank line after it, or a blog's `[pgn]`.
    #[inline]
    fn is_bracketed_title(&self) -> bool {
        // Nearly every game starts so.
        if self.text[self.at..].starts_with(b"[Event \"") {
            return false;
        }
        let mut after = *self;
        after.skip_line();
        let line = self.text[self.at..after.at].trim_ascii_end();
        if [&b"[pgn]"[..], b"[/pgn]"].iter().any(|wrapper| line.eq_ignore_ascii_case(wrapper)) {
            return true;
        }
        let has_quote = line.contains(&b'"');
        while after.skip_filler() {}
        let next = self.text.get(after.at);
        !has_quote && next.is_none_or(|&byte| byte == b'[' && after.is_after_blank_line())
    }

    fn skip_result(&mut self) -> bool {
        let mut after = *self;
        let is_result = words::ending(after.word()).is_some();
        self.at = if is_result { after.at } else { self.at };
        is_result
    }

    /// Passes over the rest of the line if it is words or a rule. A line of moves with a mistyped one is not.
    fn skip_prose(&mut self) -> bool {
        let start = *tags::USUAL_START;
        let mut line = *self;
        let (mut moves, mut prose) = (0, 0);
        let mut starts_with_prose = false;
        let is_numbered = self.text[self.at].is_ascii_digit();
        let mut is_bare_number = true;
        for _ in 0..LOOK_AHEAD {
            while !matches!(line.text.get(line.at), Some(b'\n' | b'\r')) && line.skip_filler() {}
            let Some(first) = line.text.get(line.at).filter(|byte| !b"\n\r{;".contains(byte))
            else {
                break;
            };
            let word = if b"()".contains(first) { line.take(1) } else { line.word() };
            let word = String::from_utf8_lossy(word);
            let text = &word[words::number_length(&word)..];
            is_bare_number &= word.bytes().all(|byte| byte.is_ascii_digit());
            if "()".contains(text) || words::is_tail(text) || words::glyph(text).is_some() {
                continue;
            }
            let is_mistyped = is_numbered
                && moves + prose == 0
                && text.len() < 6
                && text.contains(char::is_numeric);
            if is_mistyped
                || words::prefixes(text)
                    .any(|prefix| start.parse_move(prefix).err() != Some(ParseMoveError::Syntax))
            {
                moves += 1;
            } else {
                starts_with_prose |= moves + prose == 0 && !is_numbered;
                prose += 1;
            }
        }
        let is_year = is_bare_number && line.at - self.at >= 4;
        let is_rule = moves == 0 && !is_numbered && self.text[self.at] != b'(';
        let is_prose = prose > moves || starts_with_prose && moves < 2 || is_year || is_rule;
        if is_prose {
            self.skip_line();
        }
        is_prose
    }
}
