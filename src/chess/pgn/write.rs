//! Writing a game: its tags as they are, and its moves in standard notation. A comment is never rewrapped.

use super::{Game, GameResult, Oddity, Ply, Step, tags};
use crate::chess::Color;
use std::fmt::{self, Write};

/// Lines are broken between words to stay within this, but a comment is never broken.
const WIDTH: usize = 79;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags() {
            writeln!(f, "[{name} \"{}\"]", tags::escape(&value))?;
        }
        if !self.tags.is_empty() {
            writeln!(f)?;
        }
        let mut text =
            Movetext { text: String::new(), word: String::new(), column: 0, needs_number: true };
        for step in self.steps() {
            text.step(step)?;
        }
        text.begin_word();
        // Two results that disagree stay so, or else the tag's would count when the game is read again.
        let disputed = self.warnings.iter().find_map(|warning| match &warning.oddity {
            Oddity::Results { tag, after_moves, taken: GameResult::Unknown } => {
                Some(after_moves).filter(|_| self.tags().any(|(_, value)| value.trim() == tag))
            }
            _ => None,
        });
        text.word += &disputed.cloned().unwrap_or_else(|| self.result.to_string());
        text.begin_word();
        writeln!(f, "{}\n", text.text)
    }
}

struct Movetext {
    text: String,
    /// What must stay together on a line, and has not been placed yet.
    word: String,
    column: usize,
    /// Whether a move of black's would need its number.
    needs_number: bool,
}

impl Movetext {
    fn step(&mut self, step: Step<'_>) -> fmt::Result {
        if step != Step::EndVariation && self.word != "(" {
            self.begin_word();
        }
        let needed_number = std::mem::replace(&mut self.needs_number, true);
        match step {
            Step::Ply(ply) => self.ply(&ply, needed_number),
            Step::Glyph(number) => {
                self.needs_number = needed_number;
                write!(self.word, "${number}")
            }
            Step::Comment(text) => self.comment(&text),
            Step::BeginVariation => self.word.write_char('('),
            Step::EndVariation => self.word.write_char(')'),
        }
    }

    fn ply(&mut self, ply: &Ply, needs_number: bool) -> fmt::Result {
        self.needs_number = false;
        let number = ply.before().fullmove_number();
        match ply.before().turn() {
            Color::White => write!(self.word, "{number}. ")?,
            Color::Black if needs_number => write!(self.word, "{number}... ")?,
            Color::Black => {}
        }
        match ply.legal_move() {
            Some(mv) => write!(self.word, "{}", mv.san()),
            None => self.word.write_str("--"),
        }
    }

    /// Text that braces cannot hold goes after semicolons, a line at a time.
    fn comment(&mut self, text: &str) -> fmt::Result {
        if !text.contains('}') {
            // A space keeps a line that looks like a tag from starting a game.
            let guarded = text.lines().enumerate().map(|(index, line)| {
                let is_tag =
                    index > 0 && line.starts_with('[') && tags::read(line.as_bytes(), 0).is_some();
                if is_tag { format!(" {line}") } else { line.into() }
            });
            return write!(self.word, "{{{}}}", guarded.collect::<Vec<_>>().join("\n"));
        }
        text.lines().try_for_each(|line| writeln!(self.word, "; {line}"))?;
        self.begin_word();
        Ok(())
    }

    /// Places the word so far.
    fn begin_word(&mut self) {
        let Some(first_line) = self.word.lines().next() else { return };
        if self.column + 1 + first_line.len() > WIDTH && self.column > 0 {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.column = match self.word.rsplit_once('\n') {
            Some((_, last_line)) => last_line.len(),
            None => self.column + self.word.len(),
        };
        self.text += &self.word;
        self.word.clear();
    }
}
