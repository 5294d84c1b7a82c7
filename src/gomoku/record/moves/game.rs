//! From the tokens of one game to its record.

use super::decoration;
use super::numbers::{self, Numbered};
use super::tokens::{self, Kind, Score, Token};
use crate::gomoku::record::tree::Id;
use crate::gomoku::record::{self, ReadError, Record, Tree, Turn, Warning, main_line, text};
use crate::gomoku::{Point, Size, Stone};
use std::collections::HashMap;

/// The tags that SGF has a property for, besides the names and the result.
const TAGS: [(&str, &str); 4] = [("Event", "EV"), ("Site", "PC"), ("Date", "DT"), ("Round", "RO")];

/// The end of a line of play.
#[derive(Clone, Copy)]
struct Tip {
    node: Id,
    to_move: Stone,
}

struct Builder<'a> {
    tree: Tree,
    tip: Tip,
    /// Where to go on after each open variation, and the bracket that opened it.
    forks: Vec<(Tip, Token<'a>)>,
    /// The open brackets that only group moves.
    groups: usize,
    /// Whether a move has stood outside all brackets, which makes later brackets variations.
    bare: bool,
    numbers: Vec<Numbered<'a>>,
    comments: HashMap<Id, Vec<&'a str>>,
    /// The main line's moves, passes and choices of colour.
    turns: usize,
    stones: usize,
    /// Whether turns go by seats, as on PlayOK, and whether the first seat now has O.
    seated: bool,
    swapped: bool,
    names: [Option<&'a str>; 2],
    score: Option<Score>,
    warnings: Vec<Warning>,
    partial: bool,
}

pub fn read(mut tokens: Vec<Token<'_>>, default: Size) -> Result<Record, ReadError> {
    let mut builder = Builder {
        tree: Tree::new(size(&tokens)?.unwrap_or(default)),
        tip: Tip { node: Id::ROOT, to_move: Stone::X },
        forks: Vec::new(),
        groups: 0,
        bare: false,
        numbers: Vec::new(),
        comments: HashMap::new(),
        turns: 0,
        stones: 0,
        seated: tokens.iter().any(|token| token.kind == Kind::Tag),
        swapped: false,
        names: [None; 2],
        score: None,
        warnings: Vec::new(),
        partial: false,
    };
    decoration::remove(&mut tokens);
    numbers::sort_columns(&mut tokens);
    for token in tokens {
        builder.take(token)?;
    }
    builder.finish()
}

/// The size that a title such as `15x15` or a `GameType` tag gives.
fn size(tokens: &[Token<'_>]) -> Result<Option<Size>, ReadError> {
    let stated = |token: &Token<'_>| {
        let (columns, rows) = match token.kind {
            Kind::Title => text::sides(token.text)?,
            Kind::Tag => {
                let (_, value) = tokens::tag(token.text).filter(|(name, _)| *name == "GameType")?;
                let side = value.rsplit_once(',')?.1.trim().parse().ok()?;
                (side, side)
            }
            _ => return None,
        };
        Some(record::square(columns, rows, token.line))
    };
    tokens.iter().find_map(stated).transpose()
}

impl<'a> Builder<'a> {
    fn take(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let Token { kind, text, line } = token;
        let on_main_line = self.forks.is_empty();
        match kind {
            Kind::Move(point) => self.play(point, token)?,
            Kind::Pass if self.seated && text == "--" => self.turns += 1,
            Kind::Pass => self.add_turn(None, line),
            Kind::Choice(stone) if self.seated || !self.numbers.is_empty() => {
                self.seated = true;
                self.count_turn(stone);
            }
            Kind::Number { value, .. } if on_main_line => {
                self.numbers.push(Numbered { token, value, turns: self.turns });
            }
            Kind::Number { dotted: true, .. } | Kind::Remark | Kind::Heading => self.partial = true,
            Kind::Figure => self.warn(Warning::Skipped(line)),
            Kind::Title if text::sides(text).is_some() => {}
            Kind::Title => self.warn(Warning::Title(line)),
            Kind::Result(score) if on_main_line => self.score = Some(score),
            Kind::Comment => {
                self.comments
                    .entry(self.tip.node)
                    .or_default()
                    .push(text[1..text.len() - 1].trim());
            }
            Kind::Open if self.bare => self.fork(token),
            Kind::Open => self.groups += 1,
            Kind::Close => match self.forks.pop() {
                Some((tip, _)) => self.tip = tip,
                None => self.groups = self.groups.saturating_sub(1),
            },
            Kind::Tag => self.tag(text),
            Kind::BlankLine | Kind::LineEnd => {}
            Kind::Unknown if text == "{" => {
                return Err(ReadError::syntax(line, "`}` to close this comment", text));
            }
            Kind::Number { .. } | Kind::Result(_) | Kind::Choice(_) | Kind::Unknown => {
                return Err(ReadError::syntax(line, "a move such as h8", text));
            }
        }
        Ok(())
    }

    /// Warns of something that the record leaves out, once for each line.
    fn warn(&mut self, warning: Warning) {
        self.partial = true;
        if self.warnings.last() != Some(&warning) && self.warnings.len() < record::MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    fn play(&mut self, point: Option<Point>, token: Token<'_>) -> Result<(), ReadError> {
        let Token { text, line, .. } = token;
        let size = self.tree.size();
        if !point.is_some_and(|point| size.contains(point)) {
            let written = text::excerpt(text);
            return Err(ReadError::OffBoard { line, number: self.stones + 1, written, size });
        }
        let is_first_variation =
            !self.warnings.iter().any(|known| matches!(known, Warning::Variation(_)));
        if !self.forks.is_empty() && self.numbers.is_empty() && is_first_variation {
            self.warnings.push(Warning::Variation(line));
        }
        self.stones += usize::from(self.forks.is_empty());
        self.bare |= self.groups == 0;
        self.add_turn(point, line);
        Ok(())
    }

    fn add_turn(&mut self, point: Option<Point>, line: usize) {
        let Tip { node, to_move: stone } = self.tip;
        self.tip =
            Tip { node: self.tree.add_turn(node, Turn { stone, point }, line), to_move: !stone };
        self.count_turn(stone);
    }

    /// Notes that the seat whose turn it is plays this colour.
    fn count_turn(&mut self, stone: Stone) {
        if self.forks.is_empty() {
            self.swapped = self.turns.is_multiple_of(2) != (stone == Stone::X);
            self.turns += 1;
        }
    }

    /// Opens a variation, which takes the place of the move before it.
    fn fork(&mut self, bracket: Token<'a>) {
        self.forks.push((self.tip, bracket));
        if let Some(parent) = self.tree.node(self.tip.node).parent() {
            self.tip = Tip { node: parent.id, to_move: !self.tip.to_move };
        }
    }

    fn tag(&mut self, line: &'a str) {
        let Some((name, value)) =
            tokens::tag(line).filter(|(_, value)| !["", "?", "-"].contains(value))
        else {
            return;
        };
        match (name, TAGS.iter().find(|(tag, _)| *tag == name)) {
            (_, Some((_, property))) => self.tree.add_text(Id::ROOT, property, value),
            ("Black", _) => self.names[0] = Some(value),
            ("White", _) => self.names[1] = Some(value),
            ("Result", _) => {
                if let Some(Token { kind: Kind::Result(score), .. }) =
                    tokens::Tokens::new(value).next()
                {
                    self.score = Some(score);
                }
            }
            _ => self.partial = true,
        }
    }

    fn finish(mut self) -> Result<Record, ReadError> {
        if let Some((_, bracket)) = self.forks.last() {
            return Err(ReadError::syntax(
                bracket.line,
                "this variation to be closed",
                bracket.text,
            ));
        }
        self.warnings.extend(numbers::check(&self.numbers)?);
        for (node, parts) in self.comments {
            self.tree.add_comment(node, &parts.join("\n"));
        }
        let mut record = main_line::follow(self.tree)?;
        if self.swapped {
            self.names.reverse();
        }
        record.names = self.names.map(|name| name.map(String::from));
        record.result = match self.score {
            Some(Score::Win(seat)) => {
                Some(record::win_for(if self.swapped { !seat } else { seat }))
            }
            Some(Score::Draw) => Some("0".into()),
            Some(Score::Open) | None => None,
        };
        record.warnings.append(&mut self.warnings);
        record.partial = self.partial || self.seated;
        Ok(record)
    }
}
